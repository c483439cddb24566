import { describe, expect, test } from 'vitest';
import { renderImage } from '../../src/entries/export.js';
import { becomes, addBox, entries } from '../support/fields.js';
import { decode, difference, measure, pictureOf, pixelAt } from '../support/pictures.js';
import { shareOfPixels } from '../support/pictures.js';
import { find, isBlue, isRed, makeStage, square, svg } from './sprites-support.js';

const [RED, BLUE] = ['red', 'blue'].map(square);
const MOTIONS = ['fly', 'radial', 'drift', 'free'];
const ONE = { count: 1, motion: 'drift', depth: 1.5, speed: 1, direction: 120, size: 30 };
const MISSING = 'data:image/png;base64,AAAA';

/** The first whole second at which the sprite is clear of the edges. */
function wholeAt(field) {
  for (let seconds = 0; seconds < 20; seconds++) {
    if (find(field.at(seconds)).whole) return seconds;
  }
  expect.unreachable('The sprite is never in full view.');
}
const alone = (field) => field.at(wholeAt(field));

async function raster(type, paint) {
  const canvas = new OffscreenCanvas(200, 100);
  paint(Object.assign(canvas.getContext('2d'), { fillStyle: '#fff' }));
  return `url(${URL.createObjectURL(await canvas.convertToBlob({ type, quality: 1 }))})`;
}

