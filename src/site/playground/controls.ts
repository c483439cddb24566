// What the panel calls each option, where it puts it, and when it matters.
import { hasSprites } from '../../features/sprites/list.js';
import { optionNames } from '../../options/table.js';
import type { OptionName, ResolvedOptions } from '../../options/table.js';
import { kebabCase } from '../../options/text.js';
import { titleOf } from './looks.js';

const sources = import.meta.glob<string>(
  ['../../options/table.ts', '../../features/*/{options,bare-option}.ts'],
  {
    eager: true,
    query: '?raw',
    import: 'default',
  },
);
const tableSource = Object.values(sources).join('\n');

type Test = (options: ResolvedOptions) => boolean;
type Entry = [label: string, matters?: Test];

export interface Control {
  name: OptionName;
  label: string;
  /** The option's own comment in the table. Backticks mark code. */
  meaning: string;
  matters: Test;
}

const under =
  (...motions: string[]): Test =>
  ({ motion }) =>
    motions.includes(motion);
const hasView: Test = (options) =>
  under('orbit', 'free')(options) || options.galaxy > 0 || options.nebula > 0;
const forSprites: Test = ({ sprites }) => hasSprites(sprites);
const forStars: Test = (options) => options.shape === 'star' && !forSprites(options);
const forFigure: Test = ({ figure }) => !!figure;
const forHover: Test = ({ hover }) => !['none', 'black-hole'].includes(hover);

const GROUPS: Record<string, Partial<Record<OptionName, Entry>>> = {
  Stars: {
    count: ['Number of stars'],
    density: ['Density', ({ count }) => count === 'auto'],
    shape: ['Shape', (options) => !forSprites(options)],
    size: ['Size'],
    brightness: ['Brightness'],
    glow: ['Glow', forStars],
    twinkle: ['Twinkle'],
    clusters: ['Share in clusters', under('fly')],
    seed: ['Seed'],
  },
  Motion: {
    motion: ['Kind of motion'],
    speed: ['Speed'],
    direction: ['Direction', under('drift')],
    origin: ['Vanishing point', under('fly', 'radial')],
    depth: ['Depth', under('fly', 'drift')],
    trail: ['Streaks'],
    sway: ['Sway', under('fly', 'radial', 'drift')],
    loop: ['Repeat after, seconds'],
  },
  'Colour and far sky': {
    colors: ['Star colours'],
    background: ['Background'],
    galaxy: ['Milky Way'],
    nebula: ['Nebula'],
    nebulaColors: ['Nebula colours', ({ nebula }) => nebula > 0],
    flow: ['Flow of the gas', ({ nebula }) => nebula > 0],
    meteors: ['Shooting stars'],
    blackHole: ['Black hole'],
  },
  'Name or logo': {
    figure: ['Gather the stars into'],
    gather: ['How far they gather', forFigure],
    figureFont: ['Font', forFigure],
    figureColors: ['Colours from', forFigure],
  },
  'Emoji and pictures': {
    sprites: ['Emoji or pictures'],
    spin: ['Spin', forSprites],
    tumble: ['Tumble', forSprites],
    tint: ['Tint', forSprites],
  },
  Pointer: {
    hover: ['Near the pointer'],
    hoverRadius: ['Reach', forHover],
    hoverStrength: ['Strength', forHover],
    press: ['On a click or tap'],
    pointer: ['Follow the pointer'],
  },
  View: {
    center: ['Centre'],
    distance: ['Distance', under('orbit')],
    pivot: ['Place in the disc', under('orbit')],
    yaw: ['Turn', hasView],
    pitch: ['Look up', hasView],
    roll: ['Tilt', hasView],
    zoom: ['Zoom', hasView],
    zenith: ['Overhead', under('free')],
  },
  'On your page': {
    scroll: ['Shift with scrolling'],
    scrollTravel: ['Fly with scrolling'],
    range: ['Range, in world units', under('free')],
    avoid: ['Calm down behind'],
    layer: ['Layer'],
    poster: ['Poster'],
    progress: ['Place in your keyframes'],
    reducedMotion: ['Hold still'],
    preserveDrawingBuffer: ['Allow page captures'],
  },
  Limits: {
    fpsLimit: ['Most frames a second'],
    pixelRatio: ['Highest pixel ratio'],
    maxPixels: ['Most pixels'],
  },
};

/** The gallery and the pause button set these. */
const ELSEWHERE = ['preset', 'paused', 'moment'];

function controlFor(name: OptionName, [label, matters = () => true]: Entry): Control {
  const meaning = new RegExp(`/\\*\\* (.+) \\*/\\s+${name}: \\{`).exec(tableSource)?.[1] ?? '';
  return { name, label, meaning, matters };
}

/** An option that no group lists goes under "More", so a new row of the table gets a control. */
export function groupedControls(): [title: string, controls: Control[]][] {
  const listed = [...ELSEWHERE, ...Object.values(GROUPS).flatMap(Object.keys)];
  const unlisted = optionNames
    .filter((name) => !listed.includes(name))
    .map((name) => [name, [titleOf(kebabCase(name))]]);
  return Object.entries({ ...GROUPS, More: Object.fromEntries(unlisted) }).map(([title, group]) => [
    title,
    Object.entries(group).map(([name, entry]) => controlFor(name as OptionName, entry as Entry)),
  ]);
}
