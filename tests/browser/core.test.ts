import { describe, expect, test, vi } from 'vitest';
import { starBytesOf } from '../../src/bench/star-bytes.js';
import { explainLog } from '../../src/gl/explain.js';
import { assemble, Programs } from '../../src/gl/programs.js';
import { optionTable } from '../../src/options/table.js';
import { Painter } from '../../src/render/painter.js';
import { holdMs } from '../../src/sky/pace.js';
import { addBox, drawn, onPage } from '../support/fields.js';
import { difference, measure, pixelAt, readPicture, shareOfPixels } from '../support/pictures.js';
import { distance, histogram, makeContext, makeSky, unevenness, worst } from '../support/sky.js';
import { waitsDuring } from '../support/waits.js';

describe('programs', () => {
  const everything = {
    twinkle: 0.5,
    sway: 1,
    trail: 1,
    pointer: 1,
    scroll: 1,
    meteors: 120,
    loop: 4,
    galaxy: 1,
  };
  const avoided = {
    regions: [{ box: [5, 5, 5, 5], cover: [0, 0, 0, 0] }],
    backdrops: [[0, 0, 0, 1]],
  };
  const designs = [
    ...optionTable.preset.choices.map((preset) => ({ preset })),
    ...optionTable.motion.choices.map((motion) => ({ motion, clusters: 0.5, ...everything })),
  ];

  test.each(designs)('every uniform that %j links with is set', (design) => {
    const sky = makeSky(48, 32);
    const { gl } = sky;
    const unset = new Map();
    const locate = gl.getUniformLocation.bind(gl);
    gl.getUniformLocation = (program, name) => {
      const location = locate(program, name);
      unset.set(location, name);
      return location;
    };
    for (const name in gl) {
      if (!/^uniform(\d|Matrix)/.test(name)) continue;
      const set = gl[name].bind(gl);
      gl[name] = (location, ...values) => {
        const numbers = values.flatMap((value) => (value.length ? [...value] : value)).map(Number);
        expect(numbers.filter(Number.isNaN), unset.get(location)).toEqual([]);
        unset.delete(location);
        set(location, ...values);
      };
    }
    const frame = sky.frame({ ...design, count: 3000 }, 1.2, { avoided });
    // The first draw uses the far sky's draft, and the second its sharp bake.
    sky.painter.draw(frame);
    sky.painter.finish(frame);
    sky.painter.draw(frame);
    expect(gl.getParameter(gl.CURRENT_PROGRAM)).not.toBeNull();
    expect([...unset.values()]).toEqual([]);
  });

  test('every draw has attribute 0, no triangle has a flat varying, and no fragment shader a struct', () => {
    const sky = makeSky(48, 32);
    const { gl } = sky;
    const faults = new Set();
    let draws = 0;
    for (const call of ['drawArrays', 'drawArraysInstanced', 'drawElementsInstanced']) {
      gl[call] = (mode) => {
        draws++;
        const [vertex, fragment] = gl
          .getAttachedShaders(gl.getParameter(gl.CURRENT_PROGRAM))
          .map((shader) => gl.getShaderSource(shader));
        if (!gl.getVertexAttrib(0, gl.VERTEX_ATTRIB_ARRAY_ENABLED)) faults.add('no attribute 0');
        if (mode !== gl.POINTS && /\bflat\b/.test(vertex + fragment)) faults.add('flat');
        if (/\bstruct\b/.test(fragment)) faults.add('struct');
      };
    }
    for (const design of designs.slice(-optionTable.motion.choices.length))
      sky.draw({ ...design, count: 3000 }, 1.2, { avoided });
    expect(draws).toBeGreaterThan(20);
    expect([...faults]).toEqual([]);
  });

  test.each(optionTable.preset.choices)(
    'a steady frame of %s never waits for the GPU',
    (preset) => {
      const sky = makeSky(48, 32);
      const design = { preset, count: 3000 };
      const first = sky.frame(design, 0);
      sky.painter.finish(first);
      sky.painter.draw(first);
      // Each of these frames is of a new sky, which paints its sprites anew.
      const next = { ...sky.frame(design, 0.1), atlases: first.atlases };
      expect(waitsDuring(() => sky.painter.draw(next))).toEqual([]);
    },
  );

  test('an error in a shader is placed by its file and line', () => {
    const gl = makeContext(16, 16);
    const source = {
      vertex: [
        'float one() { return 1.0; }\n// lib/one.glsl',
        '\nvoid main() {\n  gl_Position = vec4(two());\n}\n// passes/broken.glsl',
      ],
      fragment: ['void main() {}'],
      defines: { ON: true, OFF: false, NUMBER: 2 },
    };
    const place = 'passes/broken.glsl:3: gl_Position = vec4(two());';
    expect(() => new Programs(gl).get(source).use({})).toThrow(place);
    expect(explainLog('no errors', assemble(source)[0])).toBe('no errors');
  });
});