describe('a picture', () => {
  test('keeps its proportions as PNG, WebP and an SVG with no size', async () => {
    const open = makeStage(160, 120);
    const fill = (context) => context.fillRect(0, 0, 200, 100);
    for (const sprites of [
      await raster('image/png', fill),
      await raster('image/webp', fill),
      svg('<rect width="20" height="10" fill="#fff"/>', '0 0 20 10'),
    ]) {
      const { width, height } = find(alone(await open({ ...ONE, sprites })), (r) => r > 127);
      expect(width).toBeGreaterThanOrEqual(30);
      expect(width).toBeLessThanOrEqual(45);
      expect(Math.abs(width - 2 * height)).toBeLessThanOrEqual(2);
    }
  });

  test('stands upright and unmirrored at spin and tumble 0, and turns with either', async () => {
    const open = makeStage(160, 120);
    const sprites = svg('<path d="M0 0H10V10H0" fill="blue"/><path d="M0 0H5V5H0" fill="red"/>');
    const field = await open({ ...ONE, sprites });
    const seconds = wholeAt(field);
    const picture = field.at(seconds);
    const [red, all] = [find(picture, isRed), find(picture)];
    expect(all.x - red.x).toBeCloseTo(all.width / 4, -0.5);
    expect(all.y - red.y).toBeCloseTo(all.width / 4, -0.5);
    expect(all.area / (all.width * all.height)).toBeGreaterThan(0.95);

    const areas = async (turning) => {
      const turned = await open({ ...ONE, sprites, ...turning });
      turned.at(seconds);
      turned.sky.controls.setOptions({ speed: 0 }, { seconds: 0 });
      const pictures = Array.from({ length: 12 }, () => turned.after(0.07));
      expect(difference(pictures[0], pictures[2])).toBeGreaterThan(200);
      return pictures.map((each) => find(each, (r, _, b) => r + b > 100).area / all.area);
    };
    expect(Math.min(...(await areas({ spin: 1 })))).toBeGreaterThan(0.85);
    expect(Math.min(...(await areas({ tumble: 1 })))).toBeLessThan(0.5);
  });

  test('does not jump when spin changes', async () => {
    const field = await makeStage(160, 120)({ preset: 'petals', count: 20, speed: 0 });
    const before = field.at(500);
    field.sky.controls.setOptions({ spin: 3, tumble: 2 }, { seconds: 0 });
    expect(difference(field.after(0), before)).toBe(0);
    expect(difference(field.after(0.1), before)).toBeGreaterThan(100);
  });

  test('has an edge of about one device pixel on a dense screen', async () => {
    const picture = alone(await makeStage(160, 120, 3)({ ...ONE, sprites: RED }));
    const soft = find(picture, (r) => r > 30 && r < 225).area;
    expect(soft / (4 * find(picture).width)).toBeLessThan(1.5);
  });

  test.each([12, 40])(
    'at size %d, keeps its light in a quad that is cut to its outline',
    async (size) => {
      const open = makeStage(200, 200);
      const lightOf = async (shapes) => {
        const field = await open({ ...ONE, size, spin: 1, sprites: svg(shapes) });
        return measure(alone(field), undefined, 0).light;
      };
      // A backdrop with no red in it makes the outline the whole square.
      const backdrop = '<rect width="10" height="10" fill="#00f"/>';
      for (const path of ['M0 10Q1.25 1.25 10 0Q8.75 8.75 0 10', 'M0 0H10L0 10']) {
        const shape = `<path d="${path}" fill="#fff"/>`;
        const kept = (await lightOf(shape)) / (await lightOf(backdrop + shape));
        expect(Math.abs(kept - 1)).toBeLessThan(0.02);
      }
    },
  );

  test('has the light of its area at every size, whichever mipmap it is read from', async () => {
    const open = makeStage(200, 200);
    const sprites = svg('<circle cx="5" cy="5" r="5" fill="#fff"/>');
    const shares = [];
    for (const size of [5, 8, 16, 32]) {
      // The list's other pictures give the atlas more cells, and a keyframe makes them large.
      const field = await open({ ...ONE, sprites: [sprites, BLUE, 'petal'], progress: 0 });
      field.sky.methods.setKeyframes([{ size }, { size: 64 }]);
      await field.sky.ready();
      shares.push(measure(alone(field), undefined, 0).light / size ** 2);
    }
    expect(Math.min(...shares)).toBeGreaterThan(Math.PI / 4);
    expect(Math.max(...shares) / Math.min(...shares)).toBeLessThan(1.1);
  });

  test('has no dark fringe', async () => {
    const sprites = await raster('image/png', (context) => context.fillRect(50, 30, 99, 41));
    const open = makeStage(160, 120);
    const field = { ...ONE, sprites, count: 40, size: 9, depth: 8, spin: 1 };
    expect(find((await open(field)).at(1)).area).toBeGreaterThan(500);
    const onWhite = (await open({ ...field, background: '#fff' })).at(1);
    expect(Math.min(...new Set(onWhite.data))).toBeGreaterThanOrEqual(253);
  });

  test.each([1, 3, 6])('at size %d, neither shimmers nor takes in its neighbours', async (size) => {
    const field = await makeStage(80, 60)({ ...ONE, size, sprites: [RED, BLUE, BLUE, BLUE] });
    const start = [0, 1, 2, 3].find((at) => find(field.at(at), (r) => r > 0).whole);
    const pictures = Array.from({ length: 9 }, (_, step) => field.at(start + step / 1300));
    const lights = pictures.map((picture) => measure(picture, undefined, 0).light);
    expect(Math.min(...lights)).toBeGreaterThan(0.8 * size * size);
    expect(Math.max(...lights) / Math.min(...lights)).toBeLessThan(1.15);
    for (const picture of pictures) expect(measure(picture, undefined, 2).light).toBe(0);
  });

  test('takes colors as far as tint says, and text always does', async () => {
    const open = makeStage(160, 120);
    const colorOf = async (options) => {
      const picture = alone(await open({ ...ONE, sprites: RED, colors: 'blue', ...options }));
      const { x, y } = find(picture);
      return pixelAt(picture, Math.floor(x), Math.floor(y)).map((level) => Math.round(level / 127));
    };
    expect(await colorOf({})).toEqual([2, 0, 0, 2]);
    expect(await colorOf({ tint: 0.5 })).toEqual([1, 0, 1, 2]);
    expect(await colorOf({ tint: 1 })).toEqual([0, 0, 2, 2]);
    expect(await colorOf({ sprites: '"I"' })).toEqual([0, 0, 2, 2]);
  });
});

