import { readFileSync } from 'node:fs';
import { csvParse } from 'd3-dsv';
import { expect, test } from 'vitest';
import { recommend } from '../../src/bench/advice.js';
import { contradictionsIn, withCheck } from '../../src/bench/answer.js';
import { readArguments } from '../../scripts/bench/arguments.js';
import { readLink } from '../../src/bench/link.js';
import { medianWithInterval } from '../../benchmarks/rivals/report.js';
import { toCsv, toJson } from '../../src/bench/files.js';
import { allRows, conditions, describeCheck, headline, verdictOf } from '../../src/bench/format.js';
import { parseResult } from '../../src/bench/result.js';
import { largestThatFits, nextCount } from '../../src/bench/search.js';
import { resolveSettings } from '../../src/bench/settings.js';
import { summarize } from '../../src/bench/timing.js';

// An export in format 1. It must open in every later release, so never regenerate it.
const saved = readFileSync('tests/released/93548db/result.json', 'utf8');

test.each([130, 7777, 431_000, 15_000_000])('the search closes in on a limit of %i', (limit) => {
  const measure = (count) => ({ count, p95: (16 * count) / limit });
  const rows = [measure(10_000)];
  for (let count = nextCount(rows, 16); count; count = nextCount(rows, 16))
    expect(rows.push(measure(count))).toBeLessThan(14);
  expect(largestThatFits(rows, 16)).toBeLessThanOrEqual(limit);
  expect(largestThatFits(rows, 16)).toBeGreaterThan(limit / 1.11);
});

test('the search ends when nothing fits, and when everything does', () => {
  expect(nextCount([{ count: 100, p95: 99 }], 16)).toBe(undefined);
  expect(nextCount([{ count: 16_000_000, p95: 1 }], 16)).toBe(undefined);
});

test("percentiles are frames that happened, and a GPU's timer must agree with the wall clock", () => {
  const samples = (gpuShare) =>
    Array.from({ length: 100 }, (_, at) => ({
      wallMs: 100 - at,
      scriptMs: 0.1,
      gpuMs: gpuShare * (100 - at),
    }));
  expect(summarize(samples(0))).toMatchObject({ p50: 50, p95: 95, p99: 99, timing: 'read-back' });
  expect(summarize(samples(0.9))).toMatchObject({ p50: 45, timing: 'timer query' });
  expect(summarize(samples(0.1))).toMatchObject({ p50: 50, timing: 'read-back' });
});

test("a median's interval has the ranks that the binomial law gives", () => {
  const descending = (length) => Array.from({ length }, (_, at) => length - at);
  expect(medianWithInterval(descending(101))).toEqual([51, 41, 61]);
  expect(medianWithInterval(descending(3))).toEqual([2, 1, 3]);
});

test('a format 1 export opens whole, with or without a byte-order mark', () => {
  expect(parseResult(saved)).toEqual(JSON.parse(saved));
  expect(parseResult(`\uFEFF${saved}`)).toEqual(JSON.parse(saved));
});

test.each([
  ['count,p50', /not JSON/],
  [' ', /is empty/],
  [saved.replace('"p95":', '"p95"'), /JSON is damaged/],
  [saved.replace('"formatVersion": 1', '"formatVersion": "1"'), /must be a number.*got "1"/],
  ['null', /no formatVersion/],
  ['{"formatVersion":2}', /format 2/],
  [saved.replace('"p95"', '"q95"'), /rows\[0\]\.p95/],
])('a bad file is refused with the cause (%#)', (text, message) => {
  expect(() => parseResult(text)).toThrow(message);
});

test('a file that is cut short anywhere is called that', () => {
  const whole = JSON.stringify({ ...JSON.parse(saved), notes: ['a "}" and a \\'] });
  for (let length = 1; length < whole.length; length++)
    expect(() => parseResult(whole.slice(0, length)), `${length}`).toThrow(/cut short/);
});

// Its search found 4,700 stars, and its check on screen brought that down to 1,800.
const fallen = parseResult(readFileSync('tests/released/a4fd5bc/result.json', 'utf8'));
const rechecked = withCheck(fallen, fallen.visible);

