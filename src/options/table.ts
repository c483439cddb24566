import { corePresets } from './presets.js';
import { MAX_COUNT } from './spec.js';
import type { OptionSpec, ValueOf } from './spec.js';

export { MAX_COLORS, MAX_COUNT } from './spec.js';
export type { NumberSpec, OptionSpec, Point } from './spec.js';

// A feature adds its names to these interfaces, so a name has a type only where it is imported.
export interface OptionSpecs extends Readonly<typeof coreOptions> {}
export interface PresetNames extends Readonly<typeof corePresets> {}
export interface MotionNames extends Record<'fly' | 'radial' | 'drift', true> {}

export type OptionName = keyof OptionSpecs;
export type PresetName = keyof PresetNames;
export type Motion = keyof MotionNames;
export type Shape = 'star' | 'dot' | 'flake' | 'drop';
export type ResolvedOptions = { readonly [Name in keyof OptionSpecs]: ValueOf<OptionSpecs[Name]> };
/** In a patch, `undefined` or `null` hands an option back to its preset. */
export type Options = {
  -readonly [Name in keyof OptionSpecs]?: ValueOf<OptionSpecs[Name]> | null | undefined;
};

/** What each preset changes from the defaults. An imported feature adds its own. */
export const presets = corePresets as object as Readonly<Record<PresetName, Readonly<Options>>>;

/** What a page must know of a motion, even when only a worker has its code. */
export interface MotionTraits {
  /** The host's camera that it can follow: a 2D `offset`, or a 3D `view`. */
  camera?: 'offset' | 'view';
  /** It moves through a world of real places, where stars can be given positions. */
  world?: boolean;
  /** A feature chooses it for the caller, so it is no value of `motion`. */
  internal?: boolean;
}

/** The motions of the core and of every feature imported so far. */
export const motionTraits: Record<string, MotionTraits> = {
  fly: { camera: 'offset' },
  radial: {},
  drift: { camera: 'offset' },
};

const ANGLE = { kind: 'number', min: -360, max: 360, unit: 'deg', change: 'ease' } as const;

/**
 * Types, validation, attributes, URL parameters, sliders and docs/options.md all derive from these
 * specs. The comment on each one is its text in editors and in the reference.
 */
