import { expect, test } from 'vitest';
import '../../src/entries/parts/register-options.js';
import { readSprites } from '../../src/features/sprites/list.js';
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
