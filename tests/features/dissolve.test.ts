import { expect, test } from 'vitest';
import { starBytesOf } from '../../src/bench/star-bytes.js';
import { LocalSky } from '../../src/renderer/local-sky.js';
import { addBox, drawn, entries } from '../support/fields.js';
import { difference, measure, pictureOf, readPicture } from '../support/pictures.js';
import { probe } from '../support/probe.js';
import { makeSky } from '../support/sky.js';

// On black, all the light is the skies' own.
const BASE = { count: 4000, background: '#000', speed: 0, flow: 0 };

/** A sky that is eased by hand. `step` moves time on, and gives the finished picture. */
function makeEased(preset) {
  const { gl, painter, frame } = makeSky(160, 96);
  const sky = new LocalSky({ ...BASE, preset }, expect.unreachable, frame({}, 0).view);
  return {
    painter,
    easeTo: (next) => sky.controls.setOptions({ preset: next }, { seconds: 1 }),
    step(seconds) {
      const made = sky.advance(seconds);
      painter.finish(made);
      painter.clear(made);
      painter.draw(made);
      return readPicture(gl);
    },
  };
}
const lightOf = (picture) => measure(picture).light;

test.each([
  ['clusters', 'spiral'],
  ['spiral', 'voyage'],
  ['cruise', 'snow'],
  ['deep', 'nebula'],
  ['nebula', 'drift'],
  ['rain', 'classic'],
])('%s to %s never dims or jumps, and ends as the new sky alone', (from, to) => {
  const { easeTo, step, painter } = makeEased(from);
  const first = step(0);
  easeTo(to);
  expect(difference(step(0), first)).toBe(0);
  const pictures = Array.from({ length: 8 }, () => step(1 / 8));
  const lights = [first, ...pictures].map(lightOf);
  const ends = [lights[0], lights[8]];
  expect(Math.min(...lights)).toBeGreaterThan(0.9 * Math.min(...ends));
  for (let at = 1; at < lights.length; at++)
    expect(Math.abs(lights[at] - lights[at - 1])).toBeLessThan(0.35 * Math.max(...ends));

  const alone = makeEased(to);
  expect(difference(pictures[7], alone.step(1))).toBeLessThanOrEqual(1);
  expect(starBytesOf(painter)).toBeLessThanOrEqual(1.25 * starBytesOf(alone.painter));
});

test('changes that come in the middle of a dissolve do not dim it', () => {
  const presets = ['cruise', 'drift', 'radial', 'voyage', 'calm', 'cruise'];
  const dimmest = Math.min(...presets.map((preset) => lightOf(makeEased(preset).step(0))));
  const { easeTo, step } = makeEased(presets[0]);
  step(0);
  for (const preset of presets.slice(1)) {
    easeTo(preset);
    for (const seconds of [0, 0.2, 0.2]) expect(lightOf(step(seconds))).toBeGreaterThan(dimmest);
  }
});

test("the old sky's buffers and textures are freed", () => {
  const { easeTo, step } = makeEased('nebula');
  const visit = (preset) => (easeTo(preset), step(0.5), step(0.5), probe.counts().glObjects);
  step(0);
  // Programs are kept, so the first round is only to compile them.
  visit('spiral');
  const before = visit('nebula');
  easeTo('spiral');
  step(0.5);
  const during = probe.counts().glObjects;
  step(0.5);
  expect(probe.counts().glObjects).toBeLessThan(during - 3);
  expect(visit('nebula')).toBe(before);
});

test.each(entries)('a live field dissolves without darkness $name', async ({ create }) => {
  const field = create(addBox(160, 96), { ...BASE, preset: 'clusters' });
  await drawn(field);
  const lights = [lightOf(await pictureOf(field))];
  field.setOptions({ preset: 'spiral' }, { duration: 700 });
  let finished = false;
  field.finished.then(() => (finished = true));
  while (!finished) lights.push(lightOf(await pictureOf(field)));
  lights.push(lightOf(await pictureOf(field)));
  expect(Math.min(...lights)).toBeGreaterThan(0.9 * Math.min(lights[0], lights.at(-1)));
});