const coreOptions = {
  /** A named set of values for the other options. An explicit option wins over its preset's. */
  preset: { kind: 'choice', default: 'cruise', choices: Object.keys(corePresets) as PresetName[] },
  /** `fly` is true perspective, `radial` its flat imitation, `drift` sideways parallax, `orbit` a galaxy, `free` an endless world. */
  motion: {
    kind: 'choice',
    default: 'fly',
    choices: ['fly', 'radial', 'drift'] as Motion[],
    change: 'rearrange',
  },
  /** A `star` brightens as it nears, a `dot` never changes, a `flake` blurs, a `drop` stays thin. */
  shape: {
    kind: 'choice',
    default: 'star',
    choices: ['star', 'dot', 'flake', 'drop'] as Shape[],
    change: 'rearrange',
  },
  /** Stars on screen. A number is drawn in full; `auto` follows `density` and sheds under load. */
  count: { kind: 'count', default: 'auto', min: 0, max: MAX_COUNT, whole: true },
  /** Stars for each million CSS pixels while `count` is `auto`. */
  density: { kind: 'number', default: 150_000, min: 0, max: 2_000_000, whole: true },
  /** Picks the sky. With a numeric `count`, one seed, size and time give one frame. */
  seed: {
    kind: 'number',
    default: 1,
    min: 0,
    max: 4_294_967_295,
    whole: true,
    change: 'rearrange',
  },
  /** At 1, `fly` crosses the depth in 10 s and `drift` moves the screen plane 200 px a second. */
  speed: { kind: 'number', default: 0.35, min: -100, max: 100, change: 'ease' },
  /** The far plane's distance over the screen plane's. */
  depth: { kind: 'number', default: 20, min: 1.5, max: 100, change: 'rearrange' },
  /** The vanishing point of `fly` and `radial`, as fractions of the canvas from its top left. */
  origin: { kind: 'point', default: [0.5, 0.5], change: 'ease' },
  /** Where the camera's axis meets the canvas, in fractions. It places the galaxy, the far sky, a figure and a black hole. */
  center: { kind: 'point', default: [0.5, 0.5], change: 'ease' },
  /** Where `drift` heads, in degrees as in CSS gradients: 0 is up and 90 is right. */
  direction: { ...ANGLE, default: 270, wraps: true },
  /** Width in CSS pixels of the smallest sprite, soft edge included. Larger ones scale with it. */
  size: { kind: 'number', default: 2, min: 0.1, max: 64, unit: 'px', change: 'ease' },
  /** Multiplies every star's light. */
  brightness: { kind: 'number', default: 1, min: 0, max: 10, change: 'ease' },
  /** Strength of the halos and spikes on the brightest stars (shape `star`). */
  glow: { kind: 'number', default: 1, min: 0, max: 4, change: 'ease' },
  /** Degrees to look to the right. It frames the far sky, and aims the camera of `free` and `orbit`. */
  yaw: { ...ANGLE, default: 0, wraps: true },
  /** Degrees to look up, as `yaw`. */
  pitch: { ...ANGLE, default: 0 },
  /** Degrees to tilt the camera clockwise, as `yaw`. */
  roll: { ...ANGLE, default: 0, wraps: true },
  /** How many times the lens magnifies, as `yaw`. */
  zoom: { kind: 'number', default: 1, min: 0.25, max: 16, byRatio: true, change: 'ease' },
  /** Under `free`, the distance of the farthest star, in the world units of a host's camera. */
  range: { kind: 'number', default: 1000, min: 0.001, max: 1e12, change: 'rearrange' },
  /** How deeply each star flickers, out of step with the rest. It goes on at `speed` 0. */
  twinkle: { kind: 'number', default: 0, min: 0, max: 1, change: 'ease' },
  /** Length of streaks: each unit shows the last tenth of a second of motion. */
  trail: { kind: 'number', default: 0, min: 0, max: 10, change: 'ease' },
  /** How far each star swings from side to side as it travels. */
  sway: { kind: 'number', default: 0, min: 0, max: 5, change: 'ease' },
  /** Black-body colours, or CSS colours that are shared out evenly among the stars. */
  colors: { kind: 'colors', default: 'stellar', change: 'ease' },
  /** A colour or a CSS gradient behind the stars. It may be translucent or `transparent`. */
  background: { kind: 'color', default: '#02030a', change: 'ease', shared: true },
  /** The URL of a picture that covers the sky's place until the first finished frame, or for good without WebGL2. */
  poster: {
    kind: 'custom',
    default: '' as string,
    allowed: 'a URL',
    accepts: (value: unknown) => typeof value === 'string',
  },
  /** Strength of parallax from the pointer. 0 is off, and a negative value inverts it. */
  pointer: { kind: 'number', default: 0, min: -5, max: 5, change: 'ease' },
  /** Strength of parallax from scrolling. At 1 the screen plane moves with the page. */
  scroll: { kind: 'number', default: 0, min: -10, max: 10, change: 'ease' },
  /** Seconds of travel at `speed` 1 for each viewport height scrolled, added to what `speed` gives. */
  scrollTravel: { kind: 'number', default: 0, min: -100, max: 100, change: 'ease' },
  /** Seconds after which the picture repeats exactly; 0 is never. It looks best from 2 up. */
  loop: { kind: 'number', default: 0, min: 0, max: 3600, unit: 's', change: 'rearrange' },
  /** Whether the sky is behind the target's content or in front of it, where it takes no click. */
  layer: { kind: 'choice', default: 'behind', choices: ['behind', 'front'] },
  /** Keeps the last frame readable, for tools that capture a page. Set it from the start. */
  preserveDrawingBuffer: { kind: 'boolean', default: false },
  /** The most frames to draw in a second. 0 follows the display. */
  fpsLimit: { kind: 'number', default: 0, min: 0, max: 1000, unit: 'fps' },
  /** The most buffer pixels for each CSS pixel. Below this cap the display's own ratio is used. */
  pixelRatio: { kind: 'number', default: 2, min: 0.1, max: 8 },
  /** The most pixels in the drawing buffer. A larger canvas is drawn smaller and scaled up. */
  maxPixels: { kind: 'number', default: 8_294_400, min: 1, max: 268_435_456, whole: true },
  /** Holds the motion, with one frame drawn. */
  paused: { kind: 'boolean', default: false },
  /** When to show a still frame. `auto` does so if the visitor asks for less motion. */
  reducedMotion: { kind: 'choice', default: 'auto', choices: ['auto', 'always', 'never'] },
} as const satisfies Record<string, OptionSpec>;

/** The options of the core and of every feature imported so far. Both lists grow as features come. */
export const optionTable = coreOptions as OptionSpecs;
export const optionNames = Object.keys(coreOptions) as OptionName[];

export const specOf = (name: string): OptionSpec | undefined =>
  Object.hasOwn(optionTable, name) ? optionTable[name as OptionName] : undefined;
