import { playwright } from '@vitest/browser-playwright';
import { defineConfig } from 'vitest/config';
import type { TestProjectInlineConfiguration } from 'vitest/config';
import type { BrowserCommand } from 'vitest/node';
import { launchOptions } from './scripts/chromium.js';
import { compactGlsl } from './scripts/compact-glsl.js';
import { readerImports } from './scripts/entries.js';

const setReducedMotion: BrowserCommand<[boolean]> = ({ page }, reduce) =>
  page.emulateMedia({ reducedMotion: reduce ? 'reduce' : 'no-preference' });

/** A group of tests that run inside Chromium. */
const inBrowser = async (
  name: string,
  include: string[],
): Promise<TestProjectInlineConfiguration> => ({
  extends: true,
  test: {
    name,
    include,
    browser: {
      enabled: true,
      headless: true,
      screenshotFailures: false,
      provider: playwright({ launchOptions: await launchOptions() }),
      instances: [{ browser: 'chromium' }],
      viewport: { width: 800, height: 600 },
      commands: { setReducedMotion },
    },
  },
});

export default defineConfig({
  plugins: [compactGlsl()],
  optimizeDeps: {
    include: [
      'twgl.js',
      'gl-matrix/esm/mat4.js',
      ...readerImports,
      'meshoptimizer/encoder',
      '@pmndrs/assets/models/bunny.glb.js',
      'fast-check',
      'react',
      'react-dom/client',
      'three',
      'three-oldest',
      'three/addons/objects/Reflector.js',
      '@react-three/fiber',
      ...['EffectComposer', 'OutputPass', 'RenderPass'].map(
        (name) => `three/addons/postprocessing/${name}.js`,
      ),
    ],
  },
  test: {
    // Software rendering takes every core, so files run one at a time.
    fileParallelism: false,
    testTimeout: 90_000,
    hookTimeout: 600_000,
    expect: { poll: { timeout: 20_000 } },
    projects: [
      ...['unit', 'site', 'hosts', 'package'].map((name) => ({
        extends: true as const,
        test: { name, include: [`tests/${name}/*.test.ts`] },
      })),
      await inBrowser('browser', ['tests/browser/*.test.ts']),
      await inBrowser('features', ['tests/features/*.test.ts']),
    ],
  },
});