test.each([
  ['a released file', fallen],
  ['a new file', parseResult(toJson(withCheck(rechecked, fallen.visible)))],
])('%s has one answer, the one confirmed on screen', (_, result) => {
  expect(headline(result)).toBe('1,800 stars at 60 fps on this device, confirmed on screen');
  const code = expect.stringContaining('density: 120000');
  expect(JSON.parse(toJson(result)).advice).toMatchObject({ count: 1800, density: 120_000, code });
  for (const line of csvParse(toCsv(result)))
    expect(line).toMatchObject({
      maxStars: '1800',
      offScreenStars: '4700',
      density: '120000',
      code,
    });
  const rejected = allRows(result).find((row) => row.count === 4700);
  expect(verdictOf(rejected, 60, result)).toBe('off screen only');
  expect(contradictionsIn(result)).toEqual([]);
});

test('a program that reads only maxStars gets the confirmed count, even when that is 0', () => {
  expect(JSON.parse(toJson(rechecked)).maxStars).toBe(1800);
  const none = parseResult(toJson(withCheck(rechecked, { ...fallen.visible, count: 0 })));
  expect(none).toMatchObject({ maxStars: 0, offScreenStars: 4700 });
  expect(headline(none)).toMatch(/^No count/);
});

test.each([
  [{ ...JSON.parse(saved), maxStars: 5e6 }, /maxStars is 5000000, but its rows give 910/],
  [{ ...rechecked, maxStars: 4700 }, /maxStars is 4700, but visible.count is 1800/],
  [{ ...rechecked, offScreenStars: 9 }, /offScreenStars is 9, but its rows give 4700/],
  [{ ...fallen, visible: { ...fallen.visible, count: 9 } }, /is 9, but its trials give 1800/],
])('an answer that the measurements contradict opens with a warning (%#)', (data, warning) => {
  const result = parseResult(JSON.stringify(data));
  expect(conditions(result).join()).toMatch(warning);
  expect(csvParse(toCsv(result))[0].notes).toMatch(warning);
});

test.each(['points', 'quads'])('a run by %s alone gives no advice', (path) => {
  const result = { ...parseResult(saved), path };
  expect(recommend(result)).toBe(undefined);
  expect(csvParse(toCsv(result))[0]).toMatchObject({ maxStars: '910', density: '', code: '' });
});

test('text in a CSV stays text', () => {
  const result = { ...parseResult(saved), renderer: '=SUM(1,"2")' };
  const lines = toCsv(result).trim().split('\r\n');
  expect(lines).toHaveLength(1 + result.rows.length + result.search.length);
  expect(lines[1]).toContain(`,"'=SUM(1,""2"")",`);
});

test('a CSV keeps its first columns, and the answer follows them', () => {
  const [head, first] = toCsv(parseResult(saved)).split('\r\n');
  expect(head).toBe(
    'count,p50,p95,p99,scriptMs,floorMs,onScreen,bytes,frames,timing,phase,preset,path,width,' +
      'height,software,renderer,browser,date,maxStars,fps,pixelRatio,options,' +
      'checkedOnScreen,offScreenStars,density,code,notes,shownFps,summary',
  );
  expect(first).toMatch(/Z,910,60,1,"\{""preset"":""cruise""\}",false,910,980,/);
});

test('the advice is a density that gives no more than the count, in a line with the design', () => {
  const result = parseResult(saved);
  expect(recommend(result)).toEqual({
    count: 910,
    density: 980,
    holds: false,
    summary:
      "The design's 138,240 stars are too many, so the code has fewer. " +
      'The ceiling is 910 stars, or a density of 980.',
    code: 'createStarfield("body", { preset: "cruise", density: 980 });',
  });
  const own = { ...result, width: 400, height: 250, options: { count: 5000, colors: ['red'] } };
  expect(recommend(own).code).toContain('{ preset: "cruise", colors: ["red"], density: 9100 }');
  expect(recommend({ ...own, maxStars: 16e6 }).density).toBe(2e6);
  for (const maxStars of [0, null]) expect(recommend({ ...result, maxStars })).toBe(undefined);
});

test.each([
  ['its density', { options: { density: 110 } }, 101, '{ preset: "cruise", density: 110 }'],
  ['its count', { options: { count: 910 } }, 910, '{ preset: "cruise", count: 910 }'],
  ["its preset's", { preset: 'petals', maxStars: 2000 }, '\\d+', '{ preset: "petals" }'],
])('a design that holds keeps %s, and is told the ceiling', (_, change, stars, options) => {
  const { holds, summary, code } = recommend({ ...parseResult(saved), ...change });
  expect(holds).toBe(true);
  expect(summary).toMatch(new RegExp(`holds as it is, with ${stars} stars. The ceiling is \\d`));
  expect(code).toBe(`createStarfield("body", ${options});`);
});

