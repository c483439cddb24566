import { afterEach, describe, expect, test, vi } from 'vitest';
import { exportLimits, renderImage, renderVideo } from '../../src/entries/export.js';
import { readDesign } from '../../src/export/design.js';
import { TileRenderer } from '../../src/export/tile-renderer.js';
import { parseColor } from '../../src/options/colors.js';
import { optionTable, presets } from '../../src/options/table.js';
import { decode, difference, lightGrid, pixelAt, shareOfPixels } from '../support/pictures.js';
import { spy } from '../support/probe.js';
import { makeSky, worst } from '../support/sky.js';

const SMALL = { width: 240, height: 135 };
const PRESETS = optionTable.preset.choices;
const GL = WebGL2RenderingContext.prototype;
const pictureOf = async (...args) => decode(await renderImage(...args));

const contexts = [];
spy(OffscreenCanvas.prototype, 'getContext', ([kind], gl) => {
  if (kind === 'webgl2' && gl) contexts.push(gl);
});
afterEach(() => {
  vi.restoreAllMocks();
  expect(contexts.splice(0).filter((gl) => !gl.isContextLost())).toEqual([]);
});

function denyOffscreenWebgl() {
  const { getContext } = OffscreenCanvas.prototype;
  vi.spyOn(OffscreenCanvas.prototype, 'getContext').mockImplementation(function (kind, ...rest) {
    return kind === '2d' ? getContext.call(this, kind, ...rest) : null;
  });
}

async function inTiles(options, side, { width, height, pixelRatio }) {
  const view = { width, height, pixelRatio, skyHeight: height };
  const design = await readDesign(options, view);
  const renderer = new TileRenderer(design, side);
  await renderer.draw(design.frameAt(7));
  const picture = renderer.canvas.getContext('2d').getImageData(0, 0, width, height);
  renderer.close();
  return picture;
}

/** The share of the channels that differ by more than a rounding or a dither would. */
const unlike = (a, b) =>
  a.data.filter((value, at) => Math.abs(value - b.data[at]) > 6).length / a.data.length;

