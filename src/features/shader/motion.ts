import dustGlsl from '../../../shaders/features/shader/dust.glsl';
import glsl from '../../../shaders/features/shader/motion.glsl';
import type { Motion } from '../../contract/feature.js';
import {
  FOCAL_LENGTH,
  inkOf,
  lensTerms,
  mix,
  SWAY_REACH,
  TRAIL_SECONDS,
} from '../../contract/sky.js';
import type { Frame, Look, Shape, SomeUniforms } from '../../contract/sky.js';
import { cameraOf, usualDistance } from './camera.js';
import { LOOP_DISSOLVE } from './clock.js';
import { evenSpot, zOrder } from './spots.js';

/** All the stars together give the light of this many white squares of side 1, at the origin. */
const TOTAL_LIGHT = 1.5;
/** In CSS pixels: however few the stars are, none has more light than this at the origin. */
const MOST_LIGHT = 3;
/** The light that the first star adds to that, in smallest sprites. */
const SPARKLE = 45;
const FULLEST_CORE = 8;
const HEADROOM = 2;

/** A higher count shares the same light among more stars, so a form gains detail and not glare. */
function dustLight({ view, look, count }: Frame): number {
  const focal = look.zoom * FOCAL_LENGTH * Math.sqrt(view.width * view.skyHeight);
  const unitArea = (focal / usualDistance(view)) ** 2;
  const stars = (count.solid + count.end) / 2;
  const light = 1 / (stars / (TOTAL_LIGHT * unitArea) + 1 / (MOST_LIGHT * view.pixelRatio ** 2));
  return light * (look.size / 2) ** 2;
}

/** Light can pile up past its own colour only on a dark, opaque page. Elsewhere it is ink. */
const headroom = (look: Look): number => mix(1, HEADROOM, look.background[3] * (1 - inkOf(look)));

const dust: Shape<SomeUniforms<typeof dustGlsl>> = {
  glsl: dustGlsl,
  constants: { SPARKLE, FULLEST_CORE },
  largestPoint: 8,
  largestCore: Math.sqrt(FULLEST_CORE),
  haloRanks: 300,
  streakRanks: 5000,
  faint: true,
  steady: (frame) => ({
    uDustLight: dustLight(frame),
    uGlow: frame.look.glow,
    uHeadroom: headroom(frame.look),
  }),
};

/** The motion that a shader's `place` gives. The shader itself comes as a modifier, from stars.ts. */
export const placedMotion: Motion<SomeUniforms<typeof glsl>> = {
  glsl,
  shapes: { star: dust },
  copies: 0,
  loopDissolve: LOOP_DISSOLVE,
  defines: () => ({ PLACES: true }),
  steady: ({ look }) => ({
    uSway: [SWAY_REACH * look.sway, 0],
    uStreakSeconds: look.speed * look.trail * TRAIL_SECONDS,
  }),
  moving(frame) {
    const camera = cameraOf(frame);
    return {
      uCamera: lensTerms(camera),
      uAxes: camera.axes,
      uDepths: [camera.originDepth, 0.5 / usualDistance(frame.view)],
    };
  },
  // Nothing is known of how fast a shader moves, so its state asks for every frame.
  pace: () => 0,
  spot: evenSpot,
  sortKey: zOrder,
};
