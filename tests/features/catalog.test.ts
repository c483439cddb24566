import * as THREE from 'three';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { cdp } from 'vitest/browser';
import { directionOf, lookAt, skyAbove } from '../../src/entries/catalog.js';
import { renderImage } from '../../src/entries/export.js';
import { createRenderer } from '../../src/entries/index.js';
import '../../src/entries/shader.js';
import { Starfield } from '../../src/entries/three.js';
import { readOption, writeValue } from '../../src/options/text.js';
import { addBox, becomes, entries } from '../support/fields.js';
import {
  decode,
  difference,
  measure,
  pictureOf,
  pixelAt,
  readPicture,
} from '../support/pictures.js';
import { distance, makeContext } from '../support/sky.js';

const DARK = { preset: 'planetarium', galaxy: 0, background: '#000' };
const [WIDTH, HEIGHT] = [240, 160];
const CENTRE = { x: WIDTH / 2, y: HEIGHT / 2 };
const BRIGHTENING = 'void style(inout Star star, float time) { star.light = 3.0; }';
const BETELGEUSE = { ra: 88.793, dec: 7.407 };
const RIGEL = { ra: 78.634, dec: -8.202 };

/** A catalog, from one object for each star. */
const catalogOf = (...stars) =>
  Object.fromEntries(
    ['ra', 'dec', 'magnitude', 'kelvin', 'parsecs'].map((name) => [
      name,
      Float64Array.from(stars, (star) => star[name] ?? NaN),
    ]),
  );
const lineOf = (...coordinates) => ({ type: 'LineString', coordinates });
const around = (picture, { x, y }, reach = 8, channel = 1) =>
  measure(picture, [x - reach, y - reach, x + reach, y + reach], channel);

function makeRenderer(options) {
  const gl = makeContext(WIDTH, HEIGHT);
  const sky = createRenderer(gl, { ...DARK, ...options });
  onTestFinished(() => sky.destroy());
  function draw(patch = {}, seconds = 0, camera) {
    sky.setOptions(patch);
    sky.render(seconds, camera);
    expect(sky.error).toBeNull();
    return readPicture(gl);
  }
  return { gl, sky, draw };
}

function seeded(seed) {
  return (min, max) => min + ((max - min) * (seed = (seed * 48271) % 2147483647)) / 2147483647;
}

