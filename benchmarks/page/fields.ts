import { createStarfield } from '../../src/embed/create.js';

export interface FieldsRow {
  /** The mean time between the page's ticks. */
  frameMs: number;
  /** The frames that a field draws in a second, which may be fewer. */
  fps: number;
  renderer: string;
}

const CARD = { width: 200, height: 130, stars: 2000 };
const COLUMNS = 6;
const SAMPLE_MS = 3000;

const nextFrame = (): Promise<number> => new Promise(requestAnimationFrame);

/**
 * Times a page with this many cards in view, each a field.
 * With `merged`, one field has the pixels and the stars of them all.
 */
export async function measureFields(cards: number, merged: boolean): Promise<FieldsRow> {
  const columns = Math.min(cards, COLUMNS);
  const [width, height] = merged
    ? [CARD.width * columns, (CARD.height * cards) / columns]
    : [CARD.width, CARD.height];
  const fields = Array.from({ length: merged ? 1 : cards }, (_, seed) => {
    const box = document.body.appendChild(document.createElement('div'));
    box.style.cssText = `float:left;width:${width}px;height:${height}px`;
    // Fast enough that no frame is skipped as unseen.
    return createStarfield(box, { seed, speed: 2, count: CARD.stars * (merged ? cards : 1) });
  });
  while (!fields.every((field) => field.stats.fps)) await nextFrame();

  const frameTimes: number[] = [];
  for (const field of fields) field.on('stats', ({ frameMs }) => frameTimes.push(frameMs));
  const start = await nextFrame();
  let [now, frames] = [start, 0];
  for (; now - start < SAMPLE_MS; frames++) now = await nextFrame();
  // Stats come only when they change.
  frameTimes.push(fields[0].stats.frameMs);
  const fps = (1000 * frameTimes.length) / frameTimes.reduce((total, ms) => total + ms);
  return { frameMs: (now - start) / frames, fps, renderer: fields[0].stats.renderer };
}
