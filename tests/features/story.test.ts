import { describe, expect, test, vi } from 'vitest';
import { starBytesOf } from '../../src/bench/star-bytes.js';
import { createRenderer } from '../../src/entries/index.js';
import '../../src/entries/story.js';
import { readOption, writeValue } from '../../src/options/text.js';
import { LocalSky } from '../../src/renderer/local-sky.js';
import { addBox, addHtml, becomes, entries, onPage, setReducedMotion } from '../support/fields.js';
import { difference, measure, pictureOf, pixelAt, readPicture } from '../support/pictures.js';
import { probe } from '../support/probe.js';
import { makeContext, makeSky } from '../support/sky.js';

const BASE = { count: 3000, background: '#000' };
const JOURNEY = [
  { preset: 'cruise' },
  { preset: 'nebula', speed: 2 },
  { preset: 'snow', speed: null, direction: 100 },
  { preset: 'spiral' },
];
/** With no stars, the background's red is the progress. */
const REDDENING = [{ background: '#000' }, { background: '#f00' }];
const redOf = async (field) => pixelAt(await pictureOf(field), 1, 1)[0];

function makeStory(keyframes, options = BASE) {
  const plain = makeSky(160, 96);
  const { gl, painter } = plain;
  const sky = new LocalSky(options, expect.unreachable, plain.frame({}, 0).view);
  sky.methods.setKeyframes(keyframes);
  const scrub = (progress) => sky.controls.setOptions({ progress }, { seconds: 0 });
  const frameAt = (progress, seconds = 3) => (scrub(progress), sky.seek(seconds));
  function draw(frame) {
    painter.finish(frame);
    painter.clear(frame);
    painter.draw(frame);
    return readPicture(gl);
  }
  return { sky, plain, scrub, frameAt, draw, at: (...place) => draw(frameAt(...place)) };
}

describe('between keyframes', () => {
  test('numbers, points, colours and count are interpolated, and zoom by ratio', () => {
    const { at, plain } = makeStory([
      { galaxy: 0.2, zoom: 1, center: [0.25, 0.5], speed: 1, count: 1000, colors: '#f00' },
      { galaxy: 1, zoom: 4, center: [0.75, 1], speed: 2, count: 3000, colors: '#00f' },
    ]);
    const middle = { galaxy: 0.6, zoom: 2, center: [0.5, 0.75], speed: 1.5, count: 2000 };
    const picture = at(0.5);
    const expected = plain.draw({ ...BASE, ...middle, colors: '#800080' }, 3);
    expect(difference(picture, expected)).toBeLessThanOrEqual(2);
  });

  test('offsets are spaced evenly, each builds on the one before, and easing shapes the way', () => {
    const { frameAt } = makeStory([
      { offset: 0.2, glow: 2 },
      { size: 4 },
      { glow: null, easing: 'steps(2)' },
      { offset: 0.8, size: 8 },
      { offset: 0.8, size: 20 },
    ]);
    const valuesAt = (progress) => {
      const { glow, size } = frameAt(progress).look;
      return [glow, size].map((value) => +value.toFixed(6));
    };
    expect([0, 0.1, 0.3, 0.5, 0.65, 0.75, 0.8, 1].map(valuesAt)).toEqual([
      [1, 2],
      [1.5, 2],
      [2, 3],
      [1.5, 4],
      [1, 4],
      [1, 6],
      [1, 20],
      [1, 20],
    ]);
  });

  test('an easing that overshoots stays within the limits', () => {
    const easing = 'cubic-bezier(0.3, 3, 0.6, 3)';
    const { look } = makeStory([{ easing }, { twinkle: 1, glow: 1.5 }]).frameAt(0.5);
    expect(look.twinkle).toBe(1);
    expect(look.glow).toBeGreaterThan(1.5);
  });

  test('a keyframe is the sky of its options, and unlike skies dissolve without darkness', () => {
    const { at, plain } = makeStory([{ preset: 'nebula' }, { preset: 'snow' }]);
    const [first, middle, last] = [0, 0.5, 1].map((progress) => at(progress));
    expect(difference(first, plain.draw({ ...BASE, preset: 'nebula' }, 3))).toBe(0);
    expect(difference(last, plain.draw({ ...BASE, preset: 'snow' }, 3))).toBe(0);
    const mean = (measure(first).light + measure(last).light) / 2;
    expect(measure(middle).light / mean).toBeCloseTo(1, 0.5);
    for (const [near, end] of [
      [0.001, first],
      [0.999, last],
    ])
      expect(difference(at(near), end)).toBeLessThan(12);
  });

  test("the nearest keyframe's other options reach the features, and null gives back the caller's", () => {
    const { sky, scrub, at, plain } = makeStory([{ preset: 'snow' }, { hover: 'repel' }]);
    const hoverAt = (progress) => (scrub(progress), sky.controls.options.hover);
    expect([0.4, 0.6, 0].map(hoverAt)).toEqual(['none', 'repel', 'none']);
    sky.methods.setKeyframes(null);
    expect(sky.controls.options.preset).toBe('cruise');
    expect(difference(at(1), plain.draw(BASE, 3))).toBe(0);
  });

  test("the caller's later options lie under the keyframes", () => {
    const { sky, frameAt } = makeStory([{}, { glow: 3 }]);
    frameAt(1);
    sky.controls.setOptions({ glow: 2, size: 5 }, { seconds: 0 });
    expect(frameAt(0.5).look).toMatchObject({ glow: 2.5, size: 5 });
  });
});

