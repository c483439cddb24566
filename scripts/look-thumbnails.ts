// Retakes the thumbnails of the playground's gallery. Name looks to retake only those.
import { mkdirSync, writeFileSync } from 'node:fs';
import { chromium } from 'playwright';
import { launchOptions } from './chromium.js';
import { resolveOptions } from '../src/options/resolve.js';
import type { Options } from '../src/options/table.js';
import { LOOKS } from '../src/site/playground/looks.js';
import { buildScript } from './script-bundle.js';

const FOLDER = 'src/site/playground/thumbnails';
/** A tile is a little under half this size, so the picture is sharp on a dense screen. */
const WIDTH = 208;
const HEIGHT = 130;

/** A tile is too small for a look's own stars and sprites to be told apart, so these are changed. */
const FOR_A_TILE: Record<string, Options> = {
  cruise: { count: 1400, size: 2.6, brightness: 1.6 },
  name: { count: 9000, brightness: 1.4 },
  spiral: { count: 60_000, brightness: 1.3 },
  headline: { count: 40_000, brightness: 1.3 },
  dive: { count: 40_000 },
  'black-hole': { count: 3000, blackHole: 0.27, brightness: 1.3 },
  nebula: { count: 500, brightness: 1.3 },
  deep: { count: 1500, brightness: 1.4 },
  voyage: { count: 900, brightness: 1.4, yaw: 40 },
  planetarium: { galaxy: 0.7 },
  wave: { count: 40_000, blur: 2 },
  vortex: { count: 40_000, blur: 1 },
  silk: { count: 30_000 },
  rings: { count: 40_000, zoom: 1.1 },
  aurora: { count: 200 },
  embers: { count: 700, blur: 3 },
  swirl: { count: 7000, hoverRadius: 90, hoverStrength: 2, brightness: 1.8 },
  drift: { count: 2000, size: 3, brightness: 1.4, trail: 1 },
  calm: { count: 400, size: 3, brightness: 1.2 },
  warp: { count: 700 },
  classic: { count: 120, size: 4 },
  radial: { count: 160, size: 4 },
  snow: { count: 160 },
  rain: { count: 160, brightness: 1.6 },
  leaves: { count: 44, size: 15, seed: 3 },
  emoji: { count: 22, size: 17, seed: 3 },
  petals: { count: 24, size: 13 },
  confetti: { count: 60 },
  snowflakes: { count: 30, size: 10 },
};

const names = process.argv.slice(2);
const content = await buildScript();
const browser = await chromium.launch(await launchOptions());
const page = await browser.newPage({ viewport: { width: WIDTH, height: HEIGHT } });
await page.addScriptTag({ content });
mkdirSync(FOLDER, { recursive: true });
for (const look of LOOKS.filter(({ name }) => !names.length || names.includes(name))) {
  const count = Math.round((resolveOptions(look.options).density * WIDTH * HEIGHT) / 1e6);
  const options = { ...look.options, count, ...FOR_A_TILE[look.name], paused: true };
  const dataUrl = await page.evaluate<string>(`(async () => {
    const field = Starfield.createStarfield('body', ${JSON.stringify(options)});
    field.seek(20);
    if (field.options.hover === 'swirl') field.setPointer([${WIDTH / 2}, ${HEIGHT / 2}]);
    const picture = await createImageBitmap(await field.snapshot());
    field.destroy();
    const canvas = Object.assign(document.createElement('canvas'), { width: ${WIDTH}, height: ${HEIGHT} });
    const context = canvas.getContext('2d');
    context.drawImage(picture, 0, 0);
    Object.assign(context, { fillStyle: '#fff', font: 'bold 22px sans-serif' });
    if (${Boolean(look.headline)}) ['Go', 'far'].forEach((word, row) => context.fillText(word, 18, 60 + 24 * row));
    return canvas.toDataURL('image/webp', 0.8);
  })()`);
  writeFileSync(`${FOLDER}/${look.name}.webp`, Buffer.from(dataUrl.split(',')[1], 'base64'));
}
await browser.close();
