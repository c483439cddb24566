import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { beforeAll, describe, expect, test } from 'vitest';
import { bundleExport } from '../../scripts/export-page.js';
import { leftOpen, saveFile, useExporter } from '../support/exporter.js';
import { decodeVideo, ensureFfmpeg, probeVideo } from '../support/ffmpeg.js';
import { pixelAt, shareOfPixels } from '../support/pictures.js';
import { makeTemporaryFolder } from '../support/site.js';

/* global exporter, made */

const SMALL = { width: 160, height: 90 };
const BEST = { bitrate: Infinity };
const folder = makeTemporaryFolder();
const { open, openOwn } = useExporter(bundleExport);
beforeAll(ensureFfmpeg);

async function saveVideo(page, options, settings) {
  const path = join(folder, `sky.${settings.format ?? 'webm'}`);
  await saveFile(page, path, 'renderVideo', options, settings);
  expect(await leftOpen(page)).toBe(0);
  return path;
}

async function still(page, options, settings) {
  const path = join(folder, 'sky.png');
  await saveFile(page, path, 'renderImage', options, settings);
  return PNG.sync.read(readFileSync(path));
}

const attempt = (page, options, settings) =>
  page.evaluate((args) => exporter.renderVideo(...args), [options, settings]);

const luma = ({ data }, at) =>
  0.2126 * data[4 * at] + 0.7152 * data[4 * at + 1] + 0.0722 * data[4 * at + 2];

/** The root mean square difference in luma, from 0 to 255. */
function apart(a, b) {
  let squares = 0;
  for (let at = 0; at < a.width * a.height; at++) squares += (luma(a, at) - luma(b, at)) ** 2;
  return Math.sqrt(squares / (a.width * a.height));
}

/** Of the peaks that stand 8 to 24 levels over their neighbours, the share that keep half of that. */
function faintStarsKept(drawn, decoded) {
  const { width, height } = drawn;
  const around = (picture, at) => [-1, 1, -width, width].map((step) => luma(picture, at + step));
  const rise = (picture, at) => luma(picture, at) - around(picture, at).reduce((a, b) => a + b) / 4;
  const faint = Array.from({ length: width * (height - 2) }, (_, at) => at + width).filter(
    (at) =>
      luma(drawn, at) > Math.max(...around(drawn, at)) &&
      rise(drawn, at) >= 8 &&
      rise(drawn, at) < 24,
  );
  expect(faint.length).toBeGreaterThan(500);
  return faint.filter((at) => rise(decoded, at) > rise(drawn, at) / 2).length / faint.length;
}

