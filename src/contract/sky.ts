// Frames, and the arithmetic of the sky: geometry, cameras, light, time and easing. It has no GL and no DOM.
export * from '../engine/mix.js';
export * from '../engine/tween.js';
export * from '../sky/frame.js';
export * from '../sky/geometry.js';
export * from '../sky/kinds.js';
export * from '../sky/layout.js';
export * from '../sky/lens.js';
export * from '../sky/light.js';
export * from '../sky/loop.js';
export * from '../sky/motions/recycling.js';
export * from '../sky/pace.js';
export * from '../sky/palette.js';
export * from '../sky/progress.js';
export * from '../sky/scene.js';
export * from '../sky/shape.js';
export * from '../sky/star-uniforms.js';
export * from '../sky/stars.js';