describe('the crowd', () => {
  test.each([
    ['fly', 12_000],
    ['fly', 70_000],
    ['drift', 90_000],
  ])('under %s, %i stars are all drawn, with no spokes, rings or blocks', (motion, count) => {
    const options = { preset: 'classic', motion, count, size: 2, brightness: 0.1 };
    const sky = makeSky(640, 640);
    const picture = sky.draw(options, 77);
    expect(measure(picture).light / (0.1 * count)).toBeCloseTo(0.97, 1);

    const stars = sky.trace(options, 77).filter((star) => star.onScreen);
    const inCircle = stars
      .map(({ x, y }) => [x - 320, y - 320])
      .filter((at) => Math.hypot(...at) < 320);
    const byAngle = inCircle.map(([x, y]) => Math.atan2(y, x) / 2 / Math.PI + 0.5);
    const byArea = inCircle.map((at) => (Math.hypot(...at) / 320) ** 2);
    // Four standard deviations of pure chance.
    for (const values of [byAngle, byArea]) {
      expect(worst(histogram(values, 96).map((share) => 96 * share - 1))).toBeLessThan(
        4 * Math.sqrt(96 / values.length),
      );
    }
    expect(unevenness(stars, 640, 640)).toBeLessThan(4 * Math.sqrt(64 / stars.length));
  });

  test('its stars fly true perspective paths, and stay in place when the count changes', () => {
    const sky = makeSky(800, 600);
    const [a, b, c] = [5, 5.1, 5.2].map((seconds) =>
      sky.trace({ count: 14_000, speed: 1 }, seconds).slice(10_000),
    );
    const inverse = (star) => 1 / distance(star, { x: 400, y: 300 });
    const runs = a
      .map((star, at) => [star, b[at], c[at]])
      .filter(([p, q, r]) => p.world[2] > q.world[2] && q.world[2] > r.world[2] && r.onScreen);
    expect(runs.length).toBeGreaterThan(3500);
    // In perspective, one over the distance from the vanishing point falls at a steady rate.
    expect(worst(runs.map(([p, q, r]) => (inverse(p) + inverse(r)) / inverse(q) - 2))).toBeLessThan(
      0.002,
    );

    const dots = { preset: 'classic', size: 2, brightness: 0.5 };
    const [fewer, more] = [20_000, 80_000].map((count) => sky.draw({ ...dots, count }, 5));
    expect(fewer.data.filter((level, at) => more.data[at] < level - 1).length).toBe(0);
    expect(difference(sky.draw({ ...dots, count: 20_000 }, 5), fewer)).toBe(0);
  });

  test('a star that is too faint to follow keeps its light as one pixel', () => {
    const sky = makeSky(64, 64);
    const options = {
      motion: 'drift',
      shape: 'dot',
      count: 1,
      twinkle: 1e-9,
      colors: '#fff',
      background: '#000',
    };
    const [faint, plain] = [0.08, 0.4].map((brightness) => sky.draw({ ...options, brightness }, 0));
    expect(shareOfPixels(faint, (red) => red > 0) * 64 * 64).toBe(1);
    expect(measure(plain).light / measure(faint).light).toBeCloseTo(5, 0);
  });
});