describe('the field', () => {
  test.each(MOTIONS)('has about count sprites under %s', async (motion) => {
    const design = { sprites: [RED, BLUE], motion, count: 300, size: 5, depth: 2.5 };
    const field = await makeStage(640, 400)(design);
    const picture = field.at(3);
    // A sprite's top left corner is a lit pixel with none above it or to its left.
    const lit = (at) => picture.data[4 * at] + picture.data[4 * at + 2] > 0;
    const corners = Array.from({ length: 640 * 400 }, (_, at) => at).filter(
      (at) => lit(at) && ![1, 639, 640, 641].some((back) => lit(at - back)),
    );
    expect(corners.length).toBeGreaterThan(220);
    expect(corners.length).toBeLessThan(360);
    expect(find(picture, isRed).area / find(picture, isBlue).area).toBeCloseTo(1, 0);
    expect(difference(picture, field.at(4))).toBeGreaterThan(200);
  });

  // Red rises across each sprite, so the slope of a run of pixels tells how large its sprite is.
  const RAMP = svg(
    '<linearGradient id="a"><stop stop-color="#00f"/><stop offset="1" stop-color="#f0f"/></linearGradient><rect width="10" height="10" fill="url(#a)"/>',
  );

  function rampsOf({ data }) {
    const runs = [];
    for (let at = 1, start = 0; at < data.length / 4; at++) {
      const step = data[4 * at] - data[4 * at - 4];
      if (data[4 * at + 2] === 255 && step > 0 && step < 20) continue;
      const [first, last, end] = [data[4 * start], data[4 * at - 4], at - 1];
      if (end - start > 5)
        runs.push({ start, end, first, last, slope: (last - first) / (end - start) });
      start = at;
    }
    return runs;
  }

  test.each(MOTIONS)('has near ones over far ones under %s', async (motion) => {
    const field = await makeStage(
      400,
      300,
    )({ sprites: RAMP, motion, count: 150, size: 16, depth: 4 });
    const runs = [3, 9, 14].flatMap((seconds) => rampsOf(field.at(seconds)));
    // Where one sprite's left edge cuts another short, the first is on top.
    const ratios = runs.slice(1).flatMap((over, at) => {
      const under = runs[at];
      const cuts = over.start - under.end < 4 && over.first < 25 && under.last < 200;
      return cuts ? under.slope / over.slope : [];
    });
    const [larger, smaller] = [(r) => r > 1.3, (r) => r < 1 / 1.3].map((is) => ratios.filter(is));
    expect(larger.length).toBeGreaterThan(100);
    expect(smaller.length).toBeLessThan(0.05 * larger.length);
  });

  test.each([
    ['drift', 0.3],
    ['fly', 1.5],
    ['radial', 0.7],
  ])('slides a large one over the edges under %s', async (motion, speed) => {
    const design = { ...ONE, motion, speed, depth: 3, sprites: RED, size: 20 };
    const field = await makeStage(96, 96)(design);
    const lightAt = (seconds) => measure(field.at(seconds), undefined, 0).light;
    // Under `fly`, a sprite that starts at an edge is hardly seen.
    for (let seed = 2; seed < 20 && lightAt(0) < 400; seed++) {
      field.sky.controls.setOptions({ seed }, { seconds: 0 });
    }
    const lights = Array.from({ length: 140 }, (_, at) => lightAt(at / 20));
    const most = Math.max(...lights);
    expect(most).toBeGreaterThan(400);
    expect(Math.min(...lights)).toBeLessThan(0.01 * most);
    const steps = lights.slice(1).map((light, at) => Math.abs(light - lights[at]));
    expect(Math.max(...steps)).toBeLessThan(0.2 * most);
  });

  test('has a sensible size and count with a preset for stars, unless they are given', async () => {
    const open = makeStage(640, 400);
    const frameOf = async (options) => (await open({ sprites: RED, ...options })).sky.seek(0);
    const { count, look } = await frameOf({});
    expect(count.end).toBeGreaterThan(20);
    expect(count.end).toBeLessThan(100);
    expect(look.size).toBeGreaterThan(10);
    const given = await frameOf({ size: 2, density: 10_000 });
    expect([given.look.size, given.count.end]).toEqual([2, 2560]);
  });

  test('under keyframes, is the same at a place however it was reached', async () => {
    const field = await makeStage(120, 90)({ count: 20, progress: 0 });
    const keyframes = Array.from({ length: 20 }, (_, at) => ({
      sprites: at % 19 ? `"${at}"` : 'crystal',
      size: 4 + at,
      seed: 1 + at,
    }));
    field.sky.methods.setKeyframes(keyframes);
    const at = (progress) => {
      field.sky.controls.setOptions({ progress }, { seconds: 0 });
      return field.at(1);
    };
    const first = at(0);
    expect(field.sky.seek(1).look.size).toBe(4);
    expect(find(first).area).toBeGreaterThan(20);
    expect(find(at(1)).area).toBeGreaterThan(find(first).area);
    expect(difference(at(0), first)).toBe(0);
  });

  test('repeats in a loop while it only spins', async () => {
    const field = await makeStage(160, 120)({ preset: 'petals', count: 30, speed: 0, loop: 3 });
    expect(difference(field.at(0), field.at(1))).toBeGreaterThan(100);
    const change = (a, b) =>
      shareOfPixels({ data: a.data.map((v, at) => Math.abs(v - b.data[at])) }, (r) => r > 40);
    expect(change(field.at(2.999), field.at(3.001))).toBeLessThan(0.002);
    expect(difference(field.at(1), field.at(4))).toBeLessThanOrEqual(1);
  });

  test('gives way to the pointer', async () => {
    const design = {
      sprites: RED,
      count: 600,
      size: 5,
      depth: 1.5,
      hover: 'repel',
      hoverRadius: 90,
    };
    const field = await makeStage(200, 200)(design);
    const middle = () => measure(field.after(0), [80, 80, 120, 120], 0).light;
    const before = middle();
    field.sky.methods.setPointer([100, 100]);
    expect(middle()).toBeLessThan(before / 2);
  });
});