describe('the picture', () => {
  test('is the frame that the painter draws at that time', async () => {
    const options = { count: 3000, seed: 9, twinkle: 0.5 };
    const picture = await pictureOf(options, { ...SMALL, seconds: 12.5 });
    expect(difference(picture, makeSky(240, 135).draw(options, 12.5))).toBe(0);
    expect(difference(picture, await pictureOf(options, SMALL))).toBeGreaterThan(100);
  });

  test.each([
    // The planetarium has no stars of its own.
    ...PRESETS.map((preset) => ({ preset, ...(preset === 'planetarium' && { count: 3000 }) })),
    { preset: 'snow', size: 40 },
    { preset: 'classic', size: 30 },
    { glow: 4, brightness: 4, background: 'transparent' },
    { meteors: 60, nebula: 1, loop: 4 },
    { background: 'radial-gradient(circle at 30% 20%, #406, #002)' },
  ])('has no seam between tiles: %j', async (options) => {
    const size = { width: 301, height: 203, pixelRatio: 1.5 };
    const whole = await inTiles(options, 2048, size);
    expect(shareOfPixels(whole, (red, green) => green > 60)).toBeGreaterThan(0);
    expect(unlike(await inTiles(options, 110, size), whole)).toBeLessThan(0.0002);
  });

  test('is tiled to fit a GPU with small limits', async () => {
    const size = { width: 500, height: 300 };
    const whole = await pictureOf({ preset: 'snow' }, size);
    const real = GL.getParameter;
    vi.spyOn(GL, 'getParameter').mockImplementation(function (name) {
      return name === this.MAX_RENDERBUFFER_SIZE ? 256 : real.call(this, name);
    });
    const tiled = await pictureOf({ preset: 'snow' }, size);
    expect(contexts.at(-1).canvas.width).toBeLessThan(256);
    expect(unlike(tiled, whole)).toBeLessThan(0.0002);
  });

  test.each(PRESETS)('of %s is the same, sharper, at a higher pixelRatio', async (preset) => {
    const size = { width: 192, height: 108, seconds: 3 };
    const plain = await pictureOf({ preset }, size);
    const sharp = await pictureOf({ preset }, { ...size, pixelRatio: 3 });
    // A shader's form is the same for every seed, so its other picture is a later one.
    const seconds = presets[preset].shader ? 13 : size.seconds;
    const other = await pictureOf({ preset, seed: 2 }, { ...size, seconds });
    expect([sharp.width, sharp.height]).toEqual([576, 324]);
    const [grid, ...grids] = [plain, sharp, other].map((picture) => lightGrid(picture, 16, 9));
    const [same, different] = grids.map((cells) => worst(cells.map((v, at) => v - grid[at])));
    expect(same).toBeLessThan(different / 2);
  });

  test.each([
    [exportLimits.imageSide, 40, 'image/png'],
    [40, exportLimits.imageSide, 'image/jpeg'],
    [exportLimits.webpSide, 40, 'image/webp'],
  ])('has stars to the far end of %i × %i in %s', async (width, height, type) => {
    const file = await renderImage({ preset: 'drift', count: 20_000 }, { width, height, type });
    const picture = await decode(file);
    expect([file.type, picture.width, picture.height]).toEqual([type, width, height]);
    const cells = width > height ? lightGrid(picture, 16, 1) : lightGrid(picture, 1, 16);
    const greens = cells.filter((_, at) => at % 3 === 1);
    expect(Math.min(...greens)).toBeGreaterThan(4);
  });

  test.each(['image/png', 'image/webp'])('keeps transparency in %s', async (type) => {
    const options = { preset: 'classic', size: 12, colors: '#f80', count: 20 };
    const clear = await pictureOf({ ...options, background: 'transparent' }, { ...SMALL, type });
    expect(shareOfPixels(clear, (...pixel) => pixel[3] === 0)).toBeGreaterThan(0.8);
    const edge = (...pixel) => pixel[3] > 60 && pixel[3] < 200;
    expect(shareOfPixels(clear, edge)).toBeGreaterThan(0);
    expect(shareOfPixels(clear, (...pixel) => edge(...pixel) && pixel[0] < 220)).toBe(0);

    const tinted = await pictureOf({ count: 0, background: '#00f8' }, { ...SMALL, type });
    expect(pixelAt(tinted, 5, 5)[3]).toBe(0x88);
  });
});

describe('a gradient background', () => {
  const HALVES = 'linear-gradient(to right, #f00 50px, #00f 50px)';

  test('is painted behind the stars, in CSS pixels, to the last pixel', async () => {
    const size = { width: 100.4, height: 60.4, pixelRatio: 5 };
    const bare = await pictureOf({ background: HALVES, count: 0 }, size);
    expect(pixelAt(bare, 240, 0)).toEqual([255, 0, 0, 255]);
    expect(pixelAt(bare, 260, 301)).toEqual([0, 0, 255, 255]);
    expect(pixelAt(bare, 501, 301)).toEqual([0, 0, 255, 255]);
    const starry = await pictureOf({ background: HALVES }, { ...size, type: 'image/jpeg' });
    expect(shareOfPixels(starry, (red, green) => green > 100)).toBeGreaterThan(0);
  });

  test('keeps its transparency', async () => {
    const options = { background: 'linear-gradient(navy 50%, transparent 50%)', count: 0 };
    expect(pixelAt(await pictureOf(options, SMALL), 9, 130)[3]).toBe(0);
    await expect(renderImage(options, { type: 'image/jpeg' })).rejects.toThrow('transparency');
  });
});

