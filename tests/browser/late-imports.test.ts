// The tests run in order: each imports more, into a page that begins with the core alone.
import { afterEach, expect, test, vi } from 'vitest';
import { createStarfield, presets } from '../../src/entries/lite.js';
import { difference, measure, pictureOf } from '../support/pictures.js';

const undo = [];
afterEach(() => undo.splice(0).forEach((step) => step()));

function addElement(name) {
  const element = document.body.appendChild(document.createElement(name));
  element.style.cssText = 'width:200px;height:120px';
  undo.push(() => element.remove());
  return element;
}

function create(options, make = createStarfield) {
  const field = make(addElement('div'), { count: 2000, paused: true, ...options });
  undo.push(() => field.destroy());
  return field;
}

test('lite draws each of its presets', async () => {
  expect(Object.keys(presets).join()).toBe('cruise,warp,classic,radial,drift,snow,rain,calm');
  const field = create({ background: '#000' });
  for (const preset of Object.keys(presets)) {
    field.setOptions({ preset });
    expect(measure(await pictureOf(field)).light, preset).toBeGreaterThan(5);
  }
});

test.each([
  ['far-sky', { preset: 'deep' }],
  ['far-sky', { flow: 1 }],
  ['meteors', { meteors: 5 }],
  ['avoid', { avoid: 'p' }],
  ['theme', { colors: 'var(--accent)' }],
  ['space', { motion: 'orbit' }],
  ['figure', { figure: 'Hello' }],
  ['touch', { hover: 'repel' }],
  ['sprites', { preset: 'petals' }],
  ['story', { progress: 0.5 }],
  ['catalog', { preset: 'planetarium' }],
  ['jump', 'jump'],
  ['camera', 'setCamera'],
  ['sprites', 'burst'],
  ['story', 'setKeyframes'],
])('without /%s, %j is an error that names the import', (entry, use) => {
  const field = create();
  const before = field.options;
  const attempt = () => (typeof use === 'string' ? field[use]() : field.setOptions(use));
  expect(attempt).toThrow(`import 'starfield-gl/${entry}'`);
  expect(field.options).toBe(before);
});

test('features that come late work in a running field, and in an element that waits for them', async () => {
  const field = create();
  const plain = await pictureOf(field);
  await import('../../src/entries/element.js');

  const logged = vi.spyOn(console, 'error').mockImplementation(() => {});
  const element = addElement('star-field');
  Object.assign(element, { count: 2000, paused: true, preset: 'spiral', blackHole: 0.2 });
  await import('../../src/entries/space.js');
  await import('../../src/entries/touch.js');
  logged.mockRestore();
  expect(difference(await pictureOf(field), plain)).toBe(0);

  const design = { preset: 'spiral', blackHole: 0.2 };
  const expected = await pictureOf(create(design));
  expect(difference(expected, plain)).toBeGreaterThan(100);
  field.setOptions(design);
  for (const early of [field, element.field]) {
    expect(difference(await pictureOf(early), expected)).toBe(0);
    early.setPointer(null);
  }
});
