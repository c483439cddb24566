import { expect, onTestFinished } from 'vitest';
import { LocalSky } from '../../src/renderer/local-sky.js';
import { readPicture } from '../support/pictures.js';
import { makeSky } from '../support/sky.js';

export const svg = (shapes, box = '0 0 10 10') =>
  `url("data:image/svg+xml,${encodeURIComponent(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="${box}">${shapes}</svg>`)}")`;
export const square = (fill) => svg(`<rect width="10" height="10" fill="${fill}"/>`);

/** Gives `open(options)`: a sky whose pictures have loaded, and whose frames are drawn to order. */
export function makeStage(width, height, pixelRatio = 1) {
  const { gl, painter, frame } = makeSky(width, height, { pixelRatio });
  const { view } = frame({}, 0);
  function paint(made) {
    painter.finish(made);
    painter.clear(made);
    painter.draw(made);
    return readPicture(gl);
  }
  return async (options) => {
    const sky = new LocalSky({ background: '#000', ...options }, expect.unreachable, view);
    onTestFinished(() => sky.destroy());
    await sky.ready();
    return {
      sky,
      at: (seconds) => paint(sky.seek(seconds)),
      after: (seconds) => paint(sky.advance(seconds)),
    };
  };
}

/** The box around the pixels that pass, their number, and whether the picture's edge cuts them. */
export function find({ width, height, data }, test = (r, g, b) => r + g + b > 127) {
  let [left, top, right, bottom, area] = [width, height, 0, 0, 0];
  for (let at = 0; at < width * height; at++) {
    if (!test(data[4 * at], data[4 * at + 1], data[4 * at + 2], data[4 * at + 3])) continue;
    const [x, y] = [at % width, Math.floor(at / width)];
    [left, top] = [Math.min(left, x), Math.min(top, y)];
    [right, bottom] = [Math.max(right, x + 1), y + 1];
    area++;
  }
  const whole = area > 0 && left > 0 && top > 0 && right < width && bottom < height;
  const [x, y] = [(left + right) / 2, (top + bottom) / 2];
  return { x, y, width: right - left, height: bottom - top, area, whole };
}

/** The number of separate patches of pixels that pass. */
export function blobsIn({ width, data }, test) {
  const unvisited = new Set();
  for (let at = 0; at < data.length / 4; at++) {
    if (test(...data.subarray(4 * at, 4 * at + 4))) unvisited.add(at);
  }
  let blobs = 0;
  for (const start of unvisited) {
    blobs++;
    const reached = [start];
    for (const at of reached) {
      reached.push(...[at - 1, at + 1, at - width, at + width].filter((n) => unvisited.delete(n)));
    }
  }
  return blobs;
}

export const isRed = (r, g, b) => r > 127 && g + b < 100;
export const isBlue = (r, g, b) => b > 127 && r + g < 100;
