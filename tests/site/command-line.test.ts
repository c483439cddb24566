import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import spawn from 'cross-spawn';
import { expect, test, vi } from 'vitest';
import { withBrowser } from '../../scripts/bench/browser.js';
import { parseResult } from '../../src/bench/result.js';
import { makeTemporaryFolder } from '../support/site.js';

// Each run of the command starts a server and a browser.
vi.setConfig({ testTimeout: 240_000 });

const folder = makeTemporaryFolder();
const bench = (args, env) =>
  spawn.sync('npm', ['run', '-s', 'bench', '--', ...args], {
    encoding: 'utf8',
    env: { ...process.env, ...env },
  });

test('it prints progress and a table, and writes JSON', () => {
  const file = join(folder, 'result.json');
  const { status, stdout, stderr } = bench([
    '--counts',
    '5k,20k',
    '--size',
    '160x90',
    '--preset',
    'classic',
    '--renderer',
    'swiftshader',
    '--json',
    file,
  ]);
  expect(status, stderr).toBe(0);
  expect(stderr).toMatch(/% Measuring 20,000 stars/);
  expect(stdout).toMatch(/Floor ms[^]*20,000 [^]*60 fps[^]*software renderer/);
  expect(parseResult(readFileSync(file, 'utf8')).rows.map((row) => row.count)).toEqual([
    5000, 20_000,
  ]);
});

test('it measures a playground link at a pixel ratio, and gives the line to paste', () => {
  const file = join(folder, 'own.json');
  const shader = 'uniform float lit; void style(inout Star star, float time) { star.light = lit; }';
  const link = `http://localhost:5173/?preset=classic&colors=red;#00f&fps-limit=5&${new URLSearchParams({ shader, uniforms: '{"lit":2}' })}`;
  const flags = ['--counts', '1k', '--size', '80x50', '--pixel-ratio', '1,5', '--json', file];
  const { status, stdout, stderr } = bench(['--options', link, ...flags]);
  expect(status, stderr).toBe(0);
  const result = parseResult(readFileSync(file, 'utf8'));
  const options = {
    preset: 'classic',
    colors: ['red', '#00f'],
    fpsLimit: 5,
    shader,
    uniforms: { lit: 2 },
  };
  expect(result).toMatchObject({ options, pixelRatio: 1.5, fps: 5 });
  const most = result.maxStars.toLocaleString('en-US');
  expect(stdout).toMatch(
    new RegExp(`${most} .* the most\\n[^]*holds as it is[^]*The ceiling is ${most}`),
  );
  expect(stdout).toContain(
    'import "starfield-gl/shader";\nimport { createStarfield } from "starfield-gl";\ncreateStarfield(',
  );
  expect(stdout).toContain(
    `{ preset: "classic", colors: ["red","#00f"], fpsLimit: 5, shader: "${shader}", uniforms: {"lit":2} });`,
  );
});

test('a bad design, count or file gets a message before the run', () => {
  const [design, output] = [join(folder, 'sky.json'), join(folder, 'unwritten.json')];
  writeFileSync(design, '\uFEFF{ "colors": ["blurple"] }');
  const cases = [
    [['--options', design, '--json', output], /--options: colors must be .*"blurple"/],
    [['--options', '{"speeed":2}'], /Did you mean "speed"/],
    [['--counts', '1,5k'], /write 1.5k or "1, 5k"/],
    [['--json', 'package.json/x.json'], /cannot write/],
  ];
  for (const [args, message] of cases) {
    const { status, stderr } = bench(args);
    expect(stderr).toMatch(message);
    expect(stderr).not.toContain('Measuring');
    expect(status).toBe(2);
  }
  expect(existsSync(output)).toBe(false);
});

test('help exits with 0, a bad flag with 2 and a failed run with 1', () => {
  expect(bench(['--help'])).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('--peers'),
  });
  expect(bench(['--json', join(folder, 'no/such')])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('cannot write'),
  });
  expect(bench([], { CHROME_PATH: join(folder, 'none') })).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('CHROME_PATH'),
  });
});

test("every rival's pixels show the stars that it was to draw", async () => {
  const rows = await withBrowser(
    'swiftshader',
    () => {},
    (call) => call('benchmarks/rivals/compare.ts', 'comparePeers', 10_000, 1),
  );
  const counted = rows.filter(({ seen }) => seen !== null);
  expect(counted.length).toBeGreaterThanOrEqual(9);
  for (const { id, seen, count } of counted)
    expect(Math.abs(seen / count - 1), id).toBeLessThan(0.1);
});
