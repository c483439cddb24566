import { PerspectiveCamera, Scene, WebGLRenderer } from 'three';
import { describe, expect, test } from 'vitest';
import { releaseContext } from '../../src/bench/subjects.js';
import { createRenderer } from '../../src/entries/index.js';
import { Starfield } from '../../src/entries/three.js';
import { readDesign } from '../../src/export/design.js';
import { TileRenderer } from '../../src/export/tile-renderer.js';
import { addBox, onPage } from '../support/fields.js';
import {
  difference,
  measure,
  pictureOf,
  pixelAt,
  readPicture,
  shareOfPixels,
} from '../support/pictures.js';
import { bindTarget, makeContext, makeSky } from '../support/sky.js';

const [WIDTH, HEIGHT] = [240, 160];
const BLACK = [0, 0, 0, 255];
const EMPTY = { count: 0, background: '#048', blackHole: 0.2 };
const STARRY = { count: 3000, background: '#048', blackHole: 0.2, center: [0.4, 0.3] };

/** The middle and the radius of what is opaque and black. */
function shadowOf({ width, height, data }) {
  const mask = data.map((_, at) =>
    BLACK.every((level, channel) => data[at - (at % 4) + channel] === level) ? 255 : 0,
  );
  const { x, y, light } = measure({ width, height, data: mask });
  return [x, y, Math.sqrt(light / Math.PI)];
}
const near = (...values) => values.map((value) => expect.closeTo(value, 0));
/** The shadow of a ring of 0.2. */
const SHADOW = 0.55 * 0.2 * HEIGHT;

describe('the lens', () => {
  test('a star is seen twice: outside the ring, and inside it across the hole', () => {
    const sky = makeSky(WIDTH, HEIGHT);
    const one = { shape: 'dot', count: 1, size: 6, speed: 0, colors: '#00f', background: '#000' };
    const seed = [1, 2, 3, 4, 5, 6, 7, 8, 9].find((tried) => {
      const { x, y } = measure(sky.draw({ ...one, seed: tried }, 0), undefined, 2);
      return x > 70 && x < 200 && y > 20 && y < 140;
    });
    const star = measure(sky.draw({ ...one, seed }, 0), undefined, 2);
    const [ring, offset] = [32, 16];
    const center = [(star.x - offset) / WIDTH, star.y / HEIGHT];
    const picture = sky.draw({ ...one, seed, center, blackHole: ring / HEIGHT }, 0);
    // The roots of r - ring² / r = offset.
    for (const sign of [1, -1]) {
      const x = star.x - offset + (offset + sign * Math.hypot(offset, 2 * ring)) / 2;
      const blues = [-2, -1, 0, 1, 2].map((step) => {
        const [red, , blue] = pixelAt(picture, Math.floor(x) + step, Math.floor(star.y));
        return blue - red;
      });
      expect(Math.max(...blues)).toBeGreaterThan(100);
    }
    expect(pixelAt(picture, Math.floor(star.x + 13), Math.floor(star.y))[2]).toBeLessThan(40);
  });

  test.each([
    ['the far sky', { galaxy: 1, count: 0 }],
    ['the galaxy', { preset: 'spiral', count: 300, zoom: 3 }],
  ])('it bends %s, and nothing beyond its reach', (_, options) => {
    const sky = makeSky(WIDTH, HEIGHT);
    const [plain, bent] = [0, 0.15].map((blackHole) => sky.draw({ ...options, blackHole }, 0));
    const column = (picture, x) => ({
      data: Array.from({ length: HEIGHT }, (__, y) => pixelAt(picture, x, y)).flat(),
    });
    expect(difference(column(plain, 162), column(bent, 162))).toBeGreaterThan(15);
    expect(difference(column(plain, 205), column(bent, 205))).toBe(0);
  });

  test('on a transparent field, the shadow is opaque and the rest stays clear', () => {
    const picture = makeSky(WIDTH, HEIGHT).draw({ ...STARRY, background: 'transparent' }, 0);
    expect(shadowOf(picture)).toEqual(near(96, 48, SHADOW));
    expect(measure(picture, [140, 30, 200, 90], 3).mean).toBeLessThan(0.2);
    expect(shareOfPixels(picture, (r, g, b, a) => Math.max(r, g, b) > a + 1)).toBe(0);
  });
});

