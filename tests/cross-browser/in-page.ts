import '../../src/entries/element.js';
import '../../src/entries/parts/register-all.js';
import { canRenderVideo, renderImage, renderVideo } from '../../src/entries/export.js';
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
  field.setOptions({ count: 3000, background: '#000', paused: true, pixelRatio: 1, ...options });
  try {
    // Sprites and figures arrive a little after their options.
    await new Promise((resolve) =>
      setTimeout(resolve, field.options.sprites.length || field.options.figure ? 1500 : 0),
    );
    field.seek(30 * 86_400);
    return { cells: cellsIn(await pictureOf(field)), state: field.state };
  } finally {
    field.destroy();
    box.remove();
  }
}

/** The light in each cell of an exported image, and the size in bytes of a short video, if one can be made. */
export async function exportSky(options) {
  const design = { count: 3000, background: '#000', ...options };
  const size = { width: WIDTH, height: HEIGHT };
  const cells = cellsIn(await decode(await renderImage(design, size)));
  const settings = { ...size, format: 'webm', seconds: 0.3 };
  if (!(await canRenderVideo('webm'))) return { cells };
  return { cells, videoBytes: (await renderVideo(design, settings)).size };
}
