import { spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import vite from 'vite/package.json';
import manifest from '../../package.json';
import { launchBrowser } from '../../scripts/bench/browser.js';
import { isSoftware, rendererName } from '../../src/gl/identify.js';
import { makeTemporaryFolder } from '../support/site.js';
import { commitWorkingTree, run } from './commands.js';

const folder = makeTemporaryFolder();
const url = (path) => JSON.stringify(pathToFileURL(resolve(path)));
const node = (code, options) =>
  spawnSync(process.execPath, ['--input-type=module', '-e', code], {
    encoding: 'utf8',
    ...options,
  });

test("a checkout with Windows' git settings has the same bytes", () => {
  const repository = commitWorkingTree(join(folder, 'repository'));
  const clone = join(folder, 'clone');
  run('.', 'git', 'clone', '-q', '-c', 'core.autocrlf=true', repository, clone);
  for (const file of ['.ci/run', 'README.md', 'package.json', 'docs/images/cruise.jpg']) {
    expect(readFileSync(join(clone, file)).equals(readFileSync(file)), file).toBe(true);
  }
});

test('the package asks for the Node that Vite asks for', () => {
  expect(manifest.engines).toEqual(vite.engines);
});

test.each([
  ['18.20.8', 1],
  ['20.18.3', 1],
  ['20.19.0', 0],
  ['21.7.3', 1],
  ['22.11.0', 1],
  ['22.12.0', 0],
  ['24.0.0', 0],
])('set-up on Node %s exits with %i', (version, expected) => {
  const { status, stderr } = node(
    `Object.defineProperty(process.versions, 'node', { value: '${version}' });
    await import(${url('scripts/setup.js')});`,
    { cwd: folder },
  );
  expect(status).toBe(expected);
  expect(stderr.includes(`this is ${version}`)).toBe(expected === 1);
});

describe.runIf(process.platform === 'linux')('on Linux', () => {
  test.each([
    ['root', 0, 'from apt.', 'apt-get'],
    ['a user', 1000, 'with sudo', 'sudo -n apt-get'],
  ])('%s is told first, and gets no recommended packages', (who, uid, notice, command) => {
    const PATH = join(folder, who);
    mkdirSync(PATH);
    for (const name of ['sudo', 'apt-get']) {
      writeFileSync(join(PATH, name), `#!/bin/sh\necho "ran ${name} $*" >&2`, { mode: 0o755 });
    }
    const code = `const { aptInstall } = await import(${url('scripts/chromium.js')});
      process.getuid = () => ${uid}; aptInstall(['chromium']);`;
    const lines = node(code, { env: { PATH } }).stderr.trim().split('\n');
    expect(lines[0]).toContain(notice);
    expect(lines.filter((line) => line.startsWith('ran '))).toEqual([
      `ran ${command} update -qq`,
      `ran ${command} install -y -qq --no-install-recommends chromium`,
    ]);
  });

  test.each([
    ['gpu', true],
    ['swiftshader', false],
  ])('with no display, --renderer %s tries Vulkan first: %s', async (backend, expected) => {
    vi.stubEnv('DISPLAY', undefined).stubEnv('WAYLAND_DISPLAY', undefined);
    const launch = vi.spyOn(chromium, 'launch');
    onTestFinished(() => void vi.unstubAllEnvs().restoreAllMocks());
    const browser = await launchBrowser(backend);
    onTestFinished(() => browser.close());

    const page = await browser.newPage();
    const gl = await page.evaluateHandle(() =>
      document.createElement('canvas').getContext('webgl2'),
    );
    const onGpu = !isSoftware(await gl.evaluate(rendererName));
    const triedVulkan = launch.mock.calls.map(([{ args }]) => args.includes('--use-angle=vulkan'));
    expect(triedVulkan[0]).toBe(expected);
    expect(triedVulkan.at(-1) && !onGpu, 'Vulkan is kept without a GPU').toBe(false);
  });
});
