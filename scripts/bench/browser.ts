import { chromium } from 'playwright';
import type { Browser } from 'playwright';
import { createServer } from 'vite';
import { isSoftware, rendererName } from '../../src/gl/identify.js';
import { launchOptions } from '../chromium.js';
import type { Backend } from '../chromium.js';

/** Calls a function that a source file exports, in the page. */
export type CallInPage = <Result>(
  file: string,
  name: string,
  ...args: unknown[]
) => Promise<Result>;

/** Isolation gives the page a clock that is good to 5 µs. */
const ISOLATED = {
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Embedder-Policy': 'require-corp',
};

async function drawsOnGpu(browser: Browser): Promise<boolean> {
  const page = await browser.newPage();
  const gl = await page.evaluateHandle(() =>
    document.createElement('canvas').getContext('webgl2')!,
  );
  // A context that is lost at once has no name.
  const name = (await gl.evaluate((gl) => gl !== null)) && (await gl.evaluate(rendererName));
  await page.close();
  return name ? !isSoftware(name) : false;
}

/**
 * On Linux, Chromium's OpenGL reaches a GPU only through a display. Vulkan needs none,
 * but some of its drivers give no WebGL2 at all, so it is kept only if it finds a GPU.
 */
export async function launchBrowser(backend: Backend): Promise<Browser> {
  const options = await launchOptions(backend);
  const { DISPLAY, WAYLAND_DISPLAY } = process.env;
  if (backend === 'gpu' && process.platform === 'linux' && !DISPLAY && !WAYLAND_DISPLAY) {
    const args = [...options.args, '--use-angle=vulkan'];
    const browser = await chromium.launch({ ...options, args });
    if (await drawsOnGpu(browser).catch(() => false)) return browser;
    await browser.close();
  }
  return chromium.launch(options);
}

/** Serves the source to a headless Chromium for as long as `work` takes. */
export async function withBrowser<Result>(
  backend: Backend,
  onProgress: (message: string) => void,
  work: (call: CallInPage) => Promise<Result>,
): Promise<Result> {
  const server = await createServer({
    logLevel: 'error',
    cacheDir: 'node_modules/.vite-bench',
    optimizeDeps: { entries: ['scripts/bench/in-page.ts', 'benchmarks/{rivals,races}/*.ts'] },
    // An isolated page may start only a worker that is served with the same headers.
    server: { port: 0, hmr: false, watch: null, headers: ISOLATED },
  });
  let browser;
  try {
    await server.listen();
    browser = await launchBrowser(backend);
    const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
    page.on('console', (message) => message.type() === 'info' && onProgress(message.text()));
    const url = `${server.resolvedUrls?.local[0]}blank`;
    const blank = { contentType: 'text/html', headers: ISOLATED, body: '<!doctype html><body>' };
    await page.route(url, (route) => route.fulfill(blank));
    return await work(async (file, name, ...args) => {
      // A new page for each call, so that none inherits another's memory or contexts.
      await page.goto(url);
      return page.evaluate(
        `import("/src/entries/parts/register-all.ts").then(() => import("/${file}")).then((code) => code.${name}(...${JSON.stringify(args)}))`,
      );
    });
  } finally {
    await browser?.close();
    await server.close();
  }
}