describe.each([
  ['webm', 'vp9'],
  ['mp4', 'h264'],
])('%s', (format, codec) => {
  test('has every frame, each drawn and shown at its exact time', async () => {
    const page = await open();
    const options = { preset: 'classic', count: 150, size: 6, speed: 3 };
    const size = { ...SMALL, pixelRatio: 2 };
    const path = await saveVideo(page, options, {
      ...size,
      ...BEST,
      seconds: 2.5,
      fps: 24,
      format,
    });
    const video = probeVideo(path);
    expect(video).toMatchObject({ codec_name: codec, width: 320, height: 180 });
    expect(video.seconds).toBeCloseTo(2.5, 2);
    expect(video.times.map((time) => +(time * 24).toFixed(1))).toEqual([...Array(60).keys()]);

    const frames = decodeVideo(path);
    for (const at of [0, 31, 59]) {
      const drawn = await still(page, options, { ...size, seconds: at / 24 });
      const gaps = frames.map((frame) => apart(frame, drawn));
      expect(gaps.indexOf(Math.min(...gaps))).toBe(at);
      expect(gaps[at]).toBeLessThan(2.5);
    }
  });

  test.each(['cruise', 'deep'])('at its best, keeps the faint stars of %s', async (preset) => {
    const page = await open();
    const size = { width: 480, height: 270 };
    const frames = decodeVideo(
      await saveVideo(page, { preset }, { ...size, ...BEST, seconds: 0.5, format }),
    );
    const drawn = await still(page, { preset }, { ...size, seconds: 14 / 30 });
    expect(faintStarsKept(drawn, frames[14])).toBeGreaterThan(0.9);
  });

  test('keeps colours, and a gradient behind', async () => {
    const background = 'linear-gradient(to right, #c03060 50%, #02030a 50%)';
    const settings = { ...SMALL, seconds: 0.1, format };
    const [frame] = decodeVideo(await saveVideo(await open(), { count: 0, background }, settings));
    const found = [...pixelAt(frame, 20, 40), ...pixelAt(frame, 140, 40)];
    const wanted = [0xc0, 0x30, 0x60, 255, 2, 3, 10, 255];
    found.forEach((value, at) => expect(Math.abs(value - wanted[at])).toBeLessThan(4));
  });

  test('reaches 4K at 60 frames a second', async () => {
    const settings = { ...BEST, pixelRatio: 2, fps: 60, seconds: 0.05, format };
    const path = await saveVideo(await open(), { count: 2000 }, settings);
    expect(probeVideo(path)).toMatchObject({ width: 3840, height: 2160, times: { length: 3 } });
    expect(shareOfPixels(decodeVideo(path)[2], (red) => red > 100)).toBeGreaterThan(0);
  });

  test('is about as large as `bitrate` asks, and small by default', async () => {
    const page = await open();
    const settings = { width: 320, height: 180, seconds: 2, format };
    for (const [bitrate, wanted] of [
      [undefined, 816e3],
      [400e3, 400e3],
      [2e6, 2e6],
    ]) {
      const path = await saveVideo(page, {}, { ...settings, bitrate });
      const share = (8 * readFileSync(path).length) / 2 / wanted;
      expect(Math.abs(share - 1), `at ${bitrate}`).toBeLessThan(0.25);
    }
  });

  test('has no pulse within a loop', async () => {
    const options = { preset: 'nebula', loop: 3 };
    // In a much smaller picture, Chromium's H.264 rate control is erratic and repeats frames.
    const settings = { width: 320, height: 180, format };
    const frames = decodeVideo(await saveVideo(await open(), options, settings));
    const steps = frames.slice(1).map((frame, at) => apart(frame, frames[at]));
    const sorted = steps.toSorted((a, b) => a - b);
    expect(sorted.at(-1)).toBeLessThan(1.6 * sorted[steps.length >> 1]);
  });

  test('is whole when it is written in many pieces', async () => {
    const page = await open();
    const options = { preset: 'classic', count: 20_000, size: 2, speed: 20 };
    const path = await saveVideo(page, options, {
      width: 480,
      height: 270,
      ...BEST,
      seconds: 2,
      format,
    });
    expect(readFileSync(path).length).toBeGreaterThan(2 ** 21);
    expect(probeVideo(path).times).toHaveLength(60);
  });
});

test.each([
  [2, 12, 24],
  [2.1, 5, 11],
])(
  'a loop of %d s at %d fps is one turn, with an even step over the seam',
  async (loop, fps, length) => {
    const options = { preset: 'snow', count: 400, size: 10, speed: 0.1, sway: 0, loop };
    const frames = decodeVideo(await saveVideo(await open(), options, { ...SMALL, fps }));
    expect(frames).toHaveLength(length);
    const steps = frames.map((frame, at) => apart(frame, frames[(at + 1) % length]));
    const seam = steps.pop();
    expect(seam).toBeGreaterThan(0.8 * Math.min(...steps));
    expect(seam).toBeLessThan(1.2 * Math.max(...steps));
  },
);

test.each([
  [0.11, 2, 60],
  [0.25, 2, 60],
  [1.05, 0.5, 15],
])('a loop of %d s fills the %d s that are asked for', async (loop, seconds, frames) => {
  const path = await saveVideo(await open(), { count: 50, loop }, { ...SMALL, ...BEST, seconds });
  expect(probeVideo(path).times).toHaveLength(frames);
});

test('the entry has the presets of deep space by itself, and they move', async () => {
  const path = await saveVideo(
    await open(),
    { preset: 'spiral' },
    { ...SMALL, seconds: 2, fps: 1 },
  );
  const [first, second] = decodeVideo(path);
  expect(apart(first, second)).toBeGreaterThan(3);
});

test('WebM keeps transparency, and takes an odd size', async () => {
  const options = { preset: 'classic', count: 30, size: 12, background: 'transparent' };
  const path = await saveVideo(await open(), options, { width: 161, height: 91, seconds: 0.3 });
  const frame = decodeVideo(path, { alpha: true }).at(-1);
  expect([frame.width, frame.height]).toEqual([161, 91]);
  expect(shareOfPixels(frame, (...pixel) => pixel[3] < 8)).toBeGreaterThan(0.7);
  expect(shareOfPixels(frame, (...pixel) => pixel[3] > 200 && pixel[0] > 200)).toBeGreaterThan(
    0.01,
  );
});

