import glsl from '../../../shaders/features/touch/displace.glsl';
import type { UniformsOf } from '../../contract/drawing.js';
import type { MakePass } from '../../contract/feature.js';
import { guardedBox } from '../../contract/sky.js';
import type { Frame } from '../../contract/sky.js';
import { MAX_RIPPLES, RIPPLE_SECONDS } from './state.js';
import { MAX_STROKES } from './wake.js';

/** How far a ripple runs, over the side of a square as large as the canvas. */
const RIPPLE_REACH = 0.85;
/** The same for its half width, when it is new and when it ends. */
const RIPPLE_WIDTHS = [0.07, 0.2];
/** How far it moves a star, in half widths. From 0.65 the stars would overtake each other. */
const RIPPLE_HEIGHT = 0.62;

function uniforms({ view, look, forces }: Frame): UniformsOf<typeof glsl> {
  // The shader measures in units of `hoverRadius`.
  const radius = look.hoverRadius;
  const inRadii = (pixels: number): number => pixels / view.pixelRatio / radius;
  const [left, top, width, height] = guardedBox(view).map(inRadii);
  const side = inRadii(Math.sqrt(view.width * view.height));
  // The last frame's shader is drawn with until the next is ready, and the forces may have ended.
  const { strokes = [], ripples = [], turned = 0 } = forces ?? {};

  const uStrokes = new Float32Array(8 * MAX_STROKES);
  const uBounds = [1e9, 1e9, -1e9, -1e9];
  strokes.forEach(({ from, to, strengths: [first, last], weight }, at) => {
    const [x, y, endX, endY] = [...from, ...to].map((pixels) => pixels / radius);
    const [runX, runY] = [endX - x, endY - y];
    const overLength = 1 / (runX * runX + runY * runY + 1e-6);
    uStrokes.set([x, y, runX, runY, first, last - first, overLength, weight], 8 * at);
    [x, y, endX, endY].forEach((place, part) => {
      const axis = part % 2;
      uBounds[axis] = Math.min(uBounds[axis], place - 1);
      uBounds[axis + 2] = Math.max(uBounds[axis + 2], place + 1);
    });
  });

  const uRipples = new Float32Array(4 * MAX_RIPPLES);
  const uRippleHeights = new Float32Array(MAX_RIPPLES);
  ripples.forEach(({ at: [x, y], age }, at) => {
    const life = age / RIPPLE_SECONDS;
    const run = 1 - (1 - life) ** 1.6;
    const halfWidth = side * (RIPPLE_WIDTHS[0] + (RIPPLE_WIDTHS[1] - RIPPLE_WIDTHS[0]) * run);
    uRipples.set([x / radius, y / radius, side * RIPPLE_REACH * run, 1 / halfWidth], 4 * at);
    uRippleHeights[at] = RIPPLE_HEIGHT * halfWidth * Math.min(20 * life, 1) * (1 - life * life);
  });

  return {
    uFromClip: [width / 2, -height / 2, left + width / 2, top + height / 2],
    uCanvas: [inRadii(view.width), inRadii(view.height)],
    uStrokes,
    uBounds,
    uHover: [look.hoverStrength, Math.cos(turned), Math.sin(turned)],
    uRipples,
    uRippleHeights,
  };
}

/** It draws nothing itself. While the pointer or a ripple is there, it moves every pass's stars. */
export const displacePass: MakePass = () => ({
  job: () => undefined,
  modifier({ forces, options: { hover } }) {
    if (!forces) return undefined;
    const HOVER = forces.strokes.length > 0;
    const defines = {
      HOVER,
      REPEL: HOVER && hover === 'repel',
      SWIRL: HOVER && hover === 'swirl',
      RIPPLES: forces.ripples.length > 0,
    };
    return { step: 'push', displace: 'pushedByTouch', glsl, defines, uniforms };
  },
});