describe('own stars', () => {
  test('project agrees with the drawn star to half a pixel, through any camera', () => {
    const { sky, draw } = makeRenderer();
    const random = seeded(7);
    for (let round = 0; round < 30; round++) {
      const aim = { ra: random(0, 359), dec: random(-80, 80) };
      const zoom = 2 ** random(-1, 4);
      const star = {
        ra: aim.ra - random(0, 8) / zoom,
        dec: aim.dec + random(-4, 4) / zoom,
        magnitude: random(3, 7) + 3.75 * Math.log10(zoom),
        parsecs: round % 2 ? NaN : random(1, 500),
      };
      sky.setStars(catalogOf(star));
      const center = [random(0.35, 0.65), random(0.35, 0.65)];
      const picture = draw({ ...lookAt(aim), roll: random(-180, 180), zoom, center });
      const place = sky.project(star);
      expect(place.visible).toBe(true);
      expect(distance(measure(picture), place)).toBeLessThan(0.5);
    }
  });

  test('with north up, east is to the left; Betelgeuse is red and Rigel blue', () => {
    const { sky, draw } = makeRenderer(lookAt({ ra: 84, dec: 0 }));
    sky.setStars(
      catalogOf(
        { ...BETELGEUSE, magnitude: 2, kelvin: 3600 },
        { ...RIGEL, magnitude: 2, kelvin: 12_000 },
      ),
    );
    const picture = draw();
    const redness = (place) =>
      around(picture, place, 8, 0).light / around(picture, place, 8, 2).light;
    expect(redness({ x: CENTRE.x - 12, y: CENTRE.y - 19 })).toBeGreaterThan(1.3);
    expect(redness({ x: CENTRE.x + 14, y: CENTRE.y + 21 })).toBeLessThan(0.85);
  });

  test('light follows magnitude, a bright star has a halo, and zooming brings out faint ones', () => {
    const { sky, draw } = makeRenderer();
    const lightOf = (magnitude, patch) => {
      sky.setStars(catalogOf({ ra: 0, dec: 0, magnitude }));
      return measure(draw({ zoom: 1, glow: 1, ...patch })).light;
    };
    expect(lightOf(6.5) / lightOf(7.5)).toBeCloseTo(2.5, 0);
    expect(lightOf(0)).toBeGreaterThan(3 * lightOf(0, { glow: 0 }));
    expect(lightOf(11)).toBeLessThan(0.02);
    expect(lightOf(11, { zoom: 16 })).toBeGreaterThan(0.3);
  });

  test('a star with a distance shifts and brightens as the camera flies, and one with none does not', () => {
    const { sky, draw } = makeRenderer({ speed: 0.01 });
    const [near, far] = [
      { ra: 10, dec: 0, magnitude: 7, parsecs: 10 },
      { ra: 350, dec: 0, magnitude: 7 },
    ];
    sky.setStars(catalogOf(near, far));
    const [before, after] = [0, 5].map((seconds) => {
      const picture = draw({}, seconds);
      return [near, far].map((star) => around(picture, sky.project(star)));
    });
    expect(after[1]).toEqual(before[1]);
    expect((CENTRE.x - after[0].x) / (CENTRE.x - before[0].x)).toBeCloseTo(2, 1);
    expect(after[0].light / before[0].light).toBeGreaterThan(3);
    expect(measure(draw({}, 12)).light).toBeCloseTo(after[1].light);
  });

  test("no star in view is culled, wherever a host's camera goes", () => {
    const { sky, draw } = makeRenderer({ brightness: 10, glow: 0 });
    const random = seeded(3);
    const points = Array.from({ length: 400 }, () => [0, 0, 0].map(() => random(-50, 50)));
    sky.setStars({ positions: points.flat() });
    const camera = new THREE.PerspectiveCamera(50, WIDTH / HEIGHT);
    let seen = 0;
    for (const reach of [0, 3, 10, 30, 90]) {
      camera.position.set(reach, random(-reach, reach), random(-reach, reach));
      camera.lookAt(random(-9, 9), random(-9, 9), random(-9, 9));
      camera.updateMatrixWorld();
      const [view, projection] = [camera.matrixWorldInverse, camera.projectionMatrix];
      const picture = draw({}, 0, { view: view.elements, projection: projection.elements });
      for (const point of points) {
        const place = sky.project(point);
        const clip = new THREE.Vector3(...point).project(camera);
        expect(place.visible).toBe(Math.max(...clip.toArray().map(Math.abs)) <= 1);
        if (!place.visible) continue;
        expect(place.x).toBeCloseTo(((1 + clip.x) * WIDTH) / 2, 2);
        expect(around(picture, place, 2).light).toBeGreaterThan(0.3);
        seen++;
      }
    }
    expect(seen).toBeGreaterThan(300);
  });

  test("colors are the caller's, the arrays stay theirs, and null frees the stars", () => {
    const { gl, sky, draw } = makeRenderer();
    const stars = {
      positions: new Float32Array([0, 0, -9]),
      colors: new Float32Array([0, 1, 0.5]),
    };
    sky.setStars(stars);
    stars.positions.fill(NaN);
    const picture = draw();
    const [red, green, blue] = [0, 1, 2].map(
      (channel) => around(picture, CENTRE, 8, channel).light,
    );
    expect([red, blue / green]).toEqual([0, expect.closeTo(0.5, 1)]);
    expect(sky.pick([CENTRE.x, CENTRE.y])).toBe(0);
    const buffer = gl.getParameter(gl.ARRAY_BUFFER_BINDING);
    expect(gl.getBufferParameter(gl.ARRAY_BUFFER, gl.BUFFER_SIZE)).toBe(20);
    sky.setStars(null);
    expect(measure(draw()).light).toBe(0);
    expect(gl.isBuffer(buffer)).toBe(false);
    expect(sky.pick([CENTRE.x, CENTRE.y])).toBe(-1);
  });

  test('null frees their main memory too', async () => {
    async function heldBytes() {
      await cdp().send('HeapProfiler.collectGarbage');
      return (await cdp().send('Runtime.getHeapUsage')).backingStorageSize;
    }
    const { sky, draw } = makeRenderer({ yaw: 180 });
    const count = 200_000;
    draw();
    const before = await heldBytes();
    sky.setStars({ ra: new Float32Array(count), dec: new Float32Array(count) });
    draw();
    expect((await heldBytes()) - before).toBeGreaterThan(20 * count);
    sky.setStars(null);
    draw();
    await expect.poll(async () => (await heldBytes()) - before).toBeLessThan(2 * count);
  });

  test.each([
    ['at rest', {}, 0],
    ['twinkling and bright', { twinkle: 1, brightness: 3, size: 3 }, 2],
    ['brightened by a shader', { shader: BRIGHTENING }, 0],
    ['after a flight towards them', { speed: 0.01 }, 8],
  ])('a dense crowd is as its stars are apart, %s', (_, options, seconds) => {
    const { sky, draw } = makeRenderer({ zoom: 8, glow: 0, ...options });
    const random = seeded(11);
    const stars = Array.from({ length: 1200 }, (_, star) => ({
      // A grid keeps them apart, and all of it lies in one cell.
      ra: ((star % 40) - 20) * 0.17,
      dec: (Math.floor(star / 40) - 15) * 0.17,
      magnitude: random(10.5, 17),
      kelvin: random(3000, 12_000),
      parsecs: 20,
    }));
    // A third of them is too few for the faint ones to have their own draw call.
    const thirds = [0, 1, 2].map((third) => {
      sky.setStars(catalogOf(...stars.filter((_, star) => star % 3 === third)));
      return draw({}, seconds);
    });
    sky.setStars(catalogOf(...stars));
    const whole = draw({}, seconds);
    const sumAt = (at) => thirds.reduce((sum, { data }) => sum + data[at], 0);
    const data = whole.data.map((level, at) => (at % 4 === 3 ? level : Math.min(sumAt(at), 255)));
    const summed = { ...whole, data };
    expect(measure(whole).light / measure(summed).light).toBeCloseTo(1, 2);
    // A star on the edge of being rounded away is three levels bright.
    expect(difference(whole, summed)).toBeLessThanOrEqual(3);
  });

  test('a faint star gains its halo as the camera comes near', () => {
    const { sky, draw } = makeRenderer({ speed: 0.01 });
    sky.setStars(catalogOf({ ra: 0, dec: 0, magnitude: 8, parsecs: 10 }));
    const withHalo = measure(draw({ glow: 1 }, 9.7)).light;
    expect(withHalo).toBeGreaterThan(2 * measure(draw({ glow: 0 }, 9.7)).light);
  });

  test('a renderer with no stars projects through the camera of its last render', () => {
    const { sky, draw } = makeRenderer({ preset: 'voyage', count: 0, nebula: 0 });
    draw();
    expect(distance(sky.project({ ra: 0, dec: 0 }), CENTRE)).toBeLessThan(0.01);
  });

  test('they join the invented stars, and are drawn under free alone', async () => {
    const { sky, draw } = makeRenderer({ count: 300 });
    const invented = measure(draw()).light;
    sky.setStars(catalogOf({ ra: 0, dec: 0, magnitude: 0 }));
    expect(measure(draw()).light - invented).toBeGreaterThan(30);
    // `setStars` checks the motion once the caller's code has run.
    await Promise.resolve();
    expect(measure(draw({ motion: 'fly', count: 0 })).light).toBe(0);
    expect(sky.project({ ra: 0, dec: 0 }).visible).toBe(false);
  });

  test('a crowd in one direction is all drawn, and its last star can be picked', () => {
    const { sky, draw } = makeRenderer({ zoom: 16 });
    const count = 40_000;
    const dec = new Float32Array(count).map((_, star) => (star === count - 1 ? 1 : star ? 0 : -1));
    sky.setStars({ ra: new Float32Array(count), dec, magnitude: new Float32Array(count).fill(10) });
    const picture = draw();
    const [first, last] = [-1, 1].map((dec) => sky.project({ ra: 0, dec }));
    for (const place of [first, last]) expect(around(picture, place).light).toBeGreaterThan(0.5);
    expect(sky.pick([last.x, last.y])).toBe(count - 1);
  });

  test('every uniform is set, and a steady frame uploads nothing and never waits', () => {
    const { gl, sky, draw } = makeRenderer({
      zenith: [0, 45],
      twinkle: 1,
      loop: 4,
      trail: 1,
      sway: 1,
    });
    const unset = new Map();
    const locate = gl.getUniformLocation.bind(gl);
    gl.getUniformLocation = (program, name) =>
      [...unset.set(locate(program, name), name).keys()].at(-1);
    for (const name in gl) {
      if (!/^uniform(\d|Matrix)/.test(name)) continue;
      const set = gl[name].bind(gl);
      gl[name] = (location, ...values) => (unset.delete(location), set(location, ...values));
    }
    sky.setStars(catalogOf({ ra: 0, dec: 0, magnitude: 0 }));
    sky.setLines(lineOf([0, 0], [9, 9]));
    const first = draw({}, 1);
    expect([...unset.values()]).toEqual([]);
    const spies = ['getError', 'bufferData', 'bufferSubData'].map((name) => vi.spyOn(gl, name));
    expect(difference(draw({}, 1.3), first)).toBeGreaterThan(5);
    expect(difference(draw({}, 5), first)).toBeLessThanOrEqual(1);
    for (const spy of spies) expect(spy).not.toHaveBeenCalled();
  });
});