describe('center', () => {
  test.each(['fly', 'radial', 'drift', 'free'])('it places the hole under %s', (motion) => {
    const options = { ...STARRY, motion, count: 300, center: [0.75, 0.25] };
    const picture = makeSky(WIDTH, HEIGHT, { pixelRatio: 2 }).draw(options, 1);
    expect(shadowOf(picture)).toEqual(near(360, 80, 2 * SHADOW));
  });

  test.each(['fly', 'radial', 'drift'])(
    'under %s it moves the far sky, and leaves the stars to origin',
    (motion) => {
      const sky = makeSky(WIDTH, HEIGHT);
      const both = (options) =>
        [0.5, 0.75].map((x) => sky.draw({ ...options, motion, center: [x, 0.5] }, 1));
      const row = (picture, left) => ({
        data: Array.from({ length: 170 }, (_, x) => pixelAt(picture, left + x, 70)).flat(),
      });
      const [middle, moved] = both({ galaxy: 1, count: 0 });
      expect(difference(row(middle, 0), row(moved, 60))).toBeLessThan(5);
      expect(difference(row(middle, 0), row(moved, 0))).toBeGreaterThan(20);
      expect(difference(...both({ count: 1000 }))).toBe(0);
    },
  );
});

describe('hover: black-hole', () => {
  test('the hole goes to the pointer, and back to center', async () => {
    const field = onPage.create(addBox(WIDTH, HEIGHT), { ...EMPTY, hover: 'black-hole' });
    field.setPointer([50, 110]);
    expect(shadowOf(await pictureOf(field))).toEqual(near(50, 110, SHADOW));
    field.setPointer(null);
    await expect.poll(async () => shadowOf(await pictureOf(field))).toEqual(near(120, 80, SHADOW));
  });

  test('with no blackHole, there is one only under the pointer', async () => {
    const options = { ...EMPTY, blackHole: 0, hover: 'black-hole', hoverRadius: 90, paused: true };
    const field = onPage.create(addBox(WIDTH, HEIGHT), options);
    expect(shadowOf(await pictureOf(field))[2]).toBe(0);
    field.setPointer([50, 110]);
    expect(shadowOf(await pictureOf(field))).toEqual(near(50, 110, 0.55 * 30));
  });
});

test.each([
  ['in the middle', { center: [0.5, 0.5], blackHole: 0.2 }],
  ['in a corner', { center: [0.05, 0.9], blackHole: 0.3 }],
  ['at its largest', { center: [0.7, 0.4], blackHole: 0.5, background: 'transparent' }],
  ['over the far sky', { center: [0.3, 0.45], blackHole: 0.1, galaxy: 1 }],
])("an export's tiles show no seam through a hole %s", async (_, options) => {
  const view = { width: 190, height: 121, skyHeight: 121, pixelRatio: 1 };
  const design = await readDesign({ count: 800, ...options }, view);
  const pictures = [];
  for (const side of [256, 70]) {
    const renderer = new TileRenderer(design, side);
    await renderer.draw(design.frameAt(2));
    const { data } = renderer.readPixels();
    renderer.close();
    // Premultiplied, since a colour that is all but clear has no precision.
    pictures.push({
      data: data.map((level, at) => (level * (at % 4 < 3 ? data[at | 3] : 255)) / 255),
    });
  }
  expect(difference(...pictures)).toBeLessThan(24);
  const unlike = pictures[0].data.filter((level, at) => Math.abs(level - pictures[1].data[at]) > 4);
  expect(unlike.length / pictures[0].data.length).toBeLessThan(0.002);
});

