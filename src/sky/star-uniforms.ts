// The GLSL, defines and uniforms of a frame's motion and shape, for any pass that draws stars.
import type glsl from '../../shaders/lib/light.glsl';
import type { Frame } from './frame.js';
import { fract, guardedBox } from './geometry.js';
import { motionOf, shapeOf } from './kinds.js';
import { ONE_PIXEL_LIGHT, HALO_REACH } from './light.js';
import { looping, loopUniform } from './loop.js';
import type { Plan, SomeUniforms } from './shape.js';
import { BLOCK_STARS, FIRST_OF_CROWD } from './stars.js';

type Uniforms = SomeUniforms<typeof glsl>;

/** The waves of sway and twinkle all repeat after this much travel, and these many seconds. */
const SWAY_CYCLE = 400;
const TWINKLE_CYCLE = 80;

export const starGlsl = ({ layout }: Frame): string[] => [
  ...motionOf(layout).glsl,
  ...shapeOf(layout).glsl,
];

/** Programs are specialised, so that a feature costs nothing while it is off. */
export function starDefines(frame: Frame): Record<string, number | boolean> {
  const { layout, look } = frame;
  return {
    FIRST_OF_CROWD,
    BLOCK_STARS,
    ONE_PIXEL_LIGHT,
    HALO_REACH,
    ...motionOf(layout).defines?.(frame),
    ...shapeOf(layout).constants,
    STREAKS: look.trail > 0,
    SWAY: look.sway > 0,
    TWINKLE: look.twinkle > 0,
    LOOP: looping(frame),
  };
}

/** `uCountFade`, for stars that fade out from rank `solid` to rank `end`. */
export const countFade = (solid: number, end: number): number[] => [
  end,
  1 / Math.max(end - solid, 1e-3),
];

/** The uniforms that hold until the view, the options or the count change. */
export function steadyUniforms(frame: Frame, plan: Plan): Uniforms {
  const { view, layout, look, count } = frame;
  const [, , width, height] = guardedBox(view);
  const solid = count.solid * plan.overscan * plan.share;
  const end = count.end * plan.overscan * plan.share;
  return {
    uHalfView: [width / 2, height / 2],
    uNear: 1 / layout.depth,
    uLean: [0, 0],
    uPalette: look.colors,
    uRadius: (look.size / 2) * view.pixelRatio,
    uBrightness: look.brightness,
    uCountFade: countFade(solid, end),
    uTwinkle: look.twinkle,
    ...motionOf(layout).steady?.(frame),
    ...shapeOf(layout).steady?.(frame, plan),
  };
}

/** The few that change on every frame. `streaks` is for the pass that draws them as geometry. */
export function movingUniforms(frame: Frame, streaks: boolean): Uniforms {
  const uniforms: Uniforms = motionOf(frame.layout).moving(frame, streaks);
  if (frame.look.sway) uniforms.uSwayPhase = fract(frame.travel / SWAY_CYCLE);
  if (frame.look.twinkle) uniforms.uTwinklePhase = fract(frame.seconds / TWINKLE_CYCLE);
  if (frame.layout.loop) uniforms.uLoop = loopUniform(frame);
  return uniforms;
}
