import { describe, expect, test } from 'vitest';
import { starBytesOf } from '../../src/bench/star-bytes.js';
import { takeCensus } from '../../src/bench/on-screen.js';
import { DISC_EDGE, viewpointOf } from '../../src/features/spiral/viewpoint.js';
import { LocalSky } from '../../src/renderer/local-sky.js';
import { withView } from '../../src/sky/frame.js';
import { axesOf } from '../../src/sky/lens.js';
import {
  difference,
  lightGrid,
  measure,
  readPicture,
  shareOfPixels,
  toldApart,
} from '../support/pictures.js';
import { probe } from '../support/probe.js';
import { makeSky, worst } from '../support/sky.js';

const [WIDTH, HEIGHT] = [240, 136];
const dive = { preset: 'spiral', count: 4000, pivot: [0.35, -0.42], background: '#000' };
const inside = { ...dive, distance: 0.001, pitch: 0, roll: 0 };
const mean = (values) => values.reduce((total, value) => total + value, 0) / values.length;
const gaps = (a, b) => a.map((level, at) => Math.abs(level - b[at]));

function show({ gl, painter }, frame) {
  painter.finish(frame);
  painter.clear(frame);
  painter.draw(frame);
  return readPicture(gl);
}

describe('the dive', () => {
  test.each([
    [1.5, -38],
    [0.7, -38],
    [0.1, -90],
    [0.03, -15],
    [0.001, 0],
  ])('at %f radii and a pitch of %i the picture holds about `count` stars', (distance, pitch) => {
    const sky = makeSky(WIDTH, HEIGHT);
    const { inView, sent } = takeCensus(sky.gl, sky.frame({ ...dive, distance, pitch }, 9));
    expect(inView / dive.count).toBeGreaterThan(0.65);
    expect(inView / dive.count).toBeLessThan(1.1);
    expect(sent / dive.count).toBeLessThan(2.6);
  });

  test('stars drawn cell by cell are those drawn by rank, and none is stored', () => {
    const sky = makeSky(WIDTH, HEIGHT);
    const pictureAt = (count) => sky.draw({ preset: 'spiral', count }, 4);
    // The stars around the galaxy take 82 of the count, and a round has 16,384.
    const [byRank, byCell] = [16_463, 16_468].map(pictureAt);
    expect(mean(gaps([...byRank.data], byCell.data))).toBeLessThan(0.3);
    expect(starBytesOf(sky.painter)).toBeLessThan(10_000);
  });

  test('there is no cut where one way of drawing gives way to another', () => {
    const sky = makeSky(WIDTH, HEIGHT);
    const changes = [
      ['distance', 0.1, 2.4, ({ near }) => near > 0],
      ['distance', 0.1, 2.4, ({ near }) => near === 1],
      ['distance', 0.001, 1, ({ inside }) => inside > 0],
      ['pitch', -38, -1, ({ grazing }) => grazing > 0],
    ];
    for (const [name, from, to, isPast] of changes) {
      let [low, high] = [from, to];
      const pastAt = (value) => isPast(viewpointOf(sky.frame({ ...dive, [name]: value }, 0)));
      expect(pastAt(low)).not.toBe(pastAt(high));
      while (high - low > 1e-5) {
        const middle = (low + high) / 2;
        if (pastAt(middle) === pastAt(low)) low = middle;
        else high = middle;
      }
      const [before, after] = [low, high].map((value) =>
        lightGrid(sky.draw({ ...dive, [name]: value }, 0), 8, 4),
      );
      expect(worst(gaps(before, after)), `${name} ${low}`).toBeLessThan(3);
    }
  });

  test('inside, the disc is a band, among stars that are like those of cruise', () => {
    const sky = makeSky(400, 300);
    for (const place of [{}, { yaw: 140 }, { pivot: [0, 0] }]) {
      const picture = sky.draw({ ...inside, zoom: 1, ...place }, 0);
      const [top, band] = [0, 130].map((y) => measure(picture, [0, y, 400, y + 40]).mean);
      expect(top).toBeLessThan(0.06);
      expect(band).toBeGreaterThan(2.5 * top);
    }
    const [near, cruise] = [{ ...inside, pitch: -90 }, { background: '#000' }].map((options) =>
      sky.draw({ ...options, count: 4000 }, 0),
    );
    const kinds = [
      toldApart,
      (picture) => shareOfPixels(picture, (r, g, b) => Math.max(r, g, b) > 200),
      (picture) => shareOfPixels(picture, (r, g, b) => r > b + 20),
      (picture) => shareOfPixels(picture, (r, g, b) => b > r + 20),
    ];
    for (const kind of kinds)
      expect(Math.abs(Math.log2(kind(near) / kind(cruise)))).toBeLessThan(1.2);
  });

  test('a step is the same picture whatever was drawn before it', () => {
    const sky = makeSky(WIDTH, HEIGHT);
    const first = sky.draw({ ...dive, distance: 0.02 }, 3);
    for (const distance of [20, 0.7, 0.001]) sky.draw({ ...dive, distance }, 8);
    expect(difference(sky.draw({ ...dive, distance: 0.02 }, 3), first)).toBe(0);
  });

  test('the pivot is at `center`, and turns with the arms', () => {
    const sky = makeSky(WIDTH, HEIGHT);
    const above = { ...dive, distance: 6, pitch: -90, roll: 0, pivot: [1, 0], center: [0.6, 0.5] };
    const radius = (1.2 * Math.sqrt(WIDTH * HEIGHT)) / 6;
    // At the preset's speed, 75 seconds are a quarter of a turn.
    for (const [seconds, x, y] of [
      [0, 0.6 * WIDTH - radius, HEIGHT / 2],
      [75, 0.6 * WIDTH, HEIGHT / 2 - radius],
    ]) {
      const core = measure(sky.draw(above, seconds), [x - 2, y - 2, x + 2, y + 2]);
      expect(core.mean).toBeGreaterThan(0.5);
    }
  });

  test.each([0.3, 0.002])("at %f radii a host's camera sees the same sky", (distance) => {
    const sky = makeSky(WIDTH, HEIGHT);
    const own = sky.frame({ ...dive, distance, pitch: -10 }, 0);
    const axes = axesOf(own.look);
    const eye = [0.35, 0, 0.42].map((part, at) => part + distance * axes[6 + at]);
    const column = (at) => [axes[at], axes[3 + at], axes[6 + at], 0];
    const moved = [0, 3, 6].map((at) => -3 * mean(eye.map((part, of) => part * axes[at + of])));
    const focal = 2.4 * Math.sqrt(WIDTH * HEIGHT);
    const projection = Object.assign(Array(16).fill(0), { 0: focal / WIDTH, 5: focal / HEIGHT });
    const view = [...[0, 1, 2].flatMap(column), ...moved, 1];
    const hosted = show(sky, { ...sky.frame(dive, 0), eye: { view, projection } });
    expect(difference(hosted, show(sky, own))).toBeLessThanOrEqual(2);
  });

  test("an export's tile has the whole picture's stars", () => {
    const sky = makeSky(WIDTH, HEIGHT);
    const frame = sky.frame(inside, 0);
    const whole = show(sky, frame);
    const tile = show(sky, withView(frame, { ...frame.view, tile: [0, 0, WIDTH / 2, HEIGHT] }));
    const left = ({ data }) => [...data.filter((_, at) => (at >> 2) % WIDTH < WIDTH / 2)];
    expect(worst(gaps(left(whole), left(tile)))).toBeLessThanOrEqual(3);
  });

  test('from outside the disc, facing away, no stars are wasted on empty cells', () => {
    const edge = { ...inside, pivot: [DISC_EDGE, 0], yaw: 90, count: 50_000 };
    const sky = makeSky(WIDTH, HEIGHT);
    expect(takeCensus(sky.gl, sky.frame(edge, 0)).sent).toBeLessThan(edge.count);
    expect(toldApart(sky.draw(edge, 0))).toBeGreaterThan(10);
  });

  test('a low zoom leaves the stars around the galaxy evenly spread', () => {
    const sky = makeSky(800, 600);
    const picture = sky.draw({ ...dive, count: 20_000, distance: 100, zoom: 0.25, glow: 0 }, 0);
    const litIn = (left, top) =>
      shareOfPixels(
        {
          data: picture.data.filter((_, at) => within((at >> 2) % 800, (at >> 2) / 800, left, top)),
        },
        (r, g) => g > 40,
      );
    const within = (x, y, left, top) => x >= left && x < left + 200 && y >= top && y < top + 200;
    expect(litIn(300, 200) / mean([litIn(0, 0), litIn(600, 400)])).toBeLessThan(1.8);
  });

  test('the first frame has a draft of the map, which is then sharpened', () => {
    const sky = makeSky(640, 360);
    const frame = sky.frame(dive, 0);
    sky.painter.clear(frame);
    sky.painter.draw(frame);
    const [draft, sharp] = [readPicture(sky.gl), show(sky, frame)];
    expect(difference(draft, sharp)).toBeGreaterThan(10);
    expect(worst(gaps(lightGrid(draft, 8, 4), lightGrid(sharp, 8, 4)))).toBeLessThan(2);
  });
});

