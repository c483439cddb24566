import { describe, expect, test } from 'vitest';
import { Animator } from '../../src/engine/animator.js';
import '../../src/entries/jump.js';
import '../../src/entries/avoid.js';
import { Clock } from '../../src/engine/clock.js';
import { buildScene } from '../../src/sky/scene.js';
import { Transition } from '../../src/engine/transition.js';
import { resolveOptions } from '../../src/options/resolve.js';

const scene = (options) => buildScene(resolveOptions(options));
const view = { width: 800, height: 600, skyHeight: 600, pixelRatio: 1 };

function stepsAt(hertz, seconds, fpsLimit = 0) {
  const clock = new Clock();
  const jittered = (tick) => (1000 * tick) / hertz + (tick % 2) * 0.4;
  const ticks = Array.from({ length: hertz * seconds + 1 }, (_, tick) => jittered(tick));
  return ticks.flatMap((now) => clock.tick(now, fpsLimit && 1000 / fpsLimit) ?? []);
}

describe('the clock', () => {
  test.each([30, 60, 144])('at %i Hz, an eased change of speed travels the same', (hertz) => {
    const animator = new Animator(scene({ speed: 1 }));
    animator.setScene(scene({ speed: 9 }), { seconds: 1 });
    for (const { motionMs } of stepsAt(hertz, 2)) animator.advance(view, motionMs / 1000);
    expect(animator.frame(view).travel).toBeCloseTo(5 + 9, 2);
  });

  test('an ease that begins among skipped frames starts from its beginning, and no motion is lost', () => {
    const clock = new Clock();
    const steps = [0, 50, 100, 150].map((now) => clock.tick(now, 0, 250));
    expect(steps.slice(1)).toEqual([undefined, undefined, undefined]);
    expect(clock.tick(200, 0, 0)).toMatchObject({ motionMs: 200, easeMs: 50 });
    expect(clock.tick(280, 0, 0)).toMatchObject({ motionMs: 80, easeMs: 80 });
  });

  test('a ten-minute gap is one small step', () => {
    const clock = new Clock();
    clock.tick(0, 0);
    expect(clock.tick(600_000, 0).motionMs).toBeLessThan(50);
  });

  test.each([
    [60, 60],
    [60, 30],
    [60, 45],
    [144, 60],
    [60, 1],
  ])('a %i Hz display with fpsLimit %i draws that many, and loses no time', (hertz, limit) => {
    const steps = stepsAt(hertz, 10, limit);
    expect(Math.abs(steps.length - 1 - 10 * limit)).toBeLessThanOrEqual(1);
    expect(steps.reduce((total, step) => total + step.motionMs, 0)).toBeGreaterThan(9950);
  });
});