test.each([
  ['transparent', Infinity, 0.04],
  ['transparent', undefined, 0.15],
  ['#4060c080', undefined, 0.05],
])(
  'over black, a WebM on %s at a bitrate of %s has the light of the image',
  async (background, bitrate, tolerance) => {
    const page = await open();
    const size = { width: 320, height: 180 };
    const lightOverBlack = (picture) => {
      let sum = 0;
      for (let at = 0; at < size.width * size.height; at++)
        sum += luma(picture, at) * picture.data[4 * at + 3];
      return sum;
    };
    const path = await saveVideo(page, { background }, { ...size, seconds: 0.5, bitrate });
    const played = lightOverBlack(decodeVideo(path, { alpha: true })[14]);
    const drawn = lightOverBlack(await still(page, { background }, { ...size, seconds: 14 / 30 }));
    expect(Math.abs(played / drawn - 1)).toBeLessThan(tolerance);
  },
);

test('under a content security policy, only a transparent video needs `worker-src blob:`', async () => {
  const settings = { ...SMALL, seconds: 0.1 };
  const clear = { background: 'transparent' };
  const under = async (content) => {
    const page = await openOwn({ allow: /Content Security Policy/ });
    await page.evaluate((content) => {
      const httpEquiv = 'Content-Security-Policy';
      document.head.append(Object.assign(document.createElement('meta'), { httpEquiv, content }));
    }, content);
    return page;
  };
  const strict = await under("default-src 'self'");
  await attempt(strict, {}, settings);
  await expect(attempt(strict, clear, settings)).rejects.toThrow('worker-src blob:');
  expect(await leftOpen(strict)).toBe(0);
  await attempt(await under("default-src 'self'; worker-src blob:"), clear, settings);
});

test('progress rises from 0 to 1 while the page runs, and the file has its type', async () => {
  const page = await open();
  const { shares, turns, type } = await page.evaluate(async (size) => {
    const seen = { shares: [], turns: 0 };
    let timer;
    const onProgress = (share) => {
      timer ??= setInterval(() => seen.turns++);
      seen.shares.push(share);
    };
    const { type } = await exporter.renderVideo({}, { ...size, seconds: 1, fps: 10, onProgress });
    clearInterval(timer);
    return { ...seen, type };
  }, SMALL);
  expect(shares).toEqual(Array.from({ length: 11 }, (_, at) => at / 10));
  expect(turns).toBeGreaterThan(0);
  expect(type).toBe('video/webm');
});

test.each([
  ['abort', 0, 'AbortError'],
  ['abort', 0.5, 'AbortError'],
  ['abort', 0.9, 'AbortError'],
  ['lose', 0.5, 'context was lost'],
  ['throw', 0.5, 'from the caller'],
  ['break', 0.5, 'The video encoder failed'],
])('%s at %d rejects, and leaves nothing open', async (fault, when, message) => {
  const page = await open();
  const outcome = await page.evaluate(
    ([fault, when, size]) => {
      const controller = new AbortController();
      const onProgress = (share) => {
        if (share !== when) return;
        if (fault === 'abort') controller.abort();
        if (fault === 'lose') made.contexts[0].getExtension('WEBGL_lose_context').loseContext();
        if (fault === 'break') [...made.encoders].at(-1).close();
        if (fault === 'throw') throw new Error('from the caller');
      };
      const settings = { ...size, seconds: 1, fps: 10, signal: controller.signal, onProgress };
      return exporter.renderVideo({}, settings).then(() => 'a file', String);
    },
    [fault, when, SMALL],
  );
  expect(outcome).toContain(message);
  expect(await leftOpen(page)).toBe(0);
});