test('pick gives the star that is meant', () => {
  const { sky, draw } = makeRenderer();
  const stars = [
    { ra: 0, dec: 0, magnitude: 0 },
    { ra: 3, dec: 0, magnitude: 6 },
    { ra: 1.5, dec: 0, magnitude: 14 },
    { ra: 180, dec: 0, magnitude: -1 },
    { ra: 0, dec: -20, magnitude: 1 },
  ];
  sky.setStars(catalogOf(...stars));
  draw();
  const pickAt = (place) => sky.pick([sky.project(place).x, sky.project(place).y]);
  // The third is too faint to see, so its place means the brighter of its neighbours.
  expect([0, 1, 2, 4].map((star) => pickAt(stars[star]))).toEqual([0, 1, 0, 4]);
  expect(pickAt({ ra: 20, dec: 10 })).toBe(-1);
  draw({ zenith: [0, 80] });
  expect(pickAt(stars[4])).toBe(-1);
});

describe('lines', () => {
  test.each([
    ['0 h', [350, -5], [12, 8], { ra: 0, dec: 0 }],
    ['180°, as GeoJSON writes it', [170, 40], [-165, 44], { ra: 180, dec: 42 }],
    ['the pole', [20, 75], [200, 80], { ra: 70, dec: 90 }],
  ])('one across %s is straight, even and about a pixel wide', (_, from, to, aim) => {
    const { sky, draw } = makeRenderer(lookAt(aim));
    sky.setLines({ type: 'Feature', geometry: lineOf(from, to) });
    const picture = draw();
    const [a, b] = [from, to].map(([ra, dec]) => sky.project({ ra, dec }));
    const whole = measure(picture);
    expect(distance(whole, { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 })).toBeLessThan(0.5);
    expect(whole.spread / distance(a, b)).toBeCloseTo(Math.sqrt(1 / 12), 2);
    expect(whole.light / distance(a, b)).toBeCloseTo(0.21, 1);
  });

  test('one that runs behind the camera goes to the edge, and one wholly behind is not drawn', () => {
    const { sky, draw } = makeRenderer();
    sky.setLines(lineOf([0, 0], [150, 0]));
    const picture = draw();
    for (const left of [0, 50, 100])
      expect(measure(picture, [left, 0, left + 10, HEIGHT]).light).toBeCloseTo(2.1, 0);
    expect(measure(picture, [CENTRE.x + 1, 0, WIDTH, HEIGHT]).light).toBe(0);
    sky.setLines(lineOf([170, 0], [190, 5]));
    expect(measure(draw()).light).toBe(0);
  });

  test.each([0.5, 1, 5])('one of width %d has that much of its colour', (width) => {
    const { sky, draw } = makeRenderer({ roll: 10 });
    sky.setLines(lineOf([-20, 0], [20, 0]), { color: 'rgb(0 255 128 / 0.8)', width });
    const picture = draw();
    const length = distance(...[-20, 20].map((ra) => sky.project({ ra, dec: 0 })));
    const [red, green, blue] = [0, 1, 2].map(
      (channel) => around(picture, CENTRE, 70, channel).light / length / width,
    );
    expect([red, green, blue]).toEqual([0, expect.closeTo(0.8, 1), expect.closeTo(0.4, 1)]);
    if (width > 2) expect(pixelAt(picture, CENTRE.x, CENTRE.y + 1)).toEqual([0, 204, 102, 255]);
  });

  test('all of a long polygon is drawn, until null', () => {
    const { sky, draw } = makeRenderer({ pitch: 90 });
    const ring = Array.from({ length: 181 }, (_, at) => [2 * at, 70]);
    sky.setLines({
      type: 'GeometryCollection',
      geometries: [{ type: 'MultiPolygon', coordinates: [[ring]] }],
    });
    expect(distance(measure(draw()), CENTRE)).toBeLessThan(0.5);
    sky.setLines(null);
    expect(measure(draw()).light).toBe(0);
  });
});