describe('where the browser adds noise to what a canvas gives back', () => {
  test.each(['oklch(30% 0.1 250)', 'lab(20 30 -40)', 'linear-gradient(in oklch, navy, teal)'])(
    'an opaque background of %s exports as a JPEG',
    async (background) => {
      for (const { prototype } of [CanvasRenderingContext2D, OffscreenCanvasRenderingContext2D]) {
        const { getImageData } = prototype;
        vi.spyOn(prototype, 'getImageData').mockImplementation(function (...box) {
          const picture = getImageData.apply(this, box);
          picture.data.set(picture.data.map((level) => level - 3));
          return picture;
        });
      }
      const file = await renderImage({ background, count: 0 }, { ...SMALL, type: 'image/jpeg' });
      vi.restoreAllMocks();
      expect(pixelAt(await decode(file), 120, 60)[2]).toBeGreaterThan(70);
    },
  );
});

test.each([
  'oklch(60% 0.1 250 / 0.5)',
  'color(display-p3 1 0 0)',
  'lab(50 none 20)',
  'hwb(9 0% 5%)',
])('%s is read as a canvas paints it', (color) => {
  const context = new OffscreenCanvas(1, 1).getContext('2d');
  context.fillStyle = color;
  context.fillRect(0, 0, 1, 1);
  const painted = context.getImageData(0, 0, 1, 1).data;
  expect(worst(parseColor(color).map((share, at) => 255 * share - painted[at]))).toBeLessThan(2);
});