test('drawing waits for an encoder that is behind, and can be aborted there', async () => {
  const page = await openOwn();
  const outcome = await page.evaluate(async (size) => {
    let [queued, begun] = [0, 0];
    // The encoder stalls only once the video has begun, and so after the probe.
    const onProgress = () => {
      if (begun++) return;
      Object.defineProperty(VideoEncoder.prototype, 'encodeQueueSize', { get: () => queued });
      VideoEncoder.prototype.encode = function () {
        made.encoders.add(this);
        queued++;
      };
    };
    const controller = new AbortController();
    const { signal } = controller;
    const settings = { ...size, bitrate: Infinity, signal, onProgress };
    const rendering = exporter.renderVideo({}, settings).catch(String);
    // mediabunny listens for this once it waits for the encoder. Drawing must have stopped by then.
    await new Promise((resolve) => {
      const { addEventListener } = EventTarget.prototype;
      VideoEncoder.prototype.addEventListener = function (type, ...rest) {
        if (type === 'dequeue' && queued) resolve();
        addEventListener.call(this, type, ...rest);
      };
    });
    // An export that ran on would draw a frame in a few of these.
    for (let frame = 0; frame < 15; frame++) await new Promise(requestAnimationFrame);
    controller.abort();
    return { begun, error: await rendering };
  }, SMALL);
  expect(outcome.begun).toBeLessThanOrEqual(5);
  expect(outcome.error).toContain('AbortError');
  expect(await leftOpen(page)).toBe(0);
});

test.each([
  ['obeys', 'quantizer'],
  ['ignores', 'variable'],
])('an encoder that %s its quantiser is used in %s mode', async (habit, mode) => {
  const page = await openOwn();
  await page.evaluate((ignores) => {
    const { configure, encode } = VideoEncoder.prototype;
    VideoEncoder.prototype.configure = function (config) {
      made.mode = config.bitrateMode;
      configure.call(this, config);
    };
    VideoEncoder.prototype.encode = function (frame, options) {
      encode.call(this, frame, ignores ? { ...options, vp9: { quantizer: 40 } } : options);
    };
  }, habit === 'ignores');
  expect(probeVideo(await saveVideo(page, {}, { ...SMALL, seconds: 0.2 })).codec_name).toBe('vp9');
  expect(await page.evaluate('made.mode')).toBe(mode);
});

/** The encoders for which `refuses` holds fail as they are configured. */
const refuseEncoders = (page, refuses) =>
  page.evaluate(`{
    const { configure } = VideoEncoder.prototype;
    VideoEncoder.prototype.configure = function (config) {
      made.encoders.add(this);
      if ((${refuses})(config)) throw new DOMException('Too small', 'NotSupportedError');
      made.mode = config.bitrateMode;
      configure.call(this, config);
    };
  }; 0`);

describe('an encoder that refuses the probe', () => {
  const settings = { ...SMALL, seconds: 0.1 };

  test('gives way to the next mode', async () => {
    const page = await openOwn();
    await refuseEncoders(page, ({ width }) => width === 256);
    expect(probeVideo(await saveVideo(page, {}, settings)).codec_name).toBe('vp9');
    expect(await page.evaluate('made.mode')).toBe('variable');
  });

  test('gives way to the next codec, and the last says why it failed', async () => {
    const page = await openOwn();
    const clear = { background: 'transparent' };
    await refuseEncoders(page, ({ codec, width }) => width === 256 && codec !== 'vp8');
    expect(probeVideo(await saveVideo(page, clear, settings)).codec_name).toBe('vp8');
    await refuseEncoders(page, ({ width }) => width === 256);
    await expect(attempt(page, clear, settings)).rejects.toThrow(/transparent WebM.*Too small/);
  });
});