describe('the real sky', () => {
  const glowAt = (ra, dec) =>
    measure(makeRenderer({ galaxy: 1, zoom: 2.5, ...lookAt({ ra, dec }) }).draw()).mean;

  test('the Milky Way runs through Cygnus and Crux, with its bulge in Sagittarius', () => {
    const [sagittarius, cygnus, crux, auriga] = [
      [267, -29],
      [305, 40],
      [187, -62],
      [86, 29],
    ].map((place) => glowAt(...place));
    // The galactic poles, and the place 45° from the plane in Pegasus.
    const offPlane = Math.max(glowAt(193, 27), glowAt(13, -27), glowAt(350, 12));
    expect(Math.min(cygnus, crux, auriga)).toBeGreaterThan(5 * offPlane);
    expect(sagittarius).toBeGreaterThan(1.5 * Math.max(cygnus, crux, auriga));
  });

  test('nothing shows below the horizon, which is level', () => {
    const observer = { latitude: -30, longitude: 20, date: '2030-06-01T22:00Z', azimuth: 75 };
    const { sky, draw } = makeRenderer({ count: 20_000, galaxy: 1, background: '#012' });
    const view = skyAbove({ ...observer, altitude: 10 });
    const [open, hidden] = [{ ...view, zenith: null }, view].map((patch) => draw(patch));
    const { yaw, pitch } = skyAbove({ ...observer, altitude: -1 });
    const below = sky.project({ ra: -yaw, dec: pitch });
    expect(below).toMatchObject({ x: expect.closeTo(CENTRE.x, 1), visible: false });
    const [above, under] = [
      [0, 0, WIDTH, below.y - 5],
      [0, Math.round(below.y), WIDTH, HEIGHT],
    ];
    expect(measure(hidden, above, 0).light).toBe(measure(open, above, 0).light);
    expect(measure(open, under, 0).light).toBeGreaterThan(50);
    expect(measure(hidden, under, 0).light).toBe(0);
    expect(pixelAt(hidden, 5, HEIGHT - 1)).toEqual([0, 0x11, 0x22, 255]);
  });

  test('zenith reads as people type it', () => {
    const typed = [
      writeValue([83.5, -5.25]),
      '83.5,-5.25',
      '[83.5 -5.25]',
      '83,5; −5,25',
      '83.5°, -5.25°',
    ];
    for (const text of typed) expect(readOption('zenith', text)).toEqual({ zenith: [83.5, -5.25] });
    expect(readOption('zenith', 'None')).toEqual({ zenith: 'none' });
    for (const text of ['10', '10,', '10, 91', '1 2 3', 'up there'])
      expect(() => readOption('zenith', text)).toThrow('zenith must be [ra, dec]');
  });
});

