// Frames, and the arithmetic of the sky: geometry, cameras, light, time and easing. It has no GL and no DOM.
export { dimmed, lookOf, mix, mixPart, partsOf, withSharedOf } from '../engine/mix.js';
export { easeAlong, easeInOut, linear, Tween } from '../engine/tween.js';
export { clamp } from '../options/clamp.js';
export { steadyCount } from '../sky/frame.js';
export {
  drawnBox,
  fract,
  GUARD,
  guardedBox,
  megapixels,
  POINTER_REACH,
  radians,
  skySize,
  SWAY_REACH,
  TRAIL_SECONDS,
} from '../sky/geometry.js';
export { motionOf, shapeOf } from '../sky/kinds.js';
export { layoutOf } from '../sky/layout.js';
export {
  axesOf,
  cameraKindOf,
  FOCAL_LENGTH,
  inWorld,
  lensOf,
  lensTerms,
  seenBy,
} from '../sky/lens.js';
export { densityOf, inkOf, lightConstants, luminosity, ONE_PIXEL_LIGHT } from '../sky/light.js';
export { looping } from '../sky/loop.js';
export { cornerPace, depthsPerSecond } from '../sky/motions/recycling.js';
export { LONGEST_HOLD_MS } from '../sky/pace.js';
export { buildPalette } from '../sky/palette.js';
export { progressAfter, START } from '../sky/progress.js';
export { countFade, starDefines, starGlsl, steadyUniforms } from '../sky/star-uniforms.js';
export { BYTES_PER_STAR, fractionsOf, hash } from '../sky/stars.js';

export type { Parts } from '../engine/mix.js';
export type {
  Between,
  Box,
  Count,
  Eye,
  Frame,
  Layout,
  Look,
  Progress,
  View,
} from '../sky/frame.js';
export type { Lens, Vector } from '../sky/lens.js';
export type { Scene } from '../sky/scene.js';
export type { Plan, Shape, SomeUniforms } from '../sky/shape.js';
