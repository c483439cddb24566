// Minifying the script tag may not change a pixel.
import { expect, test } from 'vitest';
import '../../src/entries/parts/register-options.js';
import { presets } from '../../src/options/table.js';
import { EXTRAS, LIBRARY, useHost } from '../support/hosts.js';

const open = useHost();
const designs = [
  ...Object.keys(presets).map((preset) => ({ preset })),
  { figure: 'Hi', gather: 0.7, hover: 'swirl', loop: 4, meteors: 120, avoid: 'h1' },
  { preset: 'spiral', distance: 0.02, pivot: [0.4, 0.1] },
  { sprites: ['"A"', 'crystal'], size: 12, spin: 1, tumble: 1, count: 40 },
];

test(
  'the script tag draws every preset and feature as the source does',
  { timeout: 240_000 },
  async () => {
    const page = await open(`${LIBRARY}${EXTRAS}<h1 style="width:20px">A</h1>`);
    await page.evaluate(() => {
      window.fields = [window.Starfield.createStarfield, window.createInWorker].map((create) => {
        const box = document.body.appendChild(document.createElement('div'));
        box.style.cssText = 'position:fixed;top:0;width:240px;height:160px';
        return create(box, { paused: true });
      });
    });
    const names = [...new Set(designs.flatMap(Object.keys))];
    const unset = Object.fromEntries(names.map((name) => [name, null]));
    const seen = new Set();
    for (const design of designs) {
      await page.evaluate(
        (options) => {
          for (const field of window.fields) {
            field.setOptions(options);
            field.setPointer([90, 70]);
          }
        },
        { ...unset, count: 1500, ...design },
      );
      const pictures = () =>
        page.evaluate(() =>
          Promise.all(
            window.fields.map(async (field) => {
              field.seek(1.3);
              const context = new OffscreenCanvas(240, 160).getContext('2d');
              context.drawImage(await createImageBitmap(await field.snapshot()), 0, 0);
              return context
                .getImageData(0, 0, 240, 160)
                .data.reduce((hash, byte) => (hash * 31 + byte) | 0);
            }),
          ),
        );
      await expect
        .poll(async () => new Set(await pictures()).size, { message: JSON.stringify(design) })
        .toBe(1);
      seen.add((await pictures())[0]);
    }
    expect(seen.size).toBe(designs.length);
  },
);