describe('transitions', () => {
  test('a second change starts from where the first had got to, and leaves other eases running', () => {
    const transition = new Transition(scene({ speed: 0, size: 2 }));
    transition.setScene(scene({ speed: 10, size: 4 }), 1);
    transition.advance(0.5);
    transition.setScene(scene({ speed: 0, size: 4 }), 1);
    expect(transition.look).toMatchObject({ speed: 5, size: 3 });
    transition.advance(0.5);
    expect(transition.look).toMatchObject({ speed: 1.875, size: 4 });
    transition.advance(0.5);
    expect([transition.look.speed, transition.settled]).toEqual([0, true]);
  });

  test.each([30, 60, 120, 240])(
    'a ramp that is set on each of %i frames a second lags by about the duration',
    (hertz) => {
      const ramp = (share) =>
        scene({
          background: `#${Math.round(255 * share)
            .toString(16)
            .padStart(2, '0')}0000`,
        });
      const transition = new Transition(ramp(0));
      transition.setCount(100_000, 0);
      for (let frame = 1; frame <= hertz; frame++) {
        transition.setScene(ramp(frame / hertz), 0.3);
        transition.setCount(100_000 * (1 - frame / hertz), 0.3);
        transition.advance(1 / hertz);
      }
      for (const lag of [1 - transition.look.background[0], transition.count.end / 100_000]) {
        expect(lag).toBeGreaterThan(0.2);
        expect(lag).toBeLessThan(0.33);
      }
    },
  );

  test('an easing shapes the way, and its overshoot stops at the limits', () => {
    const transition = new Transition(scene({ speed: 0, size: 9, background: '#000' }));
    transition.setScene(scene({ speed: 10, size: 1, background: '#f00' }), 1, [0, 1.5, 1]);
    transition.advance(0.25);
    expect(transition.look).toMatchObject({ speed: 7.5, size: 3 });
    transition.advance(0.25);
    expect(transition.look).toMatchObject({ speed: 15, size: 0.1, background: [1, 0, 0, 1] });
  });

  const jump = { seconds: 1, jump: true };

  test.each([0.3, 0.8])(
    'a second jump, %f of the way through the first, goes on from there',
    (share) => {
      const animator = new Animator(scene({}));
      animator.setScene(scene({ seed: 2 }), jump);
      animator.advance(view, share);
      const { speed } = animator.frame(view).look;
      expect(speed).toBeGreaterThan(2);
      animator.setScene(scene({ seed: 3, speed: 0.35 }), jump);
      expect(animator.frame(view).look.speed).toBeCloseTo(speed);
      animator.advance(view, 1);
      expect(animator.transitioning).toBe(false);
      expect(animator.frame(view)).toMatchObject({ layout: { seed: 3 }, look: scene({}).look });
    },
  );

  test.each([
    ['in a flash', {}, false, { background: [0.62, 0.76, 1, 1] }],
    ['with no flash behind text', { avoid: 'p' }, false, { background: [1, 0, 0, 1], trail: 3 }],
    [
      'in the dark under reduced motion',
      {},
      true,
      { background: [1, 0, 0, 1], brightness: 0, trail: 0 },
    ],
  ])('a jump swaps the sky %s', (_, options, reducedMotion, look) => {
    const animator = Object.assign(new Animator(scene({ background: '#000' })), { reducedMotion });
    animator.setScene(scene({ ...options, seed: 2, background: '#f00' }), jump);
    animator.advance(view, 0.5);
    expect(animator.frame(view).layout.seed).toBe(1);
    animator.advance(view, 0.1);
    expect(animator.frame(view)).toMatchObject({ layout: { seed: 2 }, look });
  });

  test('direction turns the short way', () => {
    const transition = new Transition(scene({ direction: 350 }));
    transition.setScene(scene({ direction: 10 }), 1);
    transition.advance(0.5);
    expect(transition.look.direction).toBe(360);
  });

  test('a new layout dissolves in, and the light of the skies always sums to one', () => {
    const animator = new Animator(scene({}));
    for (const seed of [2, 3]) {
      animator.setScene(scene({ seed }), { seconds: 1 });
      for (let step = 0; step < 20; step++) {
        const { look, others } = animator.frame(view);
        expect(others.reduce((sum, sky) => sum + sky.look.brightness, look.brightness)).toBeCloseTo(
          1,
        );
        animator.advance(view, 1 / 40);
      }
    }
    expect(
      animator
        .frame(view)
        .others.map(({ layout }) => layout.seed)
        .sort(),
    ).toEqual([1, 2]);
    animator.advance(view, 0.51);
    expect(animator.frame(view)).toMatchObject({ layout: { seed: 3 }, look: { brightness: 1 } });
    expect(animator.frame(view).others).toBeUndefined();
  });

  test('no star pops as the count rises, is cut short and falls', () => {
    const transition = new Transition(scene({}));
    transition.setCount(1000, 0);
    const light = () => {
      const { solid, end } = transition.count;
      return [2500, 4000, 6000].map((rank) =>
        Math.min(Math.max((end - rank) / (end - solid + 1e-3), 0), 1),
      );
    };
    const seen = [];
    for (const [count, frames] of [
      [9000, 40],
      [500, 61],
    ]) {
      transition.setCount(count, 1);
      for (let frame = 0; frame < frames; frame++) seen.push((transition.advance(1 / 60), light()));
    }
    const steps = seen
      .slice(1)
      .flatMap((lights, frame) => lights.map((now, star) => Math.abs(now - seen[frame][star])));
    expect(Math.max(...seen.flat())).toBeGreaterThan(0.9);
    expect(Math.max(...steps)).toBeLessThan(0.2);
    expect(transition.count).toEqual({ solid: 500, end: 500, target: 500 });
  });
});
