import { expect } from 'vitest';
import { LocalSky } from '../../src/renderer/local-sky.js';
import { measure, readPicture } from './pictures.js';
import { makeSky } from './sky.js';

export const [WIDTH, HEIGHT] = [240, 120];

/** The sky is blue, so that red and green light are the figure's alone. */
export const OWN_COLORS = { count: 4000, colors: '#00f', background: '#000', figureColors: 'own' };

/** A picture two units wide and one high. */
export const svg = (content) =>
  `url(data:image/svg+xml,${encodeURIComponent(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 1">${content}</svg>`)})`;
export const bar = (x, width = 0.4) =>
  svg(`<rect x="${x}" width="${width}" height="1" fill="red"/>`);

/** The red light, with its centre from the canvas's. */
export function redOf(picture) {
  const { x, y, ...rest } = measure(picture, undefined, 0);
  return { ...rest, x: x - picture.width / 2, y: y - picture.height / 2 };
}

/** A sky that the test moves through time, once all that it names has loaded. */
export async function stageFigure(options, keyframes = null) {
  const { gl, painter, frame } = makeSky(WIDTH, HEIGHT);
  const sky = new LocalSky({ ...OWN_COLORS, ...options }, expect.unreachable, frame({}, 0).view);
  sky.methods.setKeyframes(keyframes);
  await sky.ready();
  function draw(made) {
    painter.finish(made);
    painter.clear(made);
    painter.draw(made);
    return readPicture(gl);
  }
  const set = (patch, seconds = 0) => sky.controls.setOptions(patch, { seconds, curve: [0, 1] });
  const at = (patch = {}, seconds = 0) => (set(patch), draw(sky.seek(seconds)));
  return { sky, draw, set, at };
}