const BAD_INPUT = [
  ['setStars', undefined, 'stars must be a catalog'],
  ['setStars', [1, 2, 3], 'stars must be a catalog'],
  ['setStars', { positions: [1, 2, 3, 4] }, 'positions must have 6 numbers; got 4'],
  ['setStars', { positions: [1, NaN, 3] }, /positions\[1\] must be .* got NaN/],
  ['setStars', { positions: [1, null, 3] }, /positions\[1\] must be .* got null/],
  ['setStars', { positions: [1, 2, 3], magnitudes: [NaN] }, 'magnitudes[0] must be'],
  [
    'setStars',
    { positions: [1, 2, 3], colors: [255, 0, 0] },
    'colors[0] must be a number from 0 to 1',
  ],
  ['setStars', { positions: [1, 2, 3], colors: [1] }, 'colors must have 3 numbers'],
  ['setStars', { ra: [1, 2], dec: [1] }, 'dec must have 2 numbers; got 1'],
  ['setStars', { ra: [NaN], dec: [1] }, 'ra[0] must be'],
  ['setStars', { ra: [1], dec: [95] }, 'dec[0] must be a number from -90 to 90'],
  ['setStars', { ra: [1], dec: [1], parsecs: [-1] }, 'parsecs[0] must be'],
  ['setStars', { ra: new Uint8Array(5_000_001) }, 'from 0 to 5,000,000'],
  ['setLines', '{}', 'lines must be GeoJSON'],
  ['setLines', { type: 'Point', coordinates: [1, 2] }, 'got "Point"'],
  ['setLines', { type: 'LineString', coordinates: [1, 2] }, 'A line must be a list of [ra, dec]'],
  ['setLines', lineOf([0, 0], [5, NaN]), 'dec must be'],
  ['project', { ra: 5 }, 'dec must be'],
  ['project', [1, 2], 'must be 3 finite numbers'],
  ['pick', [1, NaN], 'must be 2 finite numbers'],
];