test('a ceiling past the highest density is said, and is set as a count', () => {
  const fast = { ...parseResult(saved), maxStars: 8e6 };
  expect(recommend(fast).summary).toMatch(/holds.*ceiling is 8,000,000 stars.*to 2,000,000/);
  const { summary, code } = recommend({ ...fast, options: { count: 12e6 } });
  expect(summary).toMatch(/12,000,000 stars are too many.*Only count/);
  expect(code).toContain('{ preset: "cruise", count: 8000000 }');
  expect(recommend({ ...fast, maxStars: 16e6 }).summary).toContain('the most that a field draws');
});

test.each([
  [30.02, 30],
  [50, 50],
  [59.94, 60],
  [120, 60],
])('a check on a display of %d Hz confirms %i fps', (displayFps, fps) => {
  const visible = { displayFps, trials: [{ count: 910, fps: displayFps }], count: 910 };
  const result = withCheck(parseResult(saved), visible);
  expect(headline(result)).toBe(`910 stars at ${fps} fps on this device, confirmed on screen`);
  expect(describeCheck(result).includes('cannot show 60 fps')).toBe(fps < 60);
  expect(csvParse(toCsv(result))[0]).toMatchObject({ fps: '60', shownFps: `${fps}` });
  expect(headline(withCheck(result, { ...visible, count: 0 }))).toContain(`holds ${fps} fps`);
});

test('a check on screen overrules the search, and says how the two differ', () => {
  const checked = (count, ...rates) => {
    const trials = rates.map((fps, at) => ({ count: at ? 400 : 910, fps }));
    return { ...parseResult(saved), visible: { displayFps: 60, trials, count } };
  };
  expect(describeCheck(checked(910, 60))).toMatch(/910 stars ran at 60 fps .* count holds/);
  expect(describeCheck(checked(400, 40, 59))).toMatch(/25.0 ms .* off screen.*400 stars ran at 59/);
  expect(recommend(checked(400, 40, 59))).toMatchObject({ count: 400, density: 430 });
  expect(describeCheck(checked(0, 20, 30))).toMatch(/No count held on screen/);
  expect(recommend(checked(0, 20, 30))).toBe(undefined);
});

test.each([
  [{ width: 8192, height: 8192 }, { pixelRatio: 1 }],
  [{ pixelRatio: 3 }, { pixelRatio: 2 }],
  [{ pixelRatio: 3, options: { pixelRatio: 3 } }, { pixelRatio: 3 }],
  [{ options: { maxPixels: 640 * 360 } }, { pixelRatio: 0.5 }],
  [{ options: { fpsLimit: 30, preset: 'snow' } }, { fps: 30, preset: 'snow' }],
])('a design is held to its own limits, as on a page: %j', (given, settings) => {
  expect(resolveSettings(given)).toMatchObject(settings);
});

test.each(['1,5k', '10k,2,5m', '10,000,20,000', '1,500,2,500'])(
  '--counts %s is refused as ambiguous',
  (text) => expect(() => readArguments(['--counts', text])).toThrow(/ambiguous/),
);

test.each([
  ['500,1k', [500, 1000]],
  ['1,10,100', [1, 10, 100]],
  ['1,5k; 3k', [1500, 3000]],
])('--counts %s is read', (text, counts) => {
  expect(readArguments(['--counts', text]).options.counts).toEqual(counts);
});

test.each([
  ['?colors=f00;#00f&size=5', { colors: ['#f00', '#00f'], size: 5 }],
  ['?colors=["#f00","#00f"]&size=5#top', { colors: ['#f00', '#00f'], size: 5 }],
  ['?avoid=#hero&size=5', { avoid: '#hero', size: 5 }],
  ['?speed=2#size=5&background=#123', { speed: 2, size: 5, background: '#123' }],
  ['#preset=warp', { preset: 'warp' }],
  ['#?preset=warp', { preset: 'warp' }],
  ['#top', {}],
])('the link %s is read whole', (link, options) => {
  expect(readLink(`http://localhost/${link}`)).toEqual({ options, compare: false, problems: [] });
});

test.each(['?speed=1#00f&size=5', '?speed=#x&size=5'])('%s gets a message', (link) => {
  expect(readLink(link)).toMatchObject({ options: { size: 5 }, problems: [expect.any(String)] });
});
