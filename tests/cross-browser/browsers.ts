// Each launcher opens a URL and gives `evaluate`, for an expression that may be a promise.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { chromium } from 'playwright';
import puppeteer from 'puppeteer-core';
import { vi } from 'vitest';
import { aptInstall, launchOptions, onPath } from '../../scripts/chromium.js';

/** All three browsers draw with Mesa's llvmpipe. */
const MESA = ['libgl1-mesa-dri', 'libegl1', 'libgles2'];

function program(names, debianPackages) {
  const find = () => names.map(onPath).find(Boolean);
  const path = find() ?? (aptInstall([...debianPackages, ...MESA]) && find());
  if (!path)
    throw new Error(
      `${names[0]} is missing. Run: sudo apt-get install ${debianPackages.join(' ')}`,
    );
  return path;
}

/** Neither browser gives WebGL2 headless, so they get a virtual display. */
export async function startDisplay() {
  const xvfb = spawn(program(['Xvfb'], ['xvfb']), [
    '-displayfd',
    '1',
    '-screen',
    '0',
    '1280x800x24',
  ]);
  const [number] = await once(xvfb.stdout, 'data');
  return {
    env: { ...process.env, DISPLAY: `:${String(number).trim()}` },
    close: () => xvfb.kill(),
  };
}

async function opened(browser, url) {
  const page = await browser.newPage();
  await page.goto(url);
  return { evaluate: (expression) => page.evaluate(expression), close: () => browser.close() };
}

/** SwiftShader would round a blend differently from the other two, which adds up where halos overlap. */
export const openChromium = async (url) =>
  opened(await chromium.launch(await launchOptions('llvmpipe')), url);

export async function openFirefox(url, env) {
  const executablePath = program(['firefox-esr', 'firefox'], ['firefox-esr']);
  const extraPrefsFirefox = { 'webgl.force-enabled': true };
  return opened(
    await puppeteer.launch({
      browser: 'firefox',
      headless: false,
      executablePath,
      env,
      extraPrefsFirefox,
    }),
    url,
  );
}

export async function openWebKit(url, env) {
  const spare = createServer().listen(0, '127.0.0.1');
  await once(spare, 'listening');
  const { port } = spare.address();
  await once(spare.close(), 'close');
  const driver = spawn(program(['WebKitWebDriver'], ['webkit2gtk-driver']), [`--port=${port}`], {
    env,
    stdio: 'ignore',
  });

  async function command(method, path, body) {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      body: body && JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit: ${value.error} ${value.message}`);
    return value;
  }
  await vi.waitFor(() => command('GET', '/status'), 20_000);
  const session = `/session/${(await command('POST', '/session', { capabilities: {} })).sessionId}`;
  await command('POST', `${session}/url`, { url });
  return {
    evaluate: (expression) =>
      command('POST', `${session}/execute/sync`, { script: `return ${expression}`, args: [] }),
    close: () => command('DELETE', session).finally(() => driver.kill()),
  };
}