test('bad input is refused with its cause, and the last picture stays', () => {
  const { sky, draw } = makeRenderer();
  sky.setStars(catalogOf({ ra: 0, dec: 0, magnitude: 3 }));
  sky.setLines(lineOf([5, 0], [9, 9]));
  const before = draw();
  for (const [method, input, message] of BAD_INPUT)
    expect(() => sky[method](input)).toThrow(message);
  const styled = (style) => () => sky.setLines(lineOf([0, 0], [5, 5]), style);
  expect(styled({ color: 'bleu' })).toThrow('color must be a CSS colour');
  expect(styled({ width: -1 })).toThrow('width must be a number from 0 to 20');
  expect(styled({ colour: 'red' })).toThrow('Did you mean "color"?');
  expect(difference(draw(), before)).toBe(0);
  expect(sky.pick([CENTRE.x, CENTRE.y])).toBe(0);
});

describe.each(entries)('a field $name', ({ create, counts, lose, restore }) => {
  test('draws, projects, picks, rests, and comes back after a lost context', async () => {
    const field = create(addBox(WIDTH, HEIGHT), { ...DARK, ...lookAt(RIGEL) });
    field.setStars(catalogOf({ ra: 0, dec: 0 }, { ...BETELGEUSE, magnitude: 3 }));
    const miss = async () => distance(measure(await pictureOf(field)), field.project(BETELGEUSE));
    await expect.poll(miss).toBeLessThan(0.5);
    field.setOptions({ roll: 30, zoom: 1.3 }, { duration: 100 });
    await field.finished;
    await expect.poll(miss).toBeLessThan(0.5);
    const { x, y } = field.project(BETELGEUSE);
    expect(field.pick([x + 3, y])).toBe(1);

    field.setLines(lineOf([80, 0], [70, -9]));
    const before = await pictureOf(field);
    await becomes(field, 'idle');
    async function drawsInTicks() {
      const { draws } = await counts();
      for (let tick = 0; tick < 8; tick++) await new Promise(requestAnimationFrame);
      return (await counts()).draws - draws;
    }
    await expect.poll(drawsInTicks).toBe(0);
    await lose();
    await becomes(field, 'lost');
    await restore();
    await becomes(field, 'idle');
    expect(difference(await pictureOf(field), before)).toBe(0);
  });

  test('says when its motion cannot draw stars or lines, unless that is mended at once', async () => {
    const field = create(addBox(WIDTH, HEIGHT), { count: 0 });
    const errors = [];
    field.on('error', (error) => errors.push(error.message));
    field.setStars({ positions: [0, 0, -5] });
    field.setLines(lineOf([0, 0], [5, 5]));
    const advice = 'draws nothing under motion "fly". Use motion "free", or preset "planetarium".';
    await expect.poll(() => errors).toEqual([`setStars() ${advice}`, `setLines() ${advice}`]);
    field.setStars({ positions: [0, 0, -5] });
    field.setOptions(DARK);
    await expect.poll(() => field.project([0, 0, -5]).visible).toBe(true);
    expect(errors).toHaveLength(2);
  });

  test('flies by itself with no invented star', async () => {
    const field = create(addBox(WIDTH, HEIGHT), { ...DARK, speed: 0.05 });
    field.setStars({ positions: [10, 0, -50] });
    await expect.poll(() => field.project([10, 0, -50]).x).toBeGreaterThan(CENTRE.x + 31);
  });
});

