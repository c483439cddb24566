import { describe, expect, test } from 'vitest';
import { Animator } from '../../src/engine/animator.js';
import '../../src/entries/jump.js';
import '../../src/entries/avoid.js';
import { Clock } from '../../src/engine/clock.js';
import { Governor } from '../../src/engine/governor.js';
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

describe('the governor', () => {
  /** A display that shows each frame on the first tick after its work is done. */
  function simulate({
    tickMs = 1000 / 60,
    periodMs = 0,
    costMs,
    pixelsMs = 0,
    fixedMs = 0,
    pageMs = () => 0,
  }) {
    const governor = new Governor();
    const log = [];
    for (let now = 0; now < 180_000;) {
      const { starShare, pixelShare } = governor;
      const quality = starShare * pixelShare;
      // The first ticks prepare the stars, and draw nothing.
      const work = Math.max(
        governor.probing || log.length < 2
          ? 0
          : costMs(now) * quality + pixelsMs * pixelShare + fixedMs,
        pageMs(now),
        periodMs,
        1,
      );
      const interval = Math.ceil(work / tickMs - 1e-6) * tickMs;
      log.push({ now, quality, starShare, pixelShare, interval, probing: governor.probing });
      governor.observe(interval, periodMs);
      now += interval;
    }
    return log;
  }
  const after = (log, ms) => log.filter(({ now }) => now > ms);

  test.each([25, 60, 300])(
    'frames of %i ms are brought to time within 3 s, and it settles',
    (cost) => {
      const log = simulate({ costMs: () => cost });
      expect(after(log, 3000)[0].interval).toBeLessThan(17);
      const falls = after(log, 3000).filter(
        ({ quality }, at, all) => quality < all[at - 1]?.quality,
      );
      expect(falls.length).toBeLessThanOrEqual(1);
      expect(new Set(after(log, 60_000).map(({ quality }) => quality)).size).toBe(1);
      expect(log.at(-1).quality * cost).toBeGreaterThan(4);
    },
  );

  test.each([
    ['a 30 Hz display', { tickMs: 1000 / 30, costMs: () => 25 }],
    ['an fpsLimit', { periodMs: 100, costMs: () => 60 }],
    ['a page that is slow by itself', { costMs: () => 5, pageMs: () => 45 }],
    ['a rare hitch', { costMs: (now) => (now % 2000 < 17 ? 200 : 5) }],
  ])('%s is not taken for overload', (_, machine) => {
    const log = simulate(machine);
    expect(log.every(({ quality }) => quality === 1)).toBe(true);
    expect(log.filter(({ probing }) => probing).length).toBeLessThanOrEqual(25);
  });

  test('a 30 Hz display that keeps up never probes, and one that slows to it probes once', () => {
    const probes = (machine) => simulate(machine).filter(({ probing }) => probing).length;
    expect(probes({ tickMs: 1000 / 30, costMs: () => 25 })).toBe(0);
    expect(probes({ costMs: () => 5, pageMs: (now) => (now > 9000 ? 33 : 0) })).toBe(5);
  });

  test('real overload on a 30 Hz display is shed', () => {
    expect(simulate({ tickMs: 1000 / 30, costMs: () => 100 }).at(-1).interval).toBeLessThan(34);
  });

  test('it sheds stars where stars cost, and keeps every pixel', () => {
    const last = simulate({ costMs: () => 90 }).at(-1);
    expect(last.interval).toBeLessThan(17);
    expect(last.pixelShare).toBe(1);
  });

  test('it sheds pixels where pixels cost, and gives the stars back', () => {
    const last = simulate({ costMs: () => 1, pixelsMs: 55 }).at(-1);
    expect(last.interval).toBeLessThan(17);
    expect(last.starShare).toBe(1);
  });

  test('where nothing helps, it keeps the whole picture and stops trying', () => {
    const log = after(simulate({ costMs: () => 1, fixedMs: 70 }), 6000);
    expect(log.every(({ quality, probing }) => quality === 1 && !probing)).toBe(true);
  });

  test('a busy start does not excuse slow frames for good', () => {
    const log = simulate({ costMs: () => 45, pageMs: (now) => (now < 1000 ? 45 : 0) });
    expect(after(log, 6000)[0].interval).toBeLessThan(17);
  });

  test('it recovers in full after a passing load', () => {
    const log = simulate({ costMs: (now) => (now < 4000 ? 80 : 5) });
    expect(after(log, 3000)[0].quality).toBeLessThan(0.3);
    expect(log.at(-1).quality).toBe(1);
  });
});
