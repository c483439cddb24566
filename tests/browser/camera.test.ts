import { describe, expect, test } from 'vitest';
import { Animator } from '../../src/engine/animator.js';
import { createRenderer } from '../../src/entries/index.js';
import { resolveOptions } from '../../src/options/resolve.js';
import { buildScene } from '../../src/sky/scene.js';
import { generateStars } from '../../src/sky/stars.js';
import { difference, measure, pixelAt, readPicture } from '../support/pictures.js';
import { bindTarget, makeContext, unevenness, worst } from '../support/sky.js';
import { traceStars } from '../support/trace.js';

const view = { width: 320, height: 200, skyHeight: 200, pixelRatio: 1 };
const IDENTITY = [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1];
const LENS = [1, 0, 0, 0, 0, 1.6, 0, 0, 0, 0, -1, -1, 0, 0, -1, 0];

function host(options, settings?) {
  const gl = makeContext(320, 200);
  const renderer = createRenderer(gl, options, settings);
  return { gl, renderer, shot: (...args) => (renderer.render(...args), readPicture(gl)) };
}

function animated(options) {
  const gl = makeContext(320, 200);
  const animator = new Animator(buildScene(resolveOptions(options)), ({ count }) => count);
  animator.aimCount(0);
  const trace = (stars = 2000) => traceStars(gl, animator.frame(view), generateStars(1, 0, stars));
  animator.setCamera = (camera) => animator.deliver('camera', camera);
  return { animator, trace };
}

describe.each(['drift', 'fly'])('a 2D offset under %s', (motion) => {
  const options = { motion, count: 2000, speed: 0, depth: 8 };

  test('shifts each star by 1/z, and its streak follows', () => {
    const { animator, trace } = animated({ ...options, trail: 1 });
    const [before, after] = [0, 0.1].map((seconds) => {
      animator.setCamera({ offset: [1e6 + 60 * seconds, 40 * seconds] });
      animator.advance(view, 0.1);
      return trace();
    });
    const errors = after.flatMap((star, at) => {
      if (!star.onScreen || Math.abs(star.x - 160) > 150 || Math.abs(star.y - 100) > 90) return [];
      const rate = 1 / 8 / star.world[2];
      const { x, y } = before[at];
      return [x - star.x - 6 * rate, y - star.y - 4 * rate, star.tailX - x, star.tailY - y];
    });
    expect(errors.length).toBeGreaterThan(1500);
    expect(worst(errors)).toBeLessThan(0.02);
  });

  test('has no end, and the same offset gives the same sky', () => {
    const { shot } = host(options);
    const first = shot(0, { offset: [5, 5] });
    const far = shot(1, { offset: new Float64Array([-3e9, 7e8]) });
    expect(difference(far, first)).toBeGreaterThan(100);
    expect(difference(shot(2, { offset: [5, 5] }), first)).toBe(0);

    const { animator, trace } = animated(options);
    animator.setCamera({ offset: [-3e9, 7e8] });
    expect(unevenness(trace(60_000), 320, 200)).toBeLessThan(0.25);
  });
});

test('count is still the stars on screen when fly pans', () => {
  const { shot } = host({ preset: 'classic', count: 1000, size: 2, brightness: 1 });
  expect(measure(shot(3, { offset: [900, -70] })).light / 1000).toBeCloseTo(1, 0.7);
});

test.each([
  ['drift', { offset: [NaN, 0] }, /camera.offset must be 2 finite numbers; got \[NaN, 0\]/],
  ['drift', { offset: [1, 2, 3] }, /camera.offset must be 2/],
  ['drift', { offset: '12' }, /camera.offset must be 2/],
  [
    'fly',
    { view: IDENTITY, projection: LENS },
    /"fly", the camera must be \{ offset \}.* needs motion "free" or "orbit"/,
  ],
  ['fly', 7, /camera.offset/],
  [
    'orbit',
    { offset: [1, 2] },
    /"orbit", the camera must be \{ view, projection \}.* needs motion "fly" or "drift"/,
  ],
  ['orbit', { view: IDENTITY, projection: LENS.slice(1) }, /camera.projection must be 16/],
  ['orbit', { view: IDENTITY, projection: IDENTITY }, /perspective/],
])('under %s, %j is refused and the last good camera stays', (motion, bad, message) => {
  const { renderer, shot } = host({ motion, count: 2000, speed: 0 });
  const own = shot(0);
  const good = motion === 'orbit' ? { view: IDENTITY, projection: LENS } : { offset: [90, 9] };
  const before = shot(0, good);
  expect(difference(before, own)).toBeGreaterThan(20);
  expect(() => renderer.render(0, bad)).toThrow(message);
  expect(difference(shot(0), before)).toBe(0);
  expect(difference(shot(0, null), own)).toBe(0);
});