describe('scrubbing', () => {
  test('back, forth or in one jump gives the same frame', () => {
    const { sky, scrub, draw, frameAt } = makeStory(JOURNEY);
    const direct = makeStory(JOURNEY);
    frameAt(0, 40);
    for (const progress of [0.9, 0.2, 0.5]) {
      for (const passed of [1, 0.6, 0.1, progress]) {
        scrub(passed);
        sky.advance(0);
      }
      expect(difference(draw(sky.advance(0)), direct.at(progress, 40))).toBe(0);
    }
  });

  test('while time plays, each sky is where it would be alone', () => {
    const { sky, scrub, draw, plain } = makeStory([{ preset: 'drift' }, { preset: 'classic' }]);
    for (let step = 0; step <= 20; step++) {
      scrub(step / 20);
      sky.advance(step && 0.25);
    }
    const alone = plain.draw({ ...BASE, preset: 'classic' }, 5);
    expect(difference(draw(sky.advance(0)), alone)).toBeLessThanOrEqual(1);
  });

  test('a keyframed speed moves no star of a playing sky', () => {
    const { sky, scrub, draw } = makeStory([{ speed: 0.1 }, { speed: 5 }]);
    for (let step = 0; step < 100; step++) sky.advance(0.5);
    const before = draw(sky.advance(0));
    scrub(1);
    expect(difference(draw(sky.advance(0)), before)).toBe(0);
    expect(difference(draw(sky.advance(0.1)), before)).toBeGreaterThan(100);
  });

  test('the other skies are ready ahead: no jump compiles, uploads or waits', async () => {
    const { frameAt, plain } = makeStory(JOURNEY.toSpliced(0, 1, { preset: 'nebula' }));
    const { painter } = plain;
    const first = frameAt(0);
    await vi.waitUntil(() => painter.prepare(first) && painter.refine(first), {
      interval: 0,
      timeout: 60_000,
    });
    const link = vi.spyOn(plain.gl, 'linkProgram');
    const { uploads } = probe.counts();
    for (const progress of [1, 0.5, 0.9, 0]) expect(painter.prepare(frameAt(progress))).toBe(true);
    expect(link).not.toHaveBeenCalled();
    expect(probe.counts().uploads).toBe(uploads);
  });

  test('many skies hold the memory of a few, and null frees it', () => {
    const { sky, at, plain } = makeStory(Array.from({ length: 12 }, (_, seed) => ({ seed })));
    const held = [0, 0.5, 1].map((progress) => (at(progress), starBytesOf(plain.painter)));
    sky.methods.setKeyframes(null);
    at(0);
    expect(held).toEqual(Array(3).fill(4 * starBytesOf(plain.painter)));
  });
});

describe.each(entries)('a field $name', ({ create, counts, lose, restore }) => {
  test('follows a number, eases it, and rests between changes', async () => {
    const field = create(addBox(40, 30), { count: 0, progress: 0.2 });
    field.setKeyframes(REDDENING);
    expect(await redOf(field)).toBe(51);
    field.setOptions({ progress: 1 }, { duration: 60_000, easing: 'linear(0.5, 0.5 99%, 1)' });
    await expect.poll(() => redOf(field)).toBe(153);
    field.setOptions({ progress: 0 }, { duration: 50 });
    await field.finished;
    expect(await redOf(field)).toBe(0);
    await becomes(field, 'idle');
  });

  test("follows the page's scrolling, in steps under reduced motion", async () => {
    addBox(10, innerHeight + 1000);
    const field = create('body', { count: 0, progress: 'scroll', maxPixels: 1000 });
    field.setKeyframes(REDDENING);
    scrollTo(0, 0.6 * (document.documentElement.scrollHeight - innerHeight));
    await expect.poll(() => redOf(field)).toBeCloseTo(153, -0.5);
    expect(field.options.progress).toBe('scroll');
    await setReducedMotion(true);
    await expect.poll(() => redOf(field)).toBe(255);
    scrollTo(0, 300);
    await expect.poll(() => redOf(field)).toBe(0);
  });

  test('keeps a dissolve through a lost context, and runs while either sky moves', async () => {
    const field = create(addBox(80, 48), { ...BASE, progress: 0.5, paused: true });
    field.setKeyframes([{ preset: 'drift' }, { preset: 'classic', speed: 0 }]);
    const before = await pictureOf(field);
    await lose();
    await becomes(field, 'lost');
    await restore();
    await becomes(field, 'paused');
    expect(difference(await pictureOf(field), before)).toBe(0);
    field.play();
    const { draws } = await counts();
    await expect.poll(async () => (await counts()).draws).toBeGreaterThan(draws + 20);
    expect(field.state).toBe('running');
  });
});

