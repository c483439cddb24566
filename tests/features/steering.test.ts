import { describe, expect, onTestFinished, test, vi } from 'vitest';
import '../../src/entries/space.js';
import { addBox, addHtml, becomes, drawn, entries, onPage, ticks } from '../support/fields.js';
import { difference, pictureOf, shareOfPixels } from '../support/pictures.js';

const dots = { preset: 'classic', count: 150, speed: 0 };

describe.each(entries)('$name', ({ create, counts }) => {
  async function start(options, target = addBox()) {
    const field = create(target, { ...dots, ...options });
    await drawn(field);
    return field;
  }
  const changeFrom = (field, picture) =>
    expect.poll(async () => difference(await pictureOf(field), picture));

  test('one offset gives one sky, a bad camera changes nothing, and null gives it back', async () => {
    const field = await start({ motion: 'drift', paused: true });
    const own = await pictureOf(field);
    field.setCamera({ offset: [300, 40] });
    const there = await pictureOf(field);
    expect(difference(there, own)).toBeGreaterThan(100);
    field.setCamera({ offset: [-9000, 0] });
    field.setCamera({ offset: new Float32Array([300, 40]) });
    expect(() => field.setCamera({ offset: [NaN, 0] })).toThrow(/offset must be 2 finite numbers/);
    expect(() => field.setCamera({ view: [], projection: [] })).toThrow(
      /"drift", the camera must be/,
    );
    expect(difference(await pictureOf(field), there)).toBe(0);
    field.setCamera(null);
    expect(difference(await pictureOf(field), own)).toBe(0);
  });

  test("a still sky streaks with the camera's motion, and rests with it", async () => {
    const field = await start({ motion: 'drift', trail: 3 });
    const lit = async () => shareOfPixels(await pictureOf(field), (r) => r > 8);
    const atRest = await lit();
    let [x, step] = [0, 20];
    const host = setInterval(() => field.setCamera({ offset: [(x += step), 0] }), 16);
    try {
      await expect.poll(lit).toBeGreaterThan(1.5 * atRest);
      step = 0;
      await becomes(field, 'idle');
    } finally {
      clearInterval(host);
    }
  });

  test.each(['the page', 'a pane'])(
    'scrolling %s by its height flies a second, and back, then rests',
    async (what) => {
      const pane = addHtml(`<div style="${what === 'a pane' ? 'height:200px;overflow:auto' : ''}">
      <div style="height:3000px"><div style="position:sticky;top:0;width:200px;height:120px"></div></div></div>`);
      const scroller = what === 'a pane' ? pane : document.scrollingElement;
      const flown = await start(
        { speed: 1, paused: true },
        addHtml('<div style="position:fixed;top:0;width:200px;height:120px"></div>'),
      );
      flown.seek(1);
      const afterASecond = await pictureOf(flown);
      flown.destroy();
      const field = await start({ scrollTravel: 1 }, pane.querySelector('[style*=sticky]'));
      const first = await pictureOf(field);
      scroller.scrollTop = scroller.clientHeight;
      await changeFrom(field, afterASecond).toBeLessThanOrEqual(2);
      scroller.scrollTop = 0;
      await changeFrom(field, first).toBeLessThanOrEqual(2);
      await becomes(field, 'idle');
      const { draws } = await counts();
      await ticks(12);
      expect((await counts()).draws).toBe(draws);
    },
  );

  test.each([
    [{ paused: true }, { paused: false }],
    [{ reducedMotion: 'always' }, { reducedMotion: 'never' }],
  ])('with %j scrolling flies nowhere, until that ends', async (hold, release) => {
    addBox(10, 3000);
    const field = await start({ scrollTravel: 1, ...hold }, 'body');
    const first = await pictureOf(field);
    scrollTo(0, 500);
    await ticks(12);
    expect(difference(await pictureOf(field), first)).toBe(0);
    field.setOptions(release);
    await changeFrom(field, first).toBeGreaterThan(100);
  });
});

test('the automatic count sheds under a camera that never stops turning in the far sky', async () => {
  const field = onPage.create(addBox(), { preset: 'voyage', count: 'auto', density: 100_000 });
  const projection = [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, -1, -1, 0, 0, -1, 0];
  const turn = (now) => {
    const [sin, cos] = [Math.sin(now / 5000), Math.cos(now / 5000)];
    field.setCamera({
      view: [cos, 0, sin, 0, 0, 1, 0, 0, -sin, 0, cos, 0, 0, 0, 0, 1],
      projection,
    });
    if (field.state !== 'destroyed') requestAnimationFrame(turn);
  };
  turn(0);
  await drawn(field);
  const full = field.stats.count;
  // A device on which every frame is slow.
  const { clearColor } = WebGL2RenderingContext.prototype;
  const slow = vi.spyOn(WebGL2RenderingContext.prototype, 'clearColor');
  slow.mockImplementation(function (...color) {
    for (const end = performance.now() + 80; performance.now() < end;);
    clearColor.apply(this, color);
  });
  onTestFinished(() => slow.mockRestore());
  await expect.poll(() => field.stats.count).toBeLessThan(full / 2);
});