test("in three.js, a star is where the scene's camera sees its position", () => {
  const renderer = new THREE.WebGLRenderer({ context: makeContext(WIDTH, HEIGHT) });
  renderer.setSize(WIDTH, HEIGHT, false);
  const sky = new Starfield(DARK);
  onTestFinished(() => sky.dispose());
  sky.setStars({ positions: [3, 2, -10] });
  const camera = new THREE.PerspectiveCamera(50, WIDTH / HEIGHT);
  camera.position.set(1, -1, 2);
  renderer.render(new THREE.Scene().add(sky), camera);
  const clip = new THREE.Vector3(3, 2, -10).project(camera);
  const expected = { x: ((1 + clip.x) * WIDTH) / 2, y: ((1 - clip.y) * HEIGHT) / 2 };
  expect(distance(measure(readPicture(renderer.getContext())), expected)).toBeLessThan(0.5);
  expect(distance(sky.project([3, 2, -10]), expected)).toBeLessThan(0.01);
});

test('renderImage draws stars and lines across its tiles', async () => {
  const [width, height] = [2400, 200];
  const focal = 0.75 * Math.sqrt(width * height);
  const stars = [-60, -1, 60].map((ra) => ({ ra, dec: 2, magnitude: 3 }));
  const settings = {
    width,
    height,
    stars: catalogOf(...stars),
    lines: lineOf([-70, -2], [70, -2]),
    lineStyle: { width: 2 },
  };
  const picture = await decode(await renderImage(DARK, settings));
  for (const star of stars) {
    const [x, y, z] = directionOf(star);
    const place = { x: width / 2 - (focal * x) / z, y: height / 2 + (focal * y) / z };
    expect(distance(around(picture, place), place)).toBeLessThan(0.5);
  }
  expect(measure(picture, [0, height / 2, width, height]).light / width).toBeCloseTo(0.42, 1);
  await expect(renderImage(DARK, { stars: { positions: [1] } })).rejects.toThrow('positions must');
  await expect(renderImage({}, settings)).rejects.toThrow('draws nothing under motion "fly"');
});
