import type { Frame, Layout, Look, View } from './frame.js';
import type { Shape } from './shape.js';
import type { SortKey, Spot } from './stars.js';

/** Where stars are. Its GLSL gives `Path move(Star star, int copy)`. */
export interface Motion<Uniforms = object> {
  glsl: readonly string[] & { uniforms?: Uniforms };
  /** Switches and constants for the shader. */
  defines?(frame: Frame): Record<string, number | boolean>;
  /** The uniforms that hold until the view, the options or the count change. */
  steady?(frame: Frame): Partial<Uniforms>;
  /** Those that change on every frame. `streaks` is for the pass that draws them as geometry. */
  moving(frame: Frame, streaks: boolean): Partial<Uniforms>;
  /** CSS pixels a second, for the fastest stars that the eye would follow. */
  pace(frame: Frame): number;
  /** Where each star is in `Star.sky`, if that is not left to a hash. */
  spot?: Spot;
  sortKey?: SortKey;
  /** Its own forms of some shapes, by name. */
  shapes?: Record<string, Shape>;
  /** The share of a loop, at its end, in which the stars restart. It is the whole loop unless given. */
  loopDissolve?: number;
  /** The extra copies of a large sprite that let it slide over an edge. */
  copies: number;
  /** True if its feature's passes draw its stars, in place of the core's points and quads. */
  ownPasses?: boolean;
  /**
   * Only for a motion through a 3D world, whose `move` takes a star's place from the eye in `sky` and
   * `depth`. It gives the eye's place and the volume in view, both in ranges.
   */
  world?(frame: Frame): { eye: readonly number[]; volume: number };
  /** Whether thin streaks need those copies too. */
  streaksCrossEdges?: boolean;
  /** Whether `scroll` needs a layout of its own. */
  rearrangesToScroll?: boolean;
  /** Stars to draw for each one on screen; 1 unless given. */
  overscan?(layout: Layout, look: Look): number;
  /** How many times slower travel is counted; 1 unless given. */
  stretch?(look: Look): number;
  /** What a second at speed 1 adds to a frame's `drifted`. */
  velocity?(view: View, look: Look): readonly number[];
}
