import fc from 'fast-check';
import { expect, test } from 'vitest';
import '../../src/entries/parts/register-options.js';
import { readSprites } from '../../src/features/sprites/list.js';
import { CELL_FILL } from '../../src/features/sprites/messages.js';
import { fitOutline } from '../../src/features/sprites/outline.js';
import { applyPatch } from '../../src/options/resolve.js';
import { readOption, writeValue } from '../../src/options/text.js';

const texts = (...all) => all.map((text) => ({ text }));
const urls = (...all) => all.map((url) => ({ url }));
const SVG = `data:image/svg+xml,<svg xmlns='x'><g transform='scale(2)' fill='rgb(1, 2, 3)'/></svg>`;

const LISTS = [
  ['', []],
  ['🍁🍂, 🌰 ;★', texts('🍁', '🍂', '🌰', '★')],
  ['👩🏽‍🚀👨‍👩‍👧🇯🇵🇫🇷1️⃣❤️', texts('👩🏽‍🚀', '👨‍👩‍👧', '🇯🇵', '🇫🇷', '1️⃣', '❤️')],
  [`"50% off, today" 'it's' “Hej” "a\\"b"`, texts('50% off, today', "it's", 'Hej', 'a"b')],
  ['"A","url(a.png)" "crystal"', texts('A', 'url(a.png)', 'crystal')],
  ['url(a.png),URL( "b c.png" ) url(leaf (1).png)', urls('a.png', 'b c.png', 'leaf (1).png')],
  [`url("${SVG}") url(${SVG})`, urls(SVG, SVG)],
  [' Crystal\npetal ', [{ builtIn: 'crystal' }, { builtIn: 'petal' }]],
  [
    ['🍁 🍂', 'url(blob:http://a/b)'],
    [...texts('🍁', '🍂'), ...urls('blob:http://a/b')],
  ],
];

test.each(LISTS)('%j is read, and the same after a trip through text', (list, sprites) => {
  expect(readSprites(list)).toEqual(sprites);
  expect(readSprites(readOption('sprites', writeValue(list)).sprites)).toEqual(sprites);
});

test('an attribute may hold a JSON array', () => {
  const list = ['🍁', 'url(a.png)', '"Hi"', 'petal'];
  expect(readOption('sprites', JSON.stringify(list))).toEqual({ sprites: list });
});

test('the length of a text is counted as a person counts it', () => {
  const text = '👩🏽‍🚀'.repeat(100);
  expect(readSprites(`"${text}"`)).toEqual(texts(text));
});

test('a data URL of several megabytes is read', () => {
  const url = `data:image/png;base64,${'AAAA'.repeat(1e6)}`;
  expect(readSprites(`url(${url}) url("${url}")`)).toEqual(urls(url, url));
});

test.each([
  ['leaf.png', 'url(…)'],
  ['SALE', '"quoted text"'],
  ['"open', 'got ""open"'],
  ['url()', 'got "url()"'],
  ['petals', 'Did you mean "petal"?'],
  ['🍁'.repeat(65), 'at most 64 pictures; got 65'],
  [`"${'a'.repeat(101)}"`, 'at most 100 characters'],
  [[1], 'sprites must be a list of pictures'],
  [{}, 'sprites must be a list of pictures'],
])('%j is refused', (sprites, message) => {
  expect(() => applyPatch({}, { sprites })).toThrow(message);
});

const SIDE = 32;
/** From a cell's pixels to the units of an outline. */
const inUnits = (x, y) => [(x / SIDE - 0.5) / CELL_FILL, (0.5 - y / SIDE) / CELL_FILL];
const cross = (a, b) => a[0] * b[1] - a[1] * b[0];

function outlineOf(pixels) {
  const data = new Uint8ClampedArray(4 * SIDE * SIDE);
  for (const [x, y] of pixels) data[4 * (y * SIDE + x) + 3] = 255;
  return fitOutline({ data, width: SIDE }, { left: 0, top: 0, side: SIDE, isMipmap: false });
}

test('an outline holds all the ink, and stays in its cell', () => {
  const inPicture = fc.integer({ min: 4, max: 27 });
  const ink = fc.array(fc.tuple(inPicture, inPicture), { minLength: 1, maxLength: 12 });
  const holds = (pixels) => {
    const { centre, across, up } = outlineOf(pixels);
    const edges = pixels.flatMap(([x, y]) =>
      [
        [0, 0.5],
        [1, 0.5],
        [0.5, 0],
        [0.5, 1],
      ].map(([right, down]) => inUnits(x + right, y + down)),
    );
    for (const [x, y] of edges) {
      const offset = [x - centre[0], y - centre[1]];
      const farthest = Math.max(Math.abs(cross(offset, up)), Math.abs(cross(offset, across)));
      expect(farthest / Math.abs(cross(across, up))).toBeLessThan(1 + 1e-9);
    }
    for (const axis of [0, 1]) {
      const reach = Math.abs(centre[axis]) + Math.abs(across[axis]) + Math.abs(up[axis]);
      expect(reach).toBeLessThanOrEqual(0.5 / CELL_FILL);
    }
  };
  fc.assert(fc.property(ink, holds), { seed: 1, numRuns: 60 });
});

test('the outline of a slanting stroke is a small part of its box', () => {
  const { across, up } = outlineOf(Array.from({ length: 24 }, (_, at) => [4 + at, 4 + at]));
  expect(4 * Math.abs(cross(across, up))).toBeLessThan(0.2);
});