describe('clusters', () => {
  const clusters = { preset: 'clusters', clusters: 1, background: '#000' };

  test('with few stars, groups are still made of many points', () => {
    const picture = makeSky(960, 540).draw({ ...clusters, count: 1000 }, 5);
    expect(toldApart(picture)).toBeGreaterThan(1300);
  });

  test('in a short loop no group fades', () => {
    const sky = makeSky(WIDTH, HEIGHT);
    const grids = [0, 0.5, 1, 1.5, 2, 2.5, 3, 3.5].map((seconds) =>
      lightGrid(sky.draw({ ...clusters, count: 30_000, loop: 4 }, seconds), 12, 8),
    );
    const bright = [...grids[0].keys()].filter((cell) => grids.some((grid) => grid[cell] > 40));
    expect(bright.length).toBeGreaterThan(10);
    for (const cell of bright) {
      const levels = grids.map((grid) => grid[cell]);
      expect(Math.min(...levels) / Math.max(...levels)).toBeGreaterThan(0.7);
    }
  });

  test('in a long loop the groups fly, and come back to where they began', () => {
    const sky = makeSky(WIDTH, HEIGHT);
    const [start, middle, end] = [0, 30, 59.999].map((seconds) =>
      lightGrid(sky.draw({ ...clusters, count: 5000, loop: 60 }, seconds), 12, 8),
    );
    expect(worst(gaps(start, middle))).toBeGreaterThan(30);
    expect(worst(gaps(start, end))).toBeLessThan(2);
  });
});

test('with a count of 0, free flight draws nothing and holds nothing', () => {
  const sky = makeSky(64, 48);
  const before = probe.counts().draws;
  sky.draw({ motion: 'free', count: 0 }, 1);
  expect(probe.counts().draws).toBe(before);
  expect(starBytesOf(sky.painter)).toBe(0);
});

test.each([dive, inside, { preset: 'clusters', count: 4000 }])(
  'the pointer moves the stars of %j',
  (design) => {
    const sky = makeSky(WIDTH, HEIGHT);
    const { view } = sky.frame(design, 0);
    const local = new LocalSky({ ...design, hover: 'repel' }, expect.unreachable, view);
    const before = show(sky, local.seek(0));
    local.methods.setPointer([WIDTH / 2, HEIGHT / 2]);
    const after = show(sky, local.advance(0, 1));
    local.destroy();
    // The stars around the galaxy are far too few to change this many values.
    expect(gaps([...before.data], after.data).filter((gap) => gap > 12).length).toBeGreaterThan(
      2000,
    );
  },
);