describe('the built-in sprites', () => {
  const crystals = async (seed) => {
    const field = await makeStage(8, 8)({ preset: 'snowflakes', seed });
    const { bitmap, columns } = [...field.sky.seek(0).atlases.values()][0];
    const side = bitmap.height / columns;
    const context = new OffscreenCanvas(bitmap.width, bitmap.width).getContext('2d');
    context.putImageData(bitmap, 0, 0);
    return Array.from({ length: columns ** 2 }, (_, cell) =>
      context.getImageData((cell % columns) * side, Math.floor(cell / columns) * side, side, side),
    );
  };

  test('crystals have six arms, and differ from each other and by seed', async () => {
    const all = [...(await crystals(1)), ...(await crystals(2))];
    expect(new Set(all.map(({ data }) => data.join())).size).toBe(32);
    for (const crystal of all) {
      const onRing = Array.from({ length: 12 }, (_, step) => {
        const [x, y] = [Math.cos, Math.sin].map((wave) => 0.5 + 0.345 * wave((step * Math.PI) / 6));
        return +(
          pixelAt(crystal, Math.floor(x * crystal.width), Math.floor(y * crystal.width))[3] > 127
        );
      });
      expect(onRing.join('')).toBe('101010101010');
    }
  });

  test.each(['snowflakes', 'petals', 'confetti'])(
    '%s shows on white and on black',
    async (preset) => {
      const open = makeStage(400, 300);
      const onWhite = (await open({ preset, background: '#fff' })).at(5);
      expect(shareOfPixels(onWhite, (...rgb) => Math.min(...rgb) < 205)).toBeGreaterThan(0.008);
      const onBlack = (await open({ preset })).at(5);
      expect(shareOfPixels(onBlack, (r, g, b) => Math.max(r, g, b) > 120)).toBeGreaterThan(0.008);
    },
  );

  test('confetti flashes as it turns, and only then', async () => {
    const open = makeStage(200, 150);
    const design = { preset: 'confetti', count: 80, colors: 'red' };
    const flashing = async (more) =>
      find((await open({ ...design, ...more })).at(2), (_, g) => g > 90).area;
    expect(await flashing({})).toBeGreaterThan(100);
    expect(await flashing({ tumble: 0 })).toBe(0);
  });
});

describe.each(entries)('$name', ({ create, lose, restore }) => {
  const shows = (field, test) => expect.poll(async () => find(await pictureOf(field), test).area);

  test('a picture that fails gives one error that names it, and the rest are drawn', async () => {
    const field = create(addBox(), { sprites: [RED, `url(${MISSING})`, BLUE], count: 30 });
    const errors = [];
    field.on('error', ({ message }) => errors.push(message));
    await shows(field, isRed).toBeGreaterThan(100);
    field.setOptions({ size: 30, seed: 2 });
    await shows(field, isBlue).toBeGreaterThan(100);
    await expect.poll(() => errors).toEqual([expect.stringContaining(MISSING)]);
  });

  test('the pictures come back after a lost context, and stars once the list is empty', async () => {
    const field = create(addBox(), { sprites: RED, count: 30 });
    await shows(field, isRed).toBeGreaterThan(100);
    await lose();
    await becomes(field, 'lost');
    await restore();
    await becomes(field, 'running');
    await shows(field, isRed).toBeGreaterThan(100);
    field.setOptions({ sprites: [] });
    await shows(field, isRed).toBe(0);
    await shows(field).toBeGreaterThan(10);
  });
});

describe('an export', () => {
  const size = { width: 160, height: 120 };

  test('waits for its pictures', async () => {
    const picture = await decode(await renderImage({ sprites: [RED, BLUE], count: 30 }, size));
    expect(Math.min(find(picture, isRed).area, find(picture, isBlue).area)).toBeGreaterThan(100);
  });

  test('fails without one, and names it', async () => {
    await expect(renderImage({ sprites: [RED, `url(${MISSING})`] }, size)).rejects.toThrow(MISSING);
  });
});
