import { createStarfield } from '../../src/embed/create.js';
import type { PresetName } from '../../src/options/table.js';
import { frameAt } from '../../src/renderer/local-sky.js';
import { holdMs } from '../../src/sky/pace.js';

export interface Rate {
  preset: PresetName;
  /** Frames a second past which the field skips them, and those that it drew. */
  wanted: number;
  drawn: number;
}

/** Few enough that the stars themselves hold no renderer back. */
const STARS = 300;
const SAMPLE_MS = 1500;

const sleep = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

/** The frames that a preset draws in a second, behind the whole page. */
export async function measureRate(preset: PresetName): Promise<Rate> {
  const field = createStarfield('body', { preset, count: STARS });
  // Seeking finishes any baking.
  field.seek(0);
  await sleep(SAMPLE_MS);
  const frameTimes: number[] = [];
  field.on('stats', ({ frameMs }) => frameTimes.push(frameMs));
  await sleep(SAMPLE_MS);
  frameTimes.push(field.stats.frameMs);
  const view = { width: innerWidth, height: innerHeight, skyHeight: innerHeight, pixelRatio: 1 };
  const wanted = 1000 / holdMs(frameAt({ preset }, view, 0));
  const totalMs = frameTimes.reduce((total, ms) => total + ms);
  return {
    preset,
    wanted,
    // A still sky has no time between frames.
    drawn: totalMs && (1000 * frameTimes.length) / totalMs,
  };
}
