import { expect, onTestFinished, test } from 'vitest';
import { parseResult, runBenchmark } from '../../src/entries/bench.js';
import '../../src/entries/space.js';
import { optionTable, presets } from '../../src/options/table.js';
import { createContext, releaseContext, starSubject } from '../../src/bench/subjects.js';
import { breathe, sampleFrame } from '../../src/bench/timing.js';
import { setHidden } from '../support/fields.js';
import { probe } from '../support/probe.js';

// The budget is so tight that the search is short on any machine.
const quick = { counts: [2000, 500], width: 160, height: 90, sampleMs: 20, fps: 1000 };

test('a run reports each count, its conditions and steady progress', async () => {
  const fractions = [];
  const result = await runBenchmark({
    ...quick,
    onProgress: ({ fraction }) => fractions.push(fraction),
  });
  expect(result).toMatchObject({
    formatVersion: 1,
    software: true,
    width: 160,
    browser: navigator.userAgent,
  });
  expect(result.rows.map((row) => row.count)).toEqual([500, 2000]);
  for (const row of result.rows) {
    expect(row.p50).toBeGreaterThan(0);
    expect([row.p50, row.p95, row.p99]).toEqual([row.p50, row.p95, row.p99].sort((a, b) => a - b));
    expect(row.onScreen).toBeGreaterThan(0.9);
    expect(row.timing).toBe('read-back');
  }
  const fitting = [...result.rows, ...result.search].filter((row) => row.p95 <= 1);
  expect(result.maxStars).toBe(Math.max(0, ...fitting.map((row) => row.count)));
  expect(fractions).toEqual(fractions.toSorted());
  expect(fractions.at(-1)).toBe(1);
  expect(parseResult(JSON.stringify(result))).toEqual(result);
});

test.each(['points', 'quads'])('the %s path runs alone, at 8 bytes a star', async (path) => {
  const { rows } = await runBenchmark({ ...quick, counts: [4096], path });
  expect(Math.floor(rows[0].bytes / 4096)).toBe(8);
});

test('it draws the given design at the given ratio, and records both', async () => {
  const sizes = new Set();
  const { drawArrays } = WebGL2RenderingContext.prototype;
  WebGL2RenderingContext.prototype.drawArrays = function (...args) {
    sizes.add(`${this.drawingBufferWidth}x${this.drawingBufferHeight}`);
    return drawArrays.apply(this, args);
  };
  onTestFinished(() => (WebGL2RenderingContext.prototype.drawArrays = drawArrays));
  // Scroll parallax needs stars beyond the edges, which shows in the memory that they take.
  const options = { preset: 'classic', scroll: 1, count: 7 };
  const settings = { ...quick, counts: [9000] };
  const own = await runBenchmark({ ...settings, options, pixelRatio: 3 });
  expect([...sizes]).toEqual(['320x180']);
  expect(own).toMatchObject({ options, preset: 'classic', width: 160, pixelRatio: 2 });
  expect(own.notes.join()).toContain('cap the ratio at 2');
  const bare = await runBenchmark({ ...settings, preset: 'classic' });
  expect(own.rows[0].bytes).toBeGreaterThan(1.2 * bare.rows[0].bytes);
  expect(parseResult(JSON.stringify(own))).toEqual(own);
});

test('it takes a design from deep space, in the colours of a page', async () => {
  const options = { preset: 'spiral', colors: 'var(--accent)', background: 'var(--paper)' };
  const result = await runBenchmark({ ...quick, counts: [2000], options });
  expect(result).toMatchObject({ options, rows: [{ count: 2000 }] });
});

const SHEET = `uniform float left;
  void place(inout Star star, float time) {
    star.position = vec3(0.4 * star.random.xy, 0.0);
    if (star.random.z > left) star.light = 0.0;
  }`;

test('it draws a shader with its uniforms, and records both', async () => {
  const options = { shader: SHEET, uniforms: { left: 0.25 } };
  const result = await runBenchmark({ ...quick, counts: [2000], options });
  expect(result.rows[0].onScreen).toBeCloseTo(0.25, 1);
  expect(parseResult(JSON.stringify(result)).options).toMatchObject(options);
});

