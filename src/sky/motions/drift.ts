import glsl from '../../../shaders/motions/drift.glsl';
import type { Point } from '../../options/table.js';
import type { Look, View } from '../frame.js';
import {
  cameraTerms,
  fract,
  panned,
  POINTER_REACH,
  radians,
  skySize,
  smearScale,
  SWAY_REACH,
} from '../geometry.js';
import type { Motion } from '../motion.js';
import type { SomeUniforms } from '../shape.js';

/** CSS pixels that the screen plane drifts in a second at `speed` 1. */
const DRIFT_PIXELS = 200;
/** Sway is sized for a sky of this many CSS pixels, so that it is alike on any screen. */
const SWAY_SKY = 1200;
/** A star's speed is a whole number of these parts of the screen plane's, so that it wraps exactly. */
const RATE_STEPS = 16384;
/** The crowd's depths, and the rows and columns by which each is sorted. */
const SHEETS = 32;
const ROWS = 8;
const COLUMNS = 128;

function velocity(view: View, { direction }: Look): Point {
  const angle = radians(direction);
  return panned(view, [-DRIFT_PIXELS * Math.sin(angle), DRIFT_PIXELS * Math.cos(angle)]);
}

/** A shift in skies, as a 32-bit number that wraps after RATE_STEPS of them. */
const toFixedPoint = (skies: number): number => (fract(skies / RATE_STEPS) * 2 ** 32) >>> 0;

export const drift: Motion<SomeUniforms<typeof glsl>> = {
  glsl,
  copies: 3,
  streaksCrossEdges: true,
  velocity,
  defines: () => ({ RATE_STEPS, SHEETS }),
  steady(frame) {
    const { view, look } = frame;
    const [width, height] = skySize(view);
    const angle = radians(look.direction);
    const sway = SWAY_REACH * look.sway * SWAY_SKY;
    return {
      uCamera: cameraTerms(frame, [0, 0]),
      uSway: [(sway * Math.cos(angle)) / width, (-sway * Math.sin(angle)) / height],
    };
  },
  moving(frame) {
    const { view, layout, look, drifted, scrolled, pointer, offset, cameraRates } = frame;
    // The pointer is part of the shift, which wraps, and so needs no margin.
    const lean = (-POINTER_REACH * look.pointer * layout.depth) / 2;
    const [panX, panY] = panned(view, offset);
    const shiftX = drifted[0] + panX + lean * pointer[0];
    const shiftY = drifted[1] + panY + lean * pointer[1] + scrolled;
    const ownVelocity = velocity(view, look);
    const panVelocity = panned(view, offset && cameraRates);
    return {
      uShift: [toFixedPoint(shiftX), toFixedPoint(shiftY)],
      uSmear: panVelocity.map(
        (pan, axis) => (pan + ownVelocity[axis] * look.speed) * smearScale(frame),
      ),
    };
  },
  pace: ({ look }) => Math.abs(look.speed) * DRIFT_PIXELS * (1 + look.sway / 2),
  sortKey(x, y, depth) {
    const sheet = Math.floor(depth * SHEETS);
    const row = sheet * ROWS + Math.floor(y * ROWS);
    return row * COLUMNS + Math.floor(x * COLUMNS);
  },
};
