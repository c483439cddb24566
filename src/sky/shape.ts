import type { Frame } from './frame.js';

/** How a frame's stars are shared between the draw calls. */
export interface Plan {
  /** Stars drawn for each star on screen. */
  overscan: number;
  /** Of `count`, the share that follows the motion. Features' passes draw the rest. */
  share: number;
  stars: number;
  /** Stars to hold in memory, which covers the whole of a change of count. */
  reserve: number;
  quadReserve: number;
  /** The first stars are quads, and the first of those have extra copies at the edges. */
  quads: number;
  copied: number;
  /** The ranks below which a star can have a halo, and a streak. */
  haloRanks: number;
  streakRanks: number;
}

/** How stars look. Its GLSL gives `Sprite shine(Star star, Path path, float streak)`. */
export interface Shape<Uniforms = object> {
  glsl: readonly string[] & { uniforms?: Uniforms };
  constants?: Record<string, number>;
  steady?(frame: Frame, plan: Plan): Partial<Uniforms>;
  /** Above this `size`, sprites are too large to be points. */
  largestPoint: number;
  /** The largest core, in smallest radii. */
  largestCore: number;
  /** In a million CSS pixels, how many of the first stars can have a halo, and a streak. */
  haloRanks: number;
  streakRanks: number;
  /** Whether stars of one colour all have the same sprite. */
  alike?: boolean;
  /** Whether later ranks are ever fainter, so that a dense sky needs more than eight bits. */
  faint?: boolean;
}

/** The uniforms that a shader file declares, any of which may be left out. */
export type SomeUniforms<Glsl extends { uniforms?: object }> = Partial<
  NonNullable<Glsl['uniforms']>
>;
