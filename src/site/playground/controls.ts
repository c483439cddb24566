// What the panel calls each option, where it puts it, and when it matters.
import { tracesElement } from '../../bench/settings.js';
import { uniformsOf } from '../../features/shader/uniforms.js';
import { hasSprites } from '../../features/sprites/list.js';
import { optionNames, optionTable } from '../../options/table.js';
import type { OptionName, ResolvedOptions } from '../../options/table.js';
import { describeAllowed } from '../../options/validate.js';
import { hasModel, hasTextFigure, isPlaced } from './design.js';
import { titleOf } from './looks.js';

type Test = (options: ResolvedOptions) => boolean;

interface Wording {
  label: string;
  /** What the control does, for someone who has not read the docs. */
  help: string;
  /** Whether it has any effect on this design. Without a test, it always has. */
  matters?: Test;
  /** Labels for the choices whose own names would not do. */
  choices?: Record<string, string>;
  placeholder?: string;
}

export interface Control extends Wording {
  name: OptionName;
}

export interface Group {
  title: string;
  controls: Control[];
}

const under =
  (...motions: string[]): Test =>
  (options) =>
    motions.includes(options.motion) && !isPlaced(options);
const hasView: Test = (options) =>
  isPlaced(options) || under('orbit', 'free')(options) || options.galaxy > 0 || options.nebula > 0;
const hasDepth: Test = (options) => isPlaced(options) || hasModel(options);
const forSprites: Test = ({ sprites }) => hasSprites(sprites);
const forFigure: Test = ({ figure }) => figure !== '';
const canBePosed: Test = (options) => forFigure(options) && !tracesElement(options);
const forNebula: Test = ({ nebula }) => nebula > 0;
const forHover: Test = ({ hover }) => !['none', 'black-hole'].includes(hover);