describe('where the browser converts colours by one matrix and names another, as Firefox does', () => {
  function convertWrongly() {
    const { encode } = VideoEncoder.prototype;
    VideoEncoder.prototype.encode = function (frame, options) {
      if (frame.format.startsWith('I420')) return encode.call(this, frame, options);
      // Each frame here is of one colour.
      const context = new OffscreenCanvas(1, 1).getContext('2d');
      context.drawImage(frame, 0, 0);
      const [r, g, b] = context.getImageData(0, 0, 1, 1).data;
      const { codedWidth, codedHeight, timestamp, duration } = frame;
      const luma = codedWidth * codedHeight;
      const chroma = Math.ceil(codedWidth / 2) * Math.ceil(codedHeight / 2);
      const planes = new Uint8Array(luma + 2 * chroma)
        .fill(16 + 0.257 * r + 0.504 * g + 0.098 * b)
        .fill(128 - 0.148 * r - 0.291 * g + 0.439 * b, luma)
        .fill(128 + 0.439 * r - 0.368 * g - 0.071 * b, luma + chroma);
      const size = { codedWidth, codedHeight, timestamp, duration };
      const converted = new VideoFrame(planes, { ...size, format: 'I420' });
      encode.call(this, converted, options);
      converted.close();
    };
  }

  test.each([
    ['webm', { width: 161, height: 91 }, 255],
    ['mp4', SMALL, 255],
    ['webm', SMALL, 0x80],
  ])("%s at %j with alpha %i has the picture's colours", async (format, size, alpha) => {
    const page = await openOwn();
    await page.evaluate(convertWrongly);
    const options = { count: 0, background: `#20e040${alpha.toString(16)}` };
    const path = await saveVideo(page, options, { ...size, ...BEST, format, seconds: 0.1 });
    expect(probeVideo(path).color_space).toBe('bt709');
    const [frame] = decodeVideo(path, { alpha: alpha < 255 });
    const found = pixelAt(frame, size.width - 1, size.height - 1);
    [0x20, 0xe0, 0x40, alpha].forEach((level, at) => expect(found[at]).toBeCloseTo(level, -0.9));
  });
});

test('what cannot be made is refused before anything is drawn', async () => {
  const page = await open();
  for (const [options, settings, message] of [
    [{}, { width: 4097 }, 'width must be from 1 to 4,096 pixels for video'],
    [{}, { width: 4000, height: 4000 }, 'which is 4K; got 4,000 × 4,000 pixels'],
    [{}, { seconds: 601 }, 'seconds must be a number from 0.01 to 600'],
    [{}, { seconds: 0 }, 'seconds must be'],
    [{ loop: 601 }, {}, "A video's loop must be"],
    [{ loop: 0.05 }, { seconds: 2 }, 'at least two frames, which is 0.0667 seconds at 30 fps'],
    [{ loop: 1e-6 }, { seconds: 1 }, 'at least two frames'],
    [{}, { bitrate: 8 }, 'bitrate must be a number from 10,000 to 240,000,000'],
    [{}, { bitrate: '2M' }, 'bitrate must be'],
    [{}, { fps: 61 }, 'fps must be a number from 1 to 60'],
    [{}, { format: 'gif' }, 'format must be one of webm, mp4'],
    [{}, { type: 'video/mp4' }, 'Unknown name "type"'],
    [{}, { width: 641, height: 360, format: 'mp4' }, 'even width and height; got 641 × 360'],
    [{ background: '#0008' }, { format: 'mp4' }, 'MP4 cannot hold transparency'],
  ]) {
    await expect(attempt(page, options, settings)).rejects.toThrow(message);
  }
  expect(await page.evaluate('made.contexts.length')).toBe(0);
});

describe('where video cannot be made, the error says why and images still work', () => {
  async function expectRefusal(page, format, message) {
    await expect(attempt(page, {}, { ...SMALL, format })).rejects.toThrow(message);
    expect(await page.evaluate((format) => exporter.canRenderVideo(format), format)).toBe(false);
    expect((await still(page, {}, SMALL)).width).toBe(SMALL.width);
  }

  test('an insecure page', async () => {
    await expectRefusal(
      await openOwn({ origin: 'http://sky.test' }),
      'webm',
      'needs a secure page',
    );
  });

  test('no mediabunny', async () => {
    await expectRefusal(
      await openOwn({ only: 'export.js', allow: /404/ }),
      'webm',
      'npm install mediabunny',
    );
  });

  test('no WebCodecs', async () => {
    const page = await openOwn();
    await page.evaluate('delete window.VideoEncoder');
    await expectRefusal(page, 'webm', 'needs WebCodecs');
  });

  test('no codec for the format', async () => {
    const page = await openOwn();
    await page.evaluate(() => {
      const real = VideoEncoder.isConfigSupported;
      VideoEncoder.isConfigSupported = async (config) =>
        config.codec === 'vp8' ? real.call(VideoEncoder, config) : { supported: false };
    });
    await expectRefusal(page, 'mp4', 'cannot encode MP4 at 160 × 90 pixels. Try format "webm"');
    expect(await page.evaluate('exporter.canRenderVideo()')).toBe(true);
    expect(probeVideo(await saveVideo(page, {}, { ...SMALL, seconds: 0.2 })).codec_name).toBe(
      'vp8',
    );
  });
});
