import '../../src/entries/element.js';
import '../../src/entries/parts/register-all.js';
import { renderImage, renderVideo } from '../../src/entries/export.js';
import { createStarfield as createInWorker } from '../../src/entries/worker.js';
import { createStarfield } from '../../src/entries/index.js';
import { decode, measure, pictureOf } from '../support/pictures.js';

const [WIDTH, HEIGHT, CELL] = [480, 320, 16];

function cellsIn(picture) {
  const cells = [];
  for (let y = 0; y < HEIGHT; y += CELL) {
    for (let x = 0; x < WIDTH; x += CELL)
      cells.push(measure(picture, [x, y, x + CELL, y + CELL]).light);
  }
  return cells;
}

/** The light in each cell of a grid, after 30 days of this sky. */
export async function draw(options, way) {
  const box = document.createElement(way === 'element' ? 'star-field' : 'div');
  box.style.cssText = `width:${WIDTH}px;height:${HEIGHT}px`;
  document.body.append(box);
  const field = box.field ?? (way === 'worker' ? createInWorker : createStarfield)(box);
  const { figure, ...sky } = options;
  field.setOptions({ count: 3000, background: '#000', paused: true, pixelRatio: 1, ...sky });
  const look = async () => {
    await new Promise(requestAnimationFrame);
    field.seek(30 * 86_400);
    return cellsIn(await pictureOf(field));
  };
  try {
    // Sprites and figures arrive a little after their options.
    let cells = await look();
    while (field.options.sprites.length && !cells.some(Boolean)) cells = await look();
    if (figure) {
      const plain = cells.join();
      field.setOptions({ figure });
      while (cells.join() === plain) cells = await look();
    }
    return { cells, state: field.state };
  } finally {
    field.destroy();
    box.remove();
  }
}

const SIZE = { width: WIDTH, height: HEIGHT };

/** The light in each cell of an exported image. */
export const exportImage = async (options) =>
  cellsIn(await decode(await renderImage({ count: 3000, ...options }, SIZE)));

/** A short video as a data URL, so that another browser can play it. */
export async function exportVideo(options, extra) {
  const settings = { ...SIZE, seconds: 0.3, bitrate: Infinity, ...extra };
  const reader = new FileReader();
  reader.readAsDataURL(await renderVideo({ count: 3000, ...options }, settings));
  await new Promise((resolve) => (reader.onload = resolve));
  return reader.result;
}

/** The light in each cell of a video's first frame, over a black page. */
export async function playVideo(src) {
  const video = Object.assign(document.createElement('video'), { src });
  await new Promise((resolve, reject) => {
    video.requestVideoFrameCallback(resolve);
    video.onerror = () => reject(new Error(video.error.message));
  });
  const context = new OffscreenCanvas(WIDTH, HEIGHT).getContext('2d');
  context.fillRect(0, 0, WIDTH, HEIGHT);
  context.drawImage(video, 0, 0);
  return cellsIn(await decode(await context.canvas.convertToBlob()));
}
