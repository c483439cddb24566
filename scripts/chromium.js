// Finds or installs a browser. Plain JavaScript with no dependencies: it may run before `npm ci`.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome'];
const USUAL_PLACES = [
  ...['/', homedir()].flatMap((root) => [
    join(root, 'Applications/Google Chrome.app/Contents/MacOS/Google Chrome'),
    join(root, 'Applications/Chromium.app/Contents/MacOS/Chromium'),
  ]),
  ...['PROGRAMFILES', 'PROGRAMFILES(X86)', 'LOCALAPPDATA'].flatMap((name) => {
    const root = process.env[name];
    return root ? join(root, 'Google/Chrome/Application/chrome.exe') : [];
  }),
  '/opt/google/chrome/chrome',
  '/snap/bin/chromium',
];

/** @typedef {'gpu' | 'swiftshader' | 'llvmpipe'} Backend */

/** @type {Record<Backend, string[]>} */
export const BACKEND_FLAGS = {
  gpu: [
    '--enable-gpu',
    '--ignore-gpu-blocklist',
    '--force_high_performance_gpu',
    '--enable-unsafe-swiftshader',
  ],
  swiftshader: ['--use-angle=swiftshader', '--enable-unsafe-swiftshader'],
  llvmpipe: ['--use-gl=angle', '--use-angle=gl-egl', '--ignore-gpu-blocklist', '--enable-gpu'],
};

/** @type {(name: string) => string | undefined} */
export const onPath = (name) =>
  (process.env.PATH ?? '')
    .split(delimiter)
    .map((folder) => join(folder, name))
    .find((path) => existsSync(path));

/**
 * Says what it runs, then runs it. Windows starts npm only through a shell, so no word may be a path.
 * @param {string[]} words
 * @returns {boolean}
 */
export function run(...words) {
  const line = words.join(' ');
  console.error(`starfield-gl is running: ${line}`);
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  return spawnSync(line, { stdio: 'inherit', shell: true, env }).status === 0;
}

/**
 * Installs Debian packages, if that can be done without asking for a password.
 * @param {string[]} packages
 * @returns {boolean}
 */
export function aptInstall(packages) {
  const sudo = process.getuid?.() === 0 ? [] : ['sudo', '-n'];
  if (!onPath('apt-get') || (sudo.length && !onPath('sudo'))) return false;
  console.error(
    `starfield-gl needs ${packages.join(', ')}, and will install from apt` +
      (sudo.length ? ', with sudo if that needs no password.' : '.'),
  );
  // One broken source fails the update, though the package may still be had.
  run(...sudo, 'apt-get', 'update', '-qq');
  return run(...sudo, 'apt-get', 'install', '-y', '-qq', '--no-install-recommends', ...packages);
}

/** @returns {Promise<string | undefined>} */
async function findChromium() {
  const setting = process.env.CHROME_PATH;
  if (setting && !existsSync(setting)) {
    throw new Error(`CHROME_PATH is "${setting}", but there is no such file.`);
  }
  const { chromium } = await import('playwright');
  return [setting, ...NAMES.map(onPath), ...USUAL_PLACES, chromium.executablePath()].find(
    (path) => path && existsSync(path),
  );
}

/** @returns {Promise<string>} the path of Chrome or Chromium, installed first if there is none. */
export async function ensureChromium() {
  let path = await findChromium();
  if (!path && aptInstall(['chromium'])) path = await findChromium();
  if (!path && run('npx', 'playwright', 'install', '--no-shell', 'chromium')) {
    path = await findChromium();
  }
  if (path) return path;
  throw new Error(
    'No Chrome or Chromium was found, and none could be installed. Run one of:\n' +
      '  sudo apt-get install chromium\n' +
      '  npx playwright install --with-deps chromium\n' +
      'or set CHROME_PATH to the browser.',
  );
}

/**
 * @param {Backend} backend
 * @returns {Promise<{ executablePath: string, args: string[] }>} options for Playwright's launch.
 */
export async function launchOptions(backend = 'swiftshader') {
  return { executablePath: await ensureChromium(), args: BACKEND_FLAGS[backend] };
}