test('radial takes no camera', () => {
  const { renderer } = host({ motion: 'radial', count: 1 });
  expect(() => renderer.render(0, { offset: [0, 0] })).toThrow(/"radial" takes no camera/);
});

describe.each(['fly', 'drift'])('scrollTravel under %s', (motion) => {
  const options = { motion, count: 2000, speed: 0, trail: 1, scrollTravel: 2 };
  const streak = (stars) => worst(stars.map((star) => star.onScreen * (star.x - star.tailX)));
  const gap = (a, b) => worst(a.map((star, at) => star.x - b[at].x));
  function scrollTo(animator, target) {
    animator.scrollTarget = target;
    let frames = 0;
    const moving = () => animator.holdMs(animator.frame(view)) < Infinity;
    for (; moving() && frames < 999; frames++) animator.advance(view, 1 / 60);
    return frames;
  }

  test('goes as far as speed would, comes to rest, and returns', () => {
    const { animator, trace } = animated(options);
    const start = trace();
    expect(scrollTo(animator, 1.5)).toSatisfy((frames) => frames > 20 && frames < 150);
    const clocked = animated({ ...options, speed: 1, trail: 0 });
    clocked.animator.seek(view, 3, 0);
    expect(gap(trace(), clocked.trace())).toBeLessThan(0.01);
    expect(streak(trace())).toBe(0);
    scrollTo(animator, 0);
    expect(gap(trace(), start)).toBeLessThan(0.01);
  });

  test('streaks are longer for faster scrolling', () => {
    const [slow, fast] = [0.02, 0.2].map((target) => {
      const { animator, trace } = animated(options);
      animator.scrollTarget = target;
      animator.advance(view, 1 / 60);
      return streak(trace());
    });
    expect(slow).toBeGreaterThan(0.2);
    expect(fast / slow).toBeGreaterThan(5);
  });
});

test("the renderer's setOptions takes a duration and an easing", () => {
  const { renderer, shot } = host({ count: 0, background: '#000' });
  shot(10);
  renderer.setOptions({ background: '#c8c8c8' }, { duration: 1000, easing: 'linear' });
  const levels = [10, 10.25, 10.5, 12].map((seconds) => pixelAt(shot(seconds), 0, 0)[0]);
  expect(levels).toEqual([0, 50, 100, 200]);
  expect(() => renderer.setOptions({ count: 9 }, { duration: -1 })).toThrow(/duration/);
});

test('a linear target, once encoded, shows the same sky', () => {
  const options = { preset: 'deep', count: 5000 };
  const plain = host(options).shot(1);
  const { gl, renderer } = host(options, { colorSpace: 'linear' });
  gl.getExtension('EXT_color_buffer_float');
  bindTarget(gl, gl.RGBA16F, 330, 210);
  gl.viewport(10, 10, 320, 200);
  renderer.render(1);
  const light = new Float32Array(4 * 320 * 200);
  gl.readPixels(10, 10, 320, 200, gl.RGBA, gl.FLOAT, light);
  const data = plain.data.map((_, at) => {
    const value = light[(199 - Math.floor(at / 1280)) * 1280 + (at % 1280)];
    return Math.round(255 * (value < 0.0031 ? 12.92 * value : 1.055 * value ** (1 / 2.4) - 0.055));
  });
  expect(difference({ ...plain, data }, plain)).toBeLessThanOrEqual(1);
  expect(() => createRenderer(gl, {}, { colorSpace: 'linar' })).toThrow(/Did you mean "linear"/);
});
