import { afterEach, expect } from 'vitest';
import { createContext, releaseContext } from '../../src/bench/subjects.js';
import { traceStars } from './trace.js';
import '../../src/entries/parts/register-all.js';
import { LocalSky } from '../../src/renderer/local-sky.js';
import { Painter } from '../../src/render/painter.js';
import { generateStars } from '../../src/sky/stars.js';
import { readPicture } from './pictures.js';

const contexts = [];
afterEach(() => {
  for (const gl of contexts.splice(0)) {
    const error = gl.isContextLost() ? 0 : gl.getError();
    releaseContext(gl);
    expect(error).toBe(0);
  }
});

export function makeContext(width, height) {
  contexts.push(createContext(width, height));
  return contexts.at(-1);
}

/** A real context and the real painter, with frames made to order. */
export function makeSky(width = 640, height = 360, { pixelRatio = 1, path = 'both' } = {}) {
  const gl = makeContext(width * pixelRatio, height * pixelRatio);
  const view = {
    width: gl.canvas.width,
    height: gl.canvas.height,
    skyHeight: gl.canvas.height,
    pixelRatio,
  };
  const painter = new Painter(gl, (error) => expect.unreachable(error.message), path);

  function frame(options, seconds, { pointer = [0, 0], scroll, avoided } = {}) {
    const sky = new LocalSky(options, (message) => expect.unreachable(message), view);
    sky.animator.pointerTarget = pointer;
    if (avoided) sky.animator.deliver('avoid', avoided);
    const made = sky.seek(seconds, scroll);
    sky.destroy();
    return made;
  }

  return {
    gl,
    painter,
    frame,
    draw(...args) {
      const made = frame(...args);
      painter.finish(made);
      painter.clear(made);
      painter.draw(made);
      return readPicture(gl);
    },
    trace(options, seconds, input = {}) {
      const stars = input.stars ?? generateStars(options.seed ?? 1, 0, options.count);
      return traceStars(gl, frame(options, seconds, input), stars);
    },
  };
}

export const DAY = 86_400;
export const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
export const worst = (values) => values.reduce((most, value) => Math.max(most, Math.abs(value)), 0);

/** The share of the values in each of `bins` equal parts of 0 to 1. */
export function histogram(values, bins) {
  const shares = Array(bins).fill(0);
  for (const value of values)
    shares[Math.min(Math.floor(value * bins), bins - 1)] += 1 / values.length;
  return shares;
}

/** How far the fullest or emptiest of 8 by 8 cells is from the mean, as a share of it. */
export function unevenness(stars, width, height) {
  const cells = stars
    .filter((star) => star.onScreen)
    .map(({ x, y }) => (Math.floor((8 * y) / height) + x / width) / 8);
  return worst(histogram(cells, 64).map((share) => 64 * share - 1));
}

/** Binds a new framebuffer that draws into a texture, as a host's would. */
export function bindTarget(gl, format, width, height) {
  const texture = gl.createTexture();
  gl.bindTexture(gl.TEXTURE_2D, texture);
  gl.texStorage2D(gl.TEXTURE_2D, 1, format, width, height);
  gl.bindFramebuffer(gl.FRAMEBUFFER, gl.createFramebuffer());
  gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, texture, 0);
}
