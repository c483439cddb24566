import { Observer, RotateVector, Rotation_HOR_EQJ, Vector, MakeTime } from 'astronomy-engine';
import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { directionOf, lookAt, skyAbove } from '../../src/features/catalog/astronomy.js';
import { axesOf, seenBy } from '../../src/sky/lens.js';

const DEGREE = Math.PI / 180;
const degreesBetween = (a, b) =>
  (2 * Math.asin(Math.hypot(...a.map((part, at) => part - b[at])) / 2)) / DEGREE;
/** Evenly spread, to a thousandth, with both ends among the first to be tried. */
const between = (min, max) =>
  fc.integer({ min: min * 1000, max: max * 1000 }).map((value) => value / 1000);
const london = { latitude: 51.5, longitude: -0.1, date: '2030-01-31T21:00Z' };

afterEach(() => vi.useRealTimers());

test.each([
  [0, 0, [0, 0, -1]],
  [90, 0, [-1, 0, 0]],
  [123, 90, [0, 1, 0]],
])('right ascension %d and declination %d lie along %j', (ra, dec, direction) => {
  expect(degreesBetween(directionOf({ ra, dec }), direction)).toBeLessThan(1e-9);
});

test('lookAt centres the place, with north up and east to the left', () => {
  fc.assert(
    fc.property(between(-360, 360), between(-89, 89), (ra, dec) => {
      const aim = lookAt({ ra, dec });
      const seen = (place) => seenBy(axesOf(aim), directionOf(place));
      expect(Math.abs(aim.yaw)).toBeLessThanOrEqual(180);
      expect(degreesBetween(seen({ ra, dec }), [0, 0, -1])).toBeLessThan(1e-9);
      const [northX, northY] = seen({ ra, dec: dec + 1 });
      expect(northX).toBeCloseTo(0, 9);
      expect(northY).toBeGreaterThan(0);
      expect(seen({ ra: ra + 1, dec })[0]).toBeLessThan(0);
    }),
    { seed: 1 },
  );
});

test('skyAbove agrees with astronomy-engine to 0.01° from 1900 to 2100', () => {
  const observers = fc.record({
    latitude: between(-90, 90),
    longitude: between(-180, 180),
    date: fc.integer({ min: Date.UTC(1900, 0), max: Date.UTC(2101, 0) }),
    azimuth: between(0, 360),
    altitude: between(-90, 90),
  });
  const atThePole = { latitude: 90, longitude: 0, date: Date.UTC(2000, 0, 1, 12), azimuth: 40 };
  fc.assert(
    fc.property(observers, (observer) => {
      const { latitude, longitude, date, azimuth, altitude } = observer;
      const time = MakeTime(new Date(date));
      const rotation = Rotation_HOR_EQJ(time, new Observer(latitude, longitude, 0));
      // The reference's horizontal axes are north, west and up.
      const reference = (bearing, height) => {
        const [a, h] = [bearing * DEGREE, height * DEGREE];
        const local = [Math.cos(h) * Math.cos(a), -Math.cos(h) * Math.sin(a), Math.sin(h)];
        const { x, y, z } = RotateVector(rotation, new Vector(...local, time));
        return [-y, z, -x];
      };
      const { zenith, ...aim } = skyAbove(observer);
      const axes = axesOf(aim);
      const errors = [
        degreesBetween(seenBy(axes, reference(azimuth, altitude)), [0, 0, -1]),
        degreesBetween(seenBy(axes, reference(azimuth + 90, 0)), [1, 0, 0]),
        degreesBetween(directionOf({ ra: zenith[0], dec: zenith[1] }), reference(0, 90)),
      ];
      expect(Math.max(...errors)).toBeLessThan(0.01);
      expect(Math.max(...Object.values(aim).map(Math.abs))).toBeLessThanOrEqual(180);
    }),
    { seed: 2, numRuns: 500, examples: [[{ ...atThePole, altitude: 90 }]] },
  );
});

test('by default it is now, and the view faces the equator a little above the horizon', () => {
  vi.useFakeTimers({ now: Date.parse(london.date) });
  for (const [latitude, azimuth] of [
    [51.5, 180],
    [-33.9, 0],
  ]) {
    expect(skyAbove({ latitude, longitude: -0.1, date: null })).toEqual(
      skyAbove({ ...london, latitude, azimuth, altitude: 25 }),
    );
  }
});

test.each([
  new Date(Date.UTC(2030, 0, 31, 21)),
  Date.UTC(2030, 0, 31, 21),
  '2030-01-31T21:00:00.000Z',
  ' 2030-01-31 22:00 +01 ',
  '2030-02-01t02:30+0530',
  '2030-01-31T16:00:00-05:00',
])('the date %j is the same moment', (date) => {
  expect(skyAbove({ ...london, date })).toEqual(skyAbove(london));
});

test.each([
  '2030-01-31T21:00',
  '2030-01-31',
  '01/02/2030',
  '2030-02-30T21:00Z',
  '2030-01-31T25:00Z',
  '0500-01-31T21:00Z',
  new Date(NaN),
  NaN,
  true,
])('the date %j is refused, with an example of a good one', (date) => {
  expect(() => skyAbove({ ...london, date })).toThrow(/time and a zone such as "2030-/);
});

test('a wrong angle or name is an error that names it', () => {
  expect(() => lookAt({ ra: 10, dec: 91 })).toThrow(/^dec must be a number from -90 to 90/);
  expect(() => lookAt(undefined)).toThrow(/^ra must be/);
  expect(() => skyAbove({ longitude: 0 })).toThrow(/^latitude must be/);
  expect(() => skyAbove({ ...london, longitude: '3' })).toThrow(/^longitude must be/);
  expect(() => skyAbove({ ...london, azimuth: NaN })).toThrow(/^azimuth must be/);
  expect(() => skyAbove({ ...london, altitude: 120 })).toThrow(/^altitude must be/);
  expect(() => skyAbove({ ...london, azimut: 3 })).toThrow('Did you mean "azimuth"?');
});
