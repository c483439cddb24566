import type { Morph } from '../options/spec.js';
import type { OptionSpecs, Point, ResolvedOptions } from '../options/table.js';

export type Box = [x: number, y: number, width: number, height: number];

type NamesThat<Change> = {
  [Name in keyof OptionSpecs]: OptionSpecs[Name] extends { change: Change } ? Name : never;
}[keyof OptionSpecs];

/** The options that decide where each star is. Changing any of them rearranges the sky. */
export interface Layout extends Pick<ResolvedOptions, NamesThat<'rearrange'>> {
  /** Whether the motion takes the form that it needs for endless scrolling. */
  scrolls: boolean;
  /** The same for a host's 2D camera, which scrolls both ways. */
  pans?: boolean;
}

type Eased<Name extends keyof OptionSpecs> = OptionSpecs[Name] extends { byName: true }
  ? Readonly<Record<string, number | readonly number[]>>
  : OptionSpecs[Name]['kind'] extends 'color' | 'colors'
    ? readonly number[]
    : Exclude<ResolvedOptions[Name], string>;

/** What a look holds besides options. A feature adds its own through the offer `addToLook`. */
export interface AddedLook {
  /** How far its sky has faded in, in a dissolve. `brightness` has this factor already. It is 1 unless given. */
  presence?: number;
}

/**
 * The options that can be eased. A list of colours is a palette of 32 times r, g, b and a, and a
 * single colour is premultiplied r, g, b and a.
 */
export type Look = { readonly [Name in NamesThat<'ease'>]: Eased<Name> } & {
  readonly [Name in NamesThat<'morph'>]: Morph;
} & Readonly<AddedLook>;

/** The two keyframes that a frame lies between. Each has only the options that keyframes change. */
export interface Between {
  from: Partial<ResolvedOptions>;
  to: Partial<ResolvedOptions>;
  /** How far it is from one to the other, from 0 to 1. */
  share: number;
}

export interface View {
  /** In buffer pixels. */
  width: number;
  height: number;
  /** Buffer pixels for each CSS pixel. */
  pixelRatio: number;
  /** The height that the sky is laid out for, from the top. It follows a sliding toolbar slowly. */
  skyHeight: number;
  /** The part to draw, if not the whole: in buffer pixels from the top left. */
  tile?: Box;
}

/** A host's camera: column-major 4×4 matrices. */
export interface Eye {
  view: ArrayLike<number>;
  projection: ArrayLike<number>;
}

/** How far time and scrolling have taken the sky. */
export interface Progress {
  seconds: number;
  /** The sum of speed × seconds. */
  travelSeconds: number;
  /** The same over the motion's stretch. */
  travel: number;
  /** The sum of the motion's velocity: in sky widths and heights, or in ranges under `free`. */
  drifted: readonly number[];
  /** How far scrolling has moved the screen plane up, in sky heights. */
  scrolled: number;
  /** The seconds at speed 1 that `scrollTravel` has put into `travel` and `drifted`. */
  scrollTravelled: number;
}

/** Stars up to rank `solid` are at full light, and fade out from there to `end`. */
export interface Count {
  solid: number;
  end: number;
  /** Where both are heading. */
  target: number;
}

/**
 * Everything that one picture depends on. A feature may add members. A member that has not changed
 * must be the same object, and a changed one a new object: that is how the engine knows to draw.
 */
export interface Frame extends Progress {
  view: View;
  /** The options that the sky is heading for. While they are eased, `look` has the present values. */
  options: ResolvedOptions;
  between?: Between;
  layout: Layout;
  look: Look;
  count: Count;
  /** A feature gives a word while it needs other shaders or passes, so that jobs are made again. */
  variant: string;
  /** The pointer's eased place, from -1 to 1, x right and y up. */
  pointer: Point;
  reducedMotion: boolean;
  /** The skies that this one is dissolving from. One at brightness 0 is only prepared, not drawn. */
  others?: readonly Frame[];
  /** True of each frame in `others`. */
  underneath?: boolean;
  /** Scales what is too far away to streak. It is 1 unless given. */
  distantGain?: number;
  /** The share of their usual pixels that drafts and bakes may shade. It is 1 unless given. */
  detail?: number;
  /** The Milky Way's x, y and z axes in the world, where they are known and not left to the seed. */
  galacticAxes?: number[];
  /** A host's 3D camera. It takes the place of the look's angles and zoom. */
  eye?: Eye;
  /** A host's 2D camera, in CSS pixels to the right and down. */
  offset?: ArrayLike<number>;
  /** For streaks, the change in a second of `offset`, of `eye.view`, or else of yaw, pitch and roll. */
  cameraRates?: readonly number[];
}

export const steadyCount = (stars: number): Count => ({ solid: stars, end: stars, target: stars });

/** The same frame through another view, such as one tile of the whole. */
export const withView = (frame: Frame, view: View): Frame => ({
  ...frame,
  view,
  others: frame.others?.map((other) => ({ ...other, view })),
});