describe("in a host's context", () => {
  const expected = () => makeSky(WIDTH, HEIGHT).draw(STARRY, 0);

  function render(gl, settings) {
    const renderer = createRenderer(gl, STARRY, settings);
    renderer.render(0);
    expect(renderer.error).toBe(null);
    renderer.destroy();
  }

  test.each([
    { antialias: true },
    { alpha: false, antialias: true },
    { alpha: false, antialias: false },
  ])('on a canvas with %o', (attributes) => {
    const gl = new OffscreenCanvas(WIDTH, HEIGHT).getContext('webgl2', attributes);
    render(gl);
    const picture = readPicture(gl);
    expect(gl.getError()).toBe(0);
    releaseContext(gl);
    expect(shadowOf(picture)).toEqual(near(96, 48, SHADOW));
    expect(measure(picture).light / measure(expected()).light).toBeCloseTo(1, 1);
  });

  test('in a viewport, and nowhere outside it', () => {
    const gl = makeContext(WIDTH + 50, HEIGHT + 40);
    gl.viewport(30, 25, WIDTH, HEIGHT);
    render(gl);
    const whole = readPicture(gl);
    const data = Array.from({ length: WIDTH * HEIGHT }, (_, at) =>
      pixelAt(whole, 30 + (at % WIDTH), 15 + Math.floor(at / WIDTH)),
    ).flat();
    expect(difference({ width: WIDTH, height: HEIGHT, data }, expected())).toBeLessThan(12);
    expect(measure(whole, undefined, 3).light).toBeCloseTo(WIDTH * HEIGHT);
  });

  test.each([
    ['RGBA8', 4],
    ['RGBA16F', 0],
    ['RGBA16F', 4],
  ])('in a framebuffer of %s with %i samples', (format, samples) => {
    const gl = makeContext(WIDTH, HEIGHT);
    gl.getExtension('EXT_color_buffer_float');
    const [host, buffer] = [gl.createFramebuffer(), gl.createRenderbuffer()];
    gl.bindRenderbuffer(gl.RENDERBUFFER, buffer);
    gl.renderbufferStorageMultisample(gl.RENDERBUFFER, samples, gl[format], WIDTH, HEIGHT);
    gl.bindFramebuffer(gl.FRAMEBUFFER, host);
    gl.framebufferRenderbuffer(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.RENDERBUFFER, buffer);
    render(gl);
    expect(gl.getParameter(gl.READ_FRAMEBUFFER_BINDING)).toBe(host);
    expect(gl.getParameter(gl.DRAW_FRAMEBUFFER_BINDING)).toBe(host);

    bindTarget(gl, gl[format], WIDTH, HEIGHT);
    const resolved = gl.getParameter(gl.DRAW_FRAMEBUFFER_BINDING);
    const corners = [0, 0, WIDTH, HEIGHT];
    for (const [from, to] of [
      [host, resolved],
      [resolved, null],
    ]) {
      gl.bindFramebuffer(gl.READ_FRAMEBUFFER, from);
      gl.bindFramebuffer(gl.DRAW_FRAMEBUFFER, to);
      gl.blitFramebuffer(...corners, ...corners, gl.COLOR_BUFFER_BIT, gl.NEAREST);
    }
    gl.bindFramebuffer(gl.FRAMEBUFFER, null);
    const picture = readPicture(gl);
    expect(shadowOf(picture)).toEqual(near(96, 48, SHADOW));
    expect(measure(picture).light / measure(expected()).light).toBeCloseTo(1, 1);
  });

  test('in a linear target', () => {
    const gl = makeContext(WIDTH, HEIGHT);
    render(gl, { colorSpace: 'linear' });
    const picture = readPicture(gl);
    expect(shadowOf(picture).slice(0, 2)).toEqual(near(96, 48));
    expect(pixelAt(picture, 140, 48)[2]).toBeGreaterThan(50);
  });

  test('in three.js', () => {
    const three = new WebGLRenderer({ antialias: true });
    three.setSize(WIDTH, HEIGHT);
    const sky = new Starfield({ ...STARRY, galaxy: 0, nebula: 0 });
    three.render(new Scene().add(sky), new PerspectiveCamera(60, WIDTH / HEIGHT));
    const picture = readPicture(three.getContext());
    expect([sky.error, three.getContext().getError()]).toEqual([null, 0]);
    sky.dispose();
    three.forceContextLoss();
    expect(shadowOf(picture)).toEqual(near(96, 48, SHADOW));
    expect(pixelAt(picture, 140, 48)[2]).toBeGreaterThan(120);
  });
});