describe('memory', () => {
  /** The real driver is made to refuse what is over the limit. */
  function limited(stars) {
    const gl = makeContext(200, 120);
    const real = gl.bufferData.bind(gl);
    gl.bufferData = (target, size, usage) => real(target, size > 8 * stars ? 2 ** 40 : size, usage);
    const onError = vi.fn();
    const painter = new Painter(gl, onError);
    const { frame } = makeSky(200, 120);
    const draw = (options, count = {}) => {
      const made = frame(options, 1);
      Object.assign(made.count, count);
      painter.clear(made);
      return { stars: painter.draw(made), picture: readPicture(gl) };
    };
    return { draw, onError };
  }

  test('a count that is refused leaves the sky as it was, with one error, eased or not', () => {
    const { draw, onError } = limited(100_000);
    const before = draw({ count: 20_000 });
    for (const end of [21_000, 5_000_000, 16_000_000]) {
      const after = draw({ count: 16_000_000 }, { solid: 20_000, end });
      expect([after.stars, difference(after.picture, before.picture)]).toEqual([20_000, 0]);
    }
    expect(onError).toHaveBeenCalledOnce();
  });

  test('a count that fades down gives its memory back once, at the end', () => {
    const sky = makeSky(48, 32);
    sky.painter.draw(sky.frame({ count: 200_000 }, 0));
    const allocate = vi.spyOn(sky.gl, 'bufferData');
    const before = starBytesOf(sky.painter);
    const allocations = [150_000, 8000, 2000].map((end) => {
      const frame = sky.frame({ count: 2000 }, 0);
      sky.painter.draw({ ...frame, count: { solid: 2000, end, target: 2000 } });
      return allocate.mock.calls.length;
    });
    expect(allocations).toEqual([0, 0, 1]);
    expect(starBytesOf(sky.painter)).toBeLessThan(before / 10);
  });

  test('a count that fits is drawn, though there is no room to spare', () => {
    const { draw, onError } = limited(100_000);
    draw({ count: 90_000 });
    expect(draw({ count: 95_000 }).stars).toBe(95_000);
    expect(onError).not.toHaveBeenCalled();
  });

  test.each(['cruise', 'snow', 'spiral', 'clusters'])(
    '%s holds about 8 bytes a star at most',
    (preset) => {
      const sky = makeSky(48, 32);
      sky.draw({ preset, count: 20_480 }, 0);
      expect(starBytesOf(sky.painter) / 20_480).toBeLessThan(8.2);
    },
  );
});

describe('a live sky', () => {
  test('a slow one draws a fraction of the frames, and its stars step by a quarter of a pixel', async () => {
    const options = { motion: 'drift', depth: 1.5, speed: 0.01, count: 200 };
    const sky = makeSky();
    const waitMs = holdMs(sky.frame(options, 0));
    const [before, after] = [0, waitMs / 1000].map((seconds) => sky.trace(options, seconds));
    expect(worst(before.map((star, at) => distance(star, after[at])))).toBeCloseTo(0.24, 1);
    expect(holdMs(sky.frame({ ...options, speed: 1 }, 0))).toBeLessThan(2);

    const field = onPage.create(addBox(), options);
    await expect.poll(() => field.stats.frameMs).toBeGreaterThan(0.8 * waitMs);
  });

  test('while an ease waits for a new shader, the last look is drawn at the new time', () => {
    const sky = makeSky(200, 120);
    const plain = { count: 500, speed: 1 };
    sky.draw(plain, 1);
    const next = sky.frame({ ...plain, trail: 1 }, 2);
    expect(sky.painter.prepare(next)).toBe(false);
    sky.painter.clear(next);
    sky.painter.drawPrepared(next);
    expect(difference(readPicture(sky.gl), makeSky(200, 120).draw(plain, 2))).toBe(0);
  });

  test('a new seed on every frame at 100,000 stars does not stop the drawing', async () => {
    const field = onPage.create(addBox(), { count: 100_000 });
    await drawn(field);
    const before = onPage.counts().draws;
    // A software renderer may take many ticks over one frame.
    for (let seed = 2; seed < 600 && onPage.counts().draws - before < 20; seed++) {
      field.setOptions({ seed });
      await new Promise(requestAnimationFrame);
    }
    expect(onPage.counts().draws - before).toBeGreaterThanOrEqual(20);
  });
});

test('dark stars on a light page are solid: darkest at the centre', () => {
  const sky = makeSky(300, 300);
  const options = { motion: 'drift', count: 1, background: '#faf7ff', colors: '#5b21b6' };
  const [{ x, y }] = sky.trace(options, 0);
  const picture = sky.draw(options, 0);
  const greens = [0, 2, 4, 7, 12].map(
    (away) => pixelAt(picture, Math.floor(x) + away, Math.floor(y) + away)[1],
  );
  expect(greens[0]).toBeLessThan(40);
  expect(greens).toEqual(greens.toSorted((a, b) => a - b));
});
