import type { Device } from '../gl/device.js';
import type { Programs, ShaderError } from '../gl/programs.js';
import type { QuadBatch } from '../gl/quad-batch.js';
import type { Frame } from '../sky/frame.js';
import type { Plan } from '../sky/shape.js';
import type { Modifier } from './modifiers.js';

/**
 * A pass throws this from `job` or `prepare` for a fault in what the caller gave it. It is reported
 * once, and the last good sky stays until one comes that can be drawn.
 */
export class CannotDraw extends Error {}

/** What the passes of one sky share. */
export interface Kit {
  gl: WebGL2RenderingContext;
  device: Device;
  /** The frames that were being drawn each time that this context was lost, the latest last. */
  losses: readonly Frame[];
  programs: Programs;
  quads: QuadBatch;
  /** Tells the caller that there was no memory for something, such as "the far sky". */
  refuse(what: string): void;
  /**
   * For a job that adds up much faint light. If a feature offers an accumulator, that sums it in a
   * float target and tone-maps it: the larger `softness` is, the more light it takes to reach white.
   * `makeJob` is told whether it has that precision.
   */
  accumulate(first: Frame, softness: number, makeJob: (precise: boolean) => Job): Job;
}

/** A pass's work for a run of frames that differ only in time. */
export interface Job {
  /** Starts whatever is missing, and uploads about `budget` stars. True when it could draw at once. */
  prepare(budget: number): boolean;
  /** Sets the uniforms that hold for the whole run. */
  load?(): void;
  /** Does one step from a draft towards the finished picture, shorter for a lower `detail`; true when none is left. */
  refine?(frame: Frame): boolean;
  draw(frame: Frame): void;
  /** Whether a lower `detail` makes even its finished picture cheaper to draw. */
  usesDetail?(): boolean;
}

/** Sums the light of a job in more than eight bits, and tone-maps it. */
export interface Accumulator {
  /** Gives nothing if it cannot. */
  sum(first: Frame, softness: number, makeJob: () => Job): Job | undefined;
  /** Frees its memory. A later sum takes it again. */
  release(): void;
}

declare module '../options/registry.js' {
  interface Offers {
    accumulator(kit: Kit): Accumulator;
  }
}

/** A frame's plan, with what the passes add to the stars' shaders. */
export interface DrawPlan extends Plan {
  modifiers: Modifier[];
}

/** One step of drawing a sky. It takes no GPU memory until it has a job. */
export interface Pass {
  /** The share of `count` that it draws itself, and so takes from the motion's stars. */
  share?(first: Frame): number;
  /** `share` is the part of `count` that the passes have left to the motion. */
  modifier?(first: Frame, share: number): Modifier | undefined;
  /** Gives nothing if the run of frames that starts with `first` does not need the pass. */
  job(first: Frame, plan: DrawPlan): Job | undefined;
  /** Words a shader's failure, if the caller's code caused it. It then counts as a `CannotDraw`. */
  explain?(error: ShaderError, first: Frame): string | undefined;
  /** GPU memory that grows with the count. */
  starBytes?(): number;
  /** Frees its memory. A later job takes it again. */
  release?(): void;
}

export type MakePass = (kit: Kit) => Pass;

/**
 * From back to front. `lens` and `mask` act on the whole picture, and `front` is spared by them. In
 * a dissolve, those three run for the top sky only.
 */
export const SLOTS = [
  'backdrop',
  'far',
  'body',
  'points',
  'quads',
  'near',
  'lens',
  'mask',
  'front',
] as const;

/** A slot holds at most one pass of each feature. */
export type Passes = Partial<Record<(typeof SLOTS)[number], MakePass>>;

/** What a feature adds to the drawing. */
export interface RenderPart {
  passes?: Passes;
}