test('a target that scrolls is followed in place of the page', async () => {
  addBox(10, innerHeight + 1000);
  const pane = addHtml(
    '<div style="width:60px;height:40px;overflow:auto"><div style="height:540px"></div></div>',
  );
  const field = onPage.create(pane, { count: 0, progress: 'scroll' });
  field.setKeyframes(REDDENING);
  scrollTo(0, 500);
  pane.scrollTop = 100;
  await expect.poll(() => redOf(field)).toBe(51);
});

describe('progress that follows a section', () => {
  const SECTION = `<div style="height:100px"></div><section id="journey" style="height:440px"></section>
    <div style="height:300px"></div>`;

  test('is 0 until its top meets the top of its pane, and 1 once its bottom meets the bottom', async () => {
    const pane = addHtml(`<div style="width:60px;height:40px;overflow:auto">${SECTION}</div>`);
    const field = onPage.create(addBox(20, 20), { count: 0, progress: 'element(#journey)' });
    field.setKeyframes(REDDENING);
    for (const [scrollTop, red] of [
      [180, 51],
      [100, 0],
      [500, 255],
      [420, 204],
      [700, 255],
    ]) {
      pane.scrollTop = scrollTop;
      await expect.poll(() => redOf(field)).toBe(red);
    }
  });

  test('follows the page, and a section that grows with no scrolling', async () => {
    const section = addHtml(
      `<section id="journey" style="height:${innerHeight + 1000}px"></section>`,
    );
    const field = onPage.create('body', {
      count: 0,
      progress: 'element(#journey)',
      maxPixels: 1000,
    });
    field.setKeyframes(REDDENING);
    scrollBy(0, section.getBoundingClientRect().top + 400);
    await expect.poll(() => redOf(field)).toBe(102);
    section.style.height = `${innerHeight + 2000}px`;
    await expect.poll(() => redOf(field)).toBe(51);
  });

  test.each([
    ['element(#absent)', /#absent\) matches nothing/],
    ['element(##)', /not a valid selector/],
  ])('%s gives one error', async (progress, message) => {
    const field = onPage.create(addBox(20, 20), { count: 0, progress });
    const errors = [];
    field.on('error', (error) => errors.push(error.message));
    field.setKeyframes(REDDENING);
    expect(await redOf(field)).toBe(0);
    expect(errors).toEqual([expect.stringMatching(message)]);
  });
});

test('a pane that the target is slotted into is followed', async () => {
  const host = addHtml('<div><div style="width:40px;height:540px"></div></div>');
  host.attachShadow({ mode: 'open' }).innerHTML =
    '<div style="height:40px;overflow:auto"><slot></slot></div>';
  const field = onPage.create(host.firstElementChild, { count: 0, progress: 'scroll' });
  field.setKeyframes(REDDENING);
  host.shadowRoot.firstElementChild.scrollTop = 100;
  await expect.poll(() => redOf(field)).toBe(51);
});

test('a colour that only a keyframe has follows the theme', async () => {
  const box = addHtml('<div style="width:40px;height:30px;--end:#c80000"></div>');
  const field = onPage.create(box, { count: 0, progress: 1 });
  field.setKeyframes([{ background: '#000' }, { background: 'var(--end)' }]);
  box.style.setProperty('--end', '#640000');
  await expect.poll(() => redOf(field)).toBe(100);
});

test('the work of setOptions grows in step with the count of keyframes', () => {
  const work = [100, 200, 400].map((length) => {
    const sky = new LocalSky({ count: 10, progress: 0.3 }, expect.unreachable);
    sky.methods.setKeyframes(Array.from({ length }, (_, seed) => ({ seed, glow: seed % 4 })));
    // Comparing values and making scenes are what there is to do for each keyframe.
    const spies = [vi.spyOn(JSON, 'stringify'), vi.spyOn(Object, 'entries')];
    sky.controls.setOptions({ size: 3 }, { seconds: 0 });
    sky.seek(0);
    const calls = spies.reduce((sum, spy) => sum + spy.mock.calls.length, 0);
    for (const spy of spies) spy.mockRestore();
    return calls;
  });
  expect(work[0]).toBeGreaterThan(100);
  expect((work[2] - work[1]) / (work[1] - work[0])).toBeCloseTo(2, 1);
});

test.each([
  [{ seed: 2 }, {}],
  [{ motion: 'drift' }, {}],
  [{ distance: 0.01 }, { motion: 'orbit' }],
  [{ zoom: 9 }, { galaxy: 1 }],
])('an ease to %j gives the pictures that keyframes do', (to, from) => {
  const keyframed = makeStory([{}, to], { ...BASE, ...from });
  const eased = makeStory(null, { ...BASE, ...from });
  eased.sky.seek(0);
  eased.sky.controls.setOptions(to, { seconds: 1, curve: [0, 1] });
  for (const share of [0.25, 0.5, 0.75]) {
    const picture = eased.draw(eased.sky.advance(0, 0.25));
    expect(difference(picture, keyframed.at(share, 0))).toBeLessThanOrEqual(2);
  }
});

test("a keyframe may use the page's colours", async () => {
  const box = addHtml('<div style="width:40px;height:30px;--end:#c80000"></div>');
  const field = onPage.create(box, { count: 0, progress: 0.25 });
  field.setKeyframes([{ background: '#000' }, { background: 'var(--end)' }]);
  expect(await redOf(field)).toBe(50);
});

test('a renderer takes keyframes, and says that scroll needs a page', () => {
  const gl = makeContext(40, 30);
  const renderer = createRenderer(gl, { count: 0, progress: 0.4 });
  renderer.setKeyframes(REDDENING);
  renderer.render(1);
  expect(pixelAt(readPicture(gl), 1, 1)[0]).toBe(102);
  vi.spyOn(console, 'error').mockImplementationOnce(() => {});
  renderer.setOptions({ progress: 'scroll' });
  expect(renderer.error.message).toMatch(/"scroll" needs a page/);
  renderer.destroy();
});

describe('bad input', () => {
  test.each([
    [[{}, { speeed: 1 }], /^keyframes\[1\]: .*"speeed".*"speed"/],
    [[{ speed: 1000 }], /^keyframes\[0\]: speed must be/],
    [[{}, { offset: 0.6 }, { offset: 0.5 }], /^keyframes\[2\]: offset must be .* from 0.6 to 1/],
    [[{ offset: '50%' }], /^keyframes\[0\]: offset must be/],
    [[{}, { easing: 'bouncy' }], /^keyframes\[1\]: easing must be/],
    [[{}, null], /^keyframes\[1\]: .* object/],
    [[{ progress: 1 }], /^keyframes\[0\]: .*progress/],
    [{ speed: [0, 1] }, /^keyframes must be an array/],
  ])('%j is refused, and the last list stays', (keyframes, message) => {
    const sky = new LocalSky({ progress: 0.5 }, expect.unreachable);
    sky.methods.setKeyframes([{ glow: 0 }, { glow: 4 }]);
    expect(() => sky.methods.setKeyframes(keyframes)).toThrow(message);
    sky.controls.setOptions({ progress: 0.75 }, { seconds: 0 });
    expect(sky.seek(0).look.glow).toBe(3);
  });

  test('progress is read as people type it', () => {
    const read = (text) => readOption('progress', text).progress;
    expect(['0.25', ' 0,25', '25 %', '.25', '+0.25'].map(read)).toEqual(Array(5).fill(0.25));
    expect(read('Scroll')).toBe('scroll');
    for (const value of [0, 1e-7, 1, 'scroll']) expect(read(writeValue(value))).toBe(value);
    for (const text of ['', '25', '-1', 'scrol', '0.1.2'])
      expect(() => read(text)).toThrow(/progress must be a number from 0 to 1, or "scroll"/);
  });
});

test('a keyframed figure gathers from the start of its way, as gather would', () => {
  const story = makeStory([{}, { figure: 'Hi' }]);
  const plain = makeStory(null, { ...BASE, figure: 'Hi', gather: 0.4 });
  expect(difference(story.at(0.4), plain.at(0))).toBeLessThanOrEqual(1);
  expect(difference(story.at(0), makeStory(null).at(0))).toBe(0);
});

test('keyframed sprites fade in before the halfway point, on the first way through', () => {
  const story = makeStory([{ count: 0 }, { sprites: 'petal', count: 60, colors: '#fff' }]);
  expect(measure(story.at(0.3)).light).toBeGreaterThan(20);
});
