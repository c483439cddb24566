import fc from 'fast-check';
import { expect, test } from 'vitest';
import '../../src/entries/parts/register-options.js';
import { buildTable } from '../../src/features/figure/table.js';
import { readOption, writeValue } from '../../src/options/text.js';
import { readFigure } from '../../src/features/figure/trace/source.js';

const OUTLINE_PLACES = 32_768;

function bitmapOf(width, height, alphaAt) {
  const data = new Uint8ClampedArray(4 * width * height);
  for (let at = 0; at < width * height; at++) {
    data[4 * at + 3] = alphaAt(at % width, Math.floor(at / width));
  }
  return { data, width, height };
}

const placesOf = (words) => words.filter((_, at) => at % 2 === 0);

test('each pixel gets places in proportion to its alpha, and the table is full', () => {
  const alphas = fc.array(fc.integer({ min: 0, max: 255 }), { minLength: 35, maxLength: 35 });
  fc.assert(
    fc.property(alphas, (alpha) => {
      const total = alpha.reduce((sum, part) => sum + part);
      fc.pre(total > 0);
      const places = placesOf(
        buildTable({ bitmap: bitmapOf(7, 5, (x, y) => alpha[7 * y + x]) }).words,
      ).slice(OUTLINE_PLACES);
      const counts = alpha.map(() => 0);
      for (const place of places) counts[7 * (place >> 16) + (place & 65_535)]++;
      counts.forEach((count, at) =>
        expect(Math.abs(count - (places.length * alpha[at]) / total)).toBeLessThanOrEqual(1),
      );
    }),
    { seed: 1, numRuns: 10 },
  );
});

test("a bar's table has its area, its width, and first its outline", () => {
  const inBar = (x, y) => x >= 5 && x < 15 && y >= 5 && y < 405;
  const { words, area, stroke } = buildTable({
    bitmap: bitmapOf(20, 410, (x, y) => 100 * inBar(x, y)),
  });
  expect(area).toBe(4000);
  // Its edges are hard, and the estimate is for smoothed ones.
  expect(stroke).toBeCloseTo(7.5, 0);
  const onEdge = (place) => [5, 14].includes(place & 65_535) || [5, 404].includes(place >> 16);
  expect(placesOf(words).slice(0, OUTLINE_PLACES).every(onEdge)).toBe(true);
});

test.each([
  'Two\nlines',
  '<b>&amp;</b>',
  '"url(a)"',
  'url(a b.png)',
  'element(#a > b)',
  '2025',
  '星',
])('the figure %j comes back from a link as it was', (figure) =>
  expect(readOption('figure', writeValue(figure))).toEqual({ figure }),
);

test.each(['element("")', 'element( )'])(
  '%s is an empty selector, and not text to draw',
  (text) => {
    expect(readFigure(text)).toEqual({ kind: 'element', selector: '' });
  },
);