const WORDINGS: Record<string, Partial<Record<OptionName, Wording>>> = {
  'Name, logo or 3D model': {
    figure: {
      label: 'Name or logo',
      help: 'The stars gather into your words, your picture or your .glb model. It stays when you pick another look.',
      placeholder: 'Type a name',
    },
    figureFont: {
      label: 'Font',
      help: 'Any font that your page has, written as in CSS. The size makes no difference.',
      matters: hasTextFigure,
    },
    figureColors: {
      label: 'Colours from',
      help: 'Whether the shape has the colours of the stars, or those of your picture or model.',
      matters: forFigure,
      choices: { sky: 'The stars', own: 'The file' },
    },
    figureScale: {
      label: 'Scale',
      help: 'At 1 the shape is fitted to the screen.',
      matters: canBePosed,
    },
    figureSpin: {
      label: 'Turntable',
      help: 'Turns a second that the shape makes, as on a turntable. Below 0 it goes the other way.',
      matters: canBePosed,
    },
    figureTurn: {
      label: 'Angle',
      help: 'Degrees that the shape is turned to the right, upward and clockwise.',
      matters: canBePosed,
    },
    gatherPath: {
      label: 'Way there',
      help: 'The path that stars take as they gather: through a whirl, straight, or scattered.',
      matters: forFigure,
      choices: { galaxy: 'Whirl', direct: 'Straight' },
    },
    gather: {
      label: 'How far they gather',
      help: 'At 0 the stars are a plain sky, and at 1 they have all arrived.',
      matters: forFigure,
    },
  },
  'Emoji and pictures': {
    sprites: {
      label: 'Emoji or pictures',
      help: 'They take the place of the stars. Put words in quotes.',
      placeholder: 'Type emoji, or "a word"',
    },
    spin: {
      label: 'Spin',
      help: 'Turns a second, as a wheel turns. At 0 they stand upright.',
      matters: forSprites,
    },
    tumble: {
      label: 'Tumble',
      help: 'Turns a second, as a falling leaf turns over.',
      matters: forSprites,
    },
    tint: {
      label: 'Tint',
      help: 'At 0 a picture keeps its own colours, and at 1 it takes those that you chose.',
      matters: forSprites,
    },
  },
  Stars: {
    count: {
      label: 'Number of stars',
      help: '“auto” suits the size of the screen, and thins the stars on a slow device.',
    },
    density: {
      label: 'Density',
      help: 'How many there are in a million pixels, while their number is “auto”.',
      matters: ({ count }) => count === 'auto',
    },
    shape: {
      label: 'Shape',
      help: 'A star brightens as it nears, a dot never changes, a flake blurs and a drop stays thin.',
      matters: (options) => !forSprites(options),
    },
    size: { label: 'Size', help: 'The width of the smallest in pixels. The rest grow with it.' },
    brightness: { label: 'Brightness', help: 'How strongly every star shines.' },
    glow: {
      label: 'Glow',
      help: 'The halos and spikes around the brightest stars.',
      matters: (options) => options.shape === 'star' && !forSprites(options),
    },
    twinkle: { label: 'Twinkle', help: 'How deeply each star flickers.' },
    clusters: {
      label: 'Clusters',
      help: 'The share of the stars that fly in groups and clouds.',
      matters: under('fly'),
    },
    seed: {
      label: 'Arrangement',
      help: 'Each number puts the stars in other places. Shuffle picks one for you.',
    },
  },
  Motion: {
    motion: {
      label: 'Kind of motion',
      help: 'Fly forward in depth or in its flat imitation, drift by, circle a galaxy, or roam any way.',
      choices: { fly: 'Forward', radial: 'Flat', orbit: 'Galaxy', free: 'Roam' },
      matters: (options) => !isPlaced(options),
    },
    speed: { label: 'Speed', help: 'At 0 nothing travels, and below 0 it all runs backward.' },
    direction: {
      label: 'Direction',
      help: 'Where the stars head, in degrees: 0 is up and 90 is right.',
      matters: under('drift'),
    },
    origin: {
      label: 'Vanishing point',
      help: 'Where the stars come from, from 0 to 1 across and down.',
      matters: under('fly', 'radial'),
    },
    depth: {
      label: 'Depth',
      help: 'How many times farther the farthest star is than the nearest.',
      matters: under('fly', 'drift'),
    },
    trail: { label: 'Streaks', help: 'How long a trail each moving star leaves.' },
    sway: {
      label: 'Sway',
      help: 'How far each star swings from side to side.',
      matters: under('fly', 'radial', 'drift'),
    },
    loop: { label: 'Loop length', help: 'Seconds until the picture repeats exactly. 0 is never.' },
  },
  Colours: {
    colors: {
      label: 'Star colours',
      help: 'A list of CSS colours, or “stellar” for those of real stars.',
    },
    background: { label: 'Background', help: 'A CSS colour or gradient, or “transparent”.' },
  },
  'Nebula, black hole and more': {
    galaxy: { label: 'Milky Way', help: 'A band of glow and dust, far behind the stars.' },
    nebula: { label: 'Nebula', help: 'Clouds of glowing gas, far behind the stars.' },
    nebulaColors: {
      label: 'Nebula colours',
      help: 'From the thin fringes of the gas to its bright hearts.',
      matters: forNebula,
    },
    flow: { label: 'Nebula flow', help: 'How fast the gas moves. 0 is still.', matters: forNebula },
    meteors: { label: 'Shooting stars', help: 'How many cross the sky in a minute.' },
    blackHole: {
      label: 'Black hole',
      help: 'Its size. It bends whatever lies behind it, so it looks best on the Milky Way.',
    },
  },
  'Pointer and touch': {
    hover: {
      label: 'Near the pointer',
      help: 'What the stars do as a pointer or a finger passes.',
      choices: { none: 'Nothing', repel: 'Push', attract: 'Pull' },
    },
    hoverRadius: {
      label: 'Reach',
      help: 'How far from the pointer the stars are moved, in pixels.',
      matters: forHover,
    },
    hoverStrength: {
      label: 'Strength',
      help: 'How hard the pointer moves the stars.',
      matters: forHover,
    },
    press: {
      label: 'On a click or tap',
      help: 'A ripple runs through the stars, or a burst throws pieces into the air.',
      choices: { none: 'Nothing' },
    },
    pointer: {
      label: 'Lean with the pointer',
      help: 'The whole sky shifts as the pointer moves, and near stars shift the most.',
    },
  },
  Camera: {
    center: {
      label: 'Centre',
      help: 'Where the subject sits, from 0 to 1 across and down. Move it to make room for text.',
    },
    distance: {
      label: 'Distance',
      help: 'From the galaxy, whose radius is 1. Under 0.01 you are among its stars.',
      matters: under('orbit'),
    },
    pivot: {
      label: 'Place in the galaxy',
      help: 'The spot that the camera circles. 0, 0 is the middle.',
      matters: under('orbit'),
    },
    yaw: { label: 'Turn', help: 'Degrees to look to the right.', matters: hasView },
    pitch: { label: 'Look up', help: 'Degrees to look up. Below 0 looks down.', matters: hasView },
    roll: { label: 'Tilt', help: 'Degrees to tilt the camera clockwise.', matters: hasView },
    zoom: { label: 'Zoom', help: 'How many times the lens magnifies.', matters: hasView },
    blur: {
      label: 'Lens blur',
      help: 'How far out of focus the near and the far stars are, as through a lens.',
      matters: hasDepth,
    },
    focus: {
      label: 'Focus',
      help: 'Moves the sharp part nearer, below 0, or farther away.',
      matters: (options) => hasDepth(options) && options.blur > 0,
    },
    zenith: {
      label: 'Overhead',
      help: 'The right ascension and declination above you. It adds a horizon.',
      matters: under('free'),
    },
  },
  'Your own shader': {
    uniforms: {
      label: 'Shader settings',
      help: 'Each is a value that the shader’s code declares as a uniform.',
      matters: ({ shader }) => uniformsOf(shader).length > 0,
    },
    shader: {
      label: 'Shader',
      help: 'A few lines of GLSL that place the stars, colour them or paint behind them.',
    },
  },
  'On your page': {
    avoid: {
      label: 'Keep text readable',
      help: 'A CSS selector. The sky dims behind what it matches. Here, the sample text stands in.',
      placeholder: 'Such as h1, p',
    },
    layer: {
      label: 'Layer',
      help: 'Whether the sky is behind your content, or in front of it and open to clicks through it.',
      choices: { front: 'In front' },
    },
    scroll: { label: 'Shift with scrolling', help: 'At 1 the nearest stars move with the page.' },
    scrollTravel: {
      label: 'Fly with scrolling',
      help: 'How far the sky travels for each screen that is scrolled.',
    },
    poster: {
      label: 'Poster',
      help: 'The address of a picture that shows until the first frame.',
      placeholder: 'Copy code can make one',
    },
    reducedMotion: {
      label: 'Hold still',
      help: 'When to show a still picture. Some visitors ask their device for less motion.',
      choices: { auto: 'If a visitor asks' },
    },
  },
  'For developers': {
    fpsLimit: { label: 'Most frames a second', help: 'Fewer save power. 0 follows the display.' },
    pixelRatio: {
      label: 'Highest pixel ratio',
      help: 'Lower is faster and softer on a dense screen.',
    },
    maxPixels: { label: 'Most pixels', help: 'A larger canvas is drawn smaller and scaled up.' },
    range: {
      label: 'Range',
      help: 'How far the farthest star is, in the units of your own 3D camera.',
      matters: under('free'),
    },
    progress: {
      label: 'Place in your keyframes',
      help: 'From 0 to 1, or “scroll”. Your page’s script sets the keyframes.',
    },
    preserveDrawingBuffer: {
      label: 'Allow page captures',
      help: 'Keeps the last frame readable, for tools that take a picture of a page.',
    },
  },
};

/** The gallery and the pause button set these. */
const ELSEWHERE = ['preset', 'paused', 'moment', 'frozen'];

const listedGroups: Group[] = Object.entries(WORDINGS).map(([title, wordings]) => ({
  title,
  controls: Object.entries(wordings).map(([name, wording]) => ({
    ...wording,
    name: name as OptionName,
  })),
}));
const listed = new Map<string, Control>(
  listedGroups.flatMap(({ controls }) => controls.map((control) => [control.name, control])),
);

export const labelOf = (name: string): string | undefined => listed.get(name)?.label;

/** An option that no group lists goes under "More", so a new one has a control from the start. */
export function groupedControls(): Group[] {
  const unlisted = optionNames.filter((name) => !listed.has(name) && !ELSEWHERE.includes(name));
  const controls = unlisted.map((name) => ({
    name,
    label: titleOf(name),
    help: `Its value must be ${describeAllowed(optionTable[name])}.`,
  }));
  return [...listedGroups, { title: 'More', controls }];
}