describe('the work', () => {
  const WIDE = { width: 7000, height: 20 };

  test('reports progress from 0 to 1, and lets the page run in between', async () => {
    const steps = [];
    let turns = 0;
    const timer = setInterval(() => turns++);
    await renderImage({}, { ...WIDE, onProgress: (share) => steps.push({ share, turns }) });
    clearInterval(timer);
    expect(steps.map(({ share }) => +share.toFixed(3))).toEqual([0, 0.225, 0.45, 0.675, 0.9, 1]);
    expect(steps[4].turns).toBeGreaterThan(steps[0].turns);
  });

  test.each([0, 0.2, 0.9])('stops with the reason of a signal aborted at %d', async (when) => {
    const controller = new AbortController();
    const late = [];
    const onProgress = (share) => {
      if (controller.signal.aborted) late.push(share);
      if (share >= when) controller.abort('enough');
    };
    const { signal } = controller;
    await expect(renderImage({}, { ...WIDE, signal, onProgress })).rejects.toBe('enough');
    expect(late).toEqual([]);
  });

  test('takes turns, with one context at a time, past exports that fail or are aborted', async () => {
    const controller = new AbortController();
    const [started, alive] = [[], []];
    const jobs = Array.from({ length: 18 }, (_, at) => {
      const onProgress = (share) => {
        if (share) return;
        started.push(at);
        alive.push(contexts.filter((gl) => !gl.isContextLost()).length);
        if (at === 0) controller.abort();
        if (at === 5) throw new Error('from the caller');
      };
      const signal = at === 1 ? controller.signal : undefined;
      return renderImage({ count: 10 }, { width: 16, height: 16, signal, onProgress });
    });
    const outcomes = await Promise.allSettled(jobs);
    expect(outcomes.flatMap(({ reason }, at) => (reason ? [at] : []))).toEqual([1, 5]);
    expect(started).toHaveLength(17);
    expect(Math.max(...alive)).toBe(1);
  });

  test.each([
    [renderImage, { figure: 'url(/slow.png)' }, {}],
    [renderImage, { sprites: 'url(/slow.png)' }, {}],
    [renderImage, { background: 'linear-gradient(red, blue)' }, {}],
    [renderVideo, { figure: 'url(/slow.png)' }, {}],
    [renderVideo, {}, { keyframes: [{}, { sprites: 'url(/slow.png)' }], seconds: 0.1 }],
  ])('can be aborted while a picture loads: %#, %j', async (render, options, settings) => {
    const controller = new AbortController();
    // No image ever loads, and the first that is asked for aborts the export.
    const stall = () => {
      setTimeout(() => controller.abort('enough'));
      return new Promise(() => {});
    };
    vi.spyOn(HTMLImageElement.prototype, 'src', 'set').mockImplementation(stall);
    vi.spyOn(HTMLImageElement.prototype, 'decode').mockImplementation(stall);
    vi.spyOn(window, 'fetch').mockImplementation(stall);
    const { signal } = controller;
    await expect(render(options, { ...SMALL, ...settings, signal })).rejects.toBe('enough');
  });

  test('does not start under a signal that is aborted already', async () => {
    const started = renderImage({}, { signal: AbortSignal.abort() });
    await expect(started).rejects.toMatchObject({ name: 'AbortError' });
    expect(contexts).toEqual([]);
  });

  test.each([0, 0.2])('fails if the context is lost at %d', async (when) => {
    const onProgress = (share) =>
      share >= when && contexts[0].getExtension('WEBGL_lose_context').loseContext();
    await expect(renderImage({}, { ...WIDE, onProgress })).rejects.toThrow('context was lost');
  });

  test('fails, and draws no thinner sky, if the GPU has no memory for the stars', async () => {
    vi.spyOn(GL, 'getError').mockReturnValue(GL.OUT_OF_MEMORY);
    await expect(renderImage({ count: 50_000 }, SMALL)).rejects.toThrow('no memory for');
  });

  test('draws the same picture if only a canvas of the page has WebGL2', async () => {
    const expected = await pictureOf({}, SMALL);
    denyOffscreenWebgl();
    expect((await pictureOf({}, SMALL)).data).toEqual(expected.data);
  });

  test('fails if the browser has no WebGL2, no room for the picture, or no such encoder', async () => {
    const { convertToBlob } = OffscreenCanvas.prototype;
    denyOffscreenWebgl();
    vi.spyOn(HTMLCanvasElement.prototype, 'getContext').mockReturnValue(null);
    await expect(renderImage({}, SMALL)).rejects.toThrow('needs WebGL2');

    vi.spyOn(OffscreenCanvasRenderingContext2D.prototype, 'fillRect').mockReturnValue();
    await expect(renderImage({}, SMALL)).rejects.toThrow('cannot hold a picture of 240 × 135');

    vi.spyOn(OffscreenCanvas.prototype, 'convertToBlob').mockImplementation(function () {
      return convertToBlob.call(this);
    });
    await expect(renderImage({}, { type: 'image/webp' })).rejects.toThrow('cannot encode WebP');
  });

  test.each([
    [{}, { width: 16_385 }, 'width must be from 1 to 16,384 pixels for PNG; got 16,385'],
    [{}, { height: 9000, pixelRatio: 2 }, 'height × pixelRatio must be from 1 to 16,384'],
    [{}, { width: 16_384, type: 'image/webp' }, '16,383 pixels for WebP'],
    [{}, { width: 0 }, 'width must be from 1'],
    [{}, { width: NaN }, 'got NaN'],
    [{}, { width: '800' }, 'width must be a number of CSS pixels; got "800"'],
    [{}, { pixelRatio: -1 }, 'pixelRatio must be'],
    [{}, { seconds: Infinity }, 'seconds must be'],
    [{}, { type: 'image/jpg' }, 'Did you mean "image/jpeg"?'],
    [{}, { widht: 100 }, 'Did you mean "width"?'],
    [{}, { signal: new AbortController() }, 'signal must be an AbortSignal'],
    [{}, { onProgress: 1 }, 'onProgress must be a function'],
    [{}, null, 'settings must be an object'],
    [{ preset: 'wrap' }, {}, 'Did you mean "warp"?'],
    [{ colors: 'blurple' }, {}, 'colors must be'],
    [{ colors: ['red', 'var(--accent)'] }, {}, 'colors has "var(--accent)", which only a page'],
    [{ background: 'currentcolor' }, {}, 'background has "currentcolor", which only a page'],
    [{ background: 'linear-gradient(var(--a), red)' }, {}, 'which only a page'],
    [{ background: 'linear-gradient(red, red), url(/a.png)' }, {}, 'background must be'],
    [{ background: 'transparent' }, { type: 'image/jpeg' }, 'JPEG cannot hold transparency'],
  ])('refuses %j with %j before it draws', async (options, settings, message) => {
    await expect(renderImage(options, settings)).rejects.toThrow(message);
    expect(contexts).toEqual([]);
  });
});