test.each([
  ['place', 'void place(inout Star star, float time) {\n  star.position = nowhere;\n}'],
  ['style', 'void style(inout Star star, float time) {\n  star.hue = nowhere;\n}'],
  ['backdrop', 'vec4 backdrop(vec2 screen, vec3 direction, float time) {\n  return nowhere;\n}'],
])('a `%s` that does not compile gets its error, and no figures', async (_, shader) => {
  await expect(runBenchmark({ ...quick, options: { shader } })).rejects.toThrow(/2.*nowhere/s);
});

// `count` means stars on screen. In `spiral` their places come from a texture that a pass bakes.
test.each(optionTable.preset.choices)('the census finds about `count` stars of %s', (preset) => {
  const gl = createContext(160, 90);
  onTestFinished(() => releaseContext(gl));
  // Large sprites slide far out of so small a canvas.
  const size = presets[preset].sprites ? 0.5 : null;
  const share = starSubject(gl, { preset, size, count: 5000 }, 'both', 9).shareOnScreen();
  // A shader puts its stars where it likes, and may hide some.
  expect(share).toBeGreaterThan(presets[preset].shader ? 0.4 : 0.9);
  expect(share).toBeLessThan(1.15);
  expect(gl.getError()).toBe(gl.NO_ERROR);
});

test('it stops climbing before a count that would freeze the tab', async () => {
  const { rows, search, notes } = await runBenchmark({
    ...quick,
    counts: [1000, 16_000_000],
    maxFrameMs: 50,
  });
  expect(rows.map((row) => row.count)).toEqual([1000]);
  expect(Math.max(0, ...search.map((row) => row.count))).toBeLessThanOrEqual(1_000_000);
  expect(notes.join()).toContain('Stopped before 16,000,000');
});

test('aborting rejects with the reason, even in a hidden tab', async () => {
  setHidden(true);
  await expect(runBenchmark({ signal: AbortSignal.timeout(50) })).rejects.toMatchObject({
    name: 'TimeoutError',
  });
  setHidden(false);
  await expect(runBenchmark({ signal: AbortSignal.timeout(200) })).rejects.toMatchObject({
    name: 'TimeoutError',
  });
});

async function tasks(count) {
  for (let task = 0; task < count; task++) await breathe();
}

async function disturbed(disturb) {
  const { draws } = probe.counts();
  const run = runBenchmark({ ...quick, counts: [500], sampleMs: 400 });
  await expect.poll(() => probe.counts().draws, { interval: 1 }).toBeGreaterThan(draws);
  await disturb();
  return run;
}

test('a hidden tab stops the drawing, and that count is measured again', async () => {
  const { rows, notes } = await disturbed(async () => {
    setHidden(true);
    // The run takes a task for each frame, so it has stopped after a few.
    await tasks(5);
    const { draws } = probe.counts();
    await tasks(20);
    expect(probe.counts().draws).toBe(draws);
    setHidden(false);
  });
  expect(notes).toEqual([expect.stringContaining('hidden at 500 stars')]);
  expect(rows).toHaveLength(1);
});

test('a lost context is replaced, and that count is measured again', async () => {
  const { rows, notes } = await disturbed(probe.lose);
  expect(notes).toEqual([expect.stringContaining('lost at 500 stars')]);
  expect(rows[0].onScreen).toBeGreaterThan(0.9);
});

test("a timer query gives the frame's time on the GPU's clock", async () => {
  const gl = createContext(160, 90);
  const timer = gl.getExtension('EXT_disjoint_timer_query_webgl2');
  expect(timer).not.toBe(null);
  const subject = starSubject(gl, { count: 5000 });
  await sampleFrame(gl, subject, timer);
  expect((await sampleFrame(gl, subject, timer)).gpuMs).toBeGreaterThan(0);
});

test('bad settings are refused', async () => {
  await expect(runBenchmark({ count: [5] })).rejects.toThrow(/Did you mean "counts"/);
  await expect(runBenchmark({ counts: [1e9] })).rejects.toThrow(RangeError);
  await expect(runBenchmark({ path: 'point' })).rejects.toThrow(/Did you mean "points"/);
  await expect(runBenchmark({ options: { speeed: 1 } })).rejects.toThrow(/Did you mean "speed"/);
  const both = { preset: 'warp', options: { preset: 'snow' } };
  await expect(runBenchmark(both)).rejects.toThrow(/Give only one/);
});
