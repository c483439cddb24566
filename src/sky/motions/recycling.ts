// What fly and radial share: the uniforms of shaders/lib/recycle.glsl.
import type glsl from '../../../shaders/lib/recycle.glsl';
import type { Point } from '../../options/table.js';
import type { Frame, Look } from '../frame.js';
import {
  cameraTerms,
  fract,
  OVERHANG,
  POINTER_REACH,
  skySize,
  SWAY_REACH,
  TRAIL_SECONDS,
} from '../geometry.js';
import type { SomeUniforms } from '../shape.js';

type Uniforms = SomeUniforms<typeof glsl>;

/** Every star lives a whole number of lives in this many depths, so its count of them is exact. */
export const PERIOD = 256;
/** A crowd star keeps to one of these wedges around the vanishing point. */
const WEDGES = 64;
/** In the bits of a float: eight bands to each doubling of a star's lives in a period. */
const BAND_STEP = 2 ** 20;
const BANDS = 32;
const PHASES = 16;

export const recyclingConstants = { PERIOD, WEDGES, BAND_STEP };

const float = /* @__PURE__ */ new Float32Array(1);
const floatBits = /* @__PURE__ */ new Int32Array(float.buffer);

/** Stars that share a wedge, a band and a phase are side by side at all times. */
export function keyInWedge(id: number, perPeriod: number, phase: number): number {
  float[0] = perPeriod;
  const wedge = id & (WEDGES - 1);
  const band = Math.floor(floatBits[0] / BAND_STEP) & (BANDS - 1);
  const step = Math.floor(phase * PHASES) & (PHASES - 1);
  return (wedge * BANDS + band) * PHASES + step;
}

/** The world margin that keeps pointer parallax and sway from showing an empty edge. */
export const padding = (look: Look): number =>
  POINTER_REACH * Math.abs(look.pointer) + SWAY_REACH * look.sway;

/** At `speed` 1, a star takes ten seconds from the far plane to the screen plane. */
export const depthsPerSecond = ({ layout }: Frame): number => (1 - 1 / layout.depth) / 10;

/** The vanishing point in the sky, from -1 to 1, with y up. */
export const skyOrigin = ({ origin }: Look): Point => [
  (2 * origin[0] - 1) / OVERHANG,
  (1 - 2 * origin[1]) / OVERHANG,
];

/** CSS pixels a second, for a star at the farthest corner that moves by its distance in a depth. */
export function cornerPace(frame: Frame): number {
  const { origin, speed } = frame.look;
  const reach = skySize(frame.view).map(
    (side, axis) => side * Math.max(origin[axis], 1 - origin[axis]),
  );
  return Math.hypot(...reach) * Math.abs(speed) * depthsPerSecond(frame);
}

const streakDepths = (frame: Frame): number =>
  frame.look.speed * frame.look.trail * TRAIL_SECONDS * depthsPerSecond(frame);

export function steadyRecycling(frame: Frame): Uniforms {
  const [x, y] = skyOrigin(frame.look);
  // The border's sides are right, top, left and bottom. Each has a share by its distance from the origin.
  const shares = [1 - x, 1 - y, 1 + x, 1 + y];
  const starts = [0, 1 - x, 2 - x - y, 3 - y];
  return {
    uCamera: cameraTerms(frame, [x, y]),
    uStreak: streakDepths(frame),
    uOrigin: [x, y],
    uPad: padding(frame.look),
    uSideScale: shares.map((share) => 4 / share),
    uSideStart: shares.map((share, side) => starts[side] / share),
    uSway: [SWAY_REACH * frame.look.sway, 0],
  };
}

/** `streakShare` scales the streak's length into travel, and is 0 where streaks are not drawn. */
export function movingRecycling(frame: Frame, streakShare: number, extraDepths = 0): Uniforms {
  // Streaks are timed from their earlier end, which leaves the head where the plain star would be.
  const lag = streakShare * Math.max(streakDepths(frame), 0);
  const travel = frame.travel * depthsPerSecond(frame) + extraDepths - lag;
  const uniforms: Uniforms = { uEpoch: Math.floor(travel) >>> 0, uTravel: fract(travel) };
  const reach = POINTER_REACH * frame.look.pointer;
  if (reach) uniforms.uLean = frame.pointer.map((at) => reach * at);
  return uniforms;
}
