import { copyFileSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
// It is compressed with Draco, so it needs the reader's WebAssembly too.
import MODEL_URL from '@pmndrs/assets/models/bunny.glb.js';
import { buildSync } from 'esbuild';
import { build, createServer, preview } from 'vite';
import { beforeAll, describe, expect, test } from 'vitest';
import saved from '../../docs/results/size.json';
import lock from '../../package-lock.json';
import manifest from '../../package.json';
import { measureApps, sizeFaults } from '../../scripts/app-size.js';
import { entries } from '../../scripts/entries.js';
import { entryTable } from '../../scripts/entry-table.js';
import { snippets } from '../../src/site/playground/snippets.js';
import { measure, shareOfPixels } from '../support/pictures.js';
import { makeTemporaryFolder, screenshot, useBrowser } from '../support/site.js';
import { commitWorkingTree, run, tool } from './commands.js';

const folder = makeTemporaryFolder();
const open = useBrowser();
const subpaths = Object.keys(entries).map((name) => (name === 'index' ? '' : `/${name}`));

const locked = (name) => `${name}@${lock.packages[`node_modules/${name}`].version}`;

let tarball;
beforeAll(() => {
  run('.', 'npm', 'pack', '--pack-destination', folder);
  tarball = join(folder, readdirSync(folder)[0]);
});

function gitArguments() {
  const repository = commitWorkingTree(join(folder, 'repository'));
  return ['--allow-git=root', `git+${pathToFileURL(repository)}`];
}

test('publint and Are the Types Wrong pass', () => {
  expect(tool('.', 'publint', tarball, '--strict')).toMatch(/All good/);
  // attw cannot list what a wildcard exports.
  const entrypoints = subpaths.map((subpath) => `.${subpath}`);
  expect(tool('.', 'attw', tarball, '--entrypoints', ...entrypoints)).toMatch(/No problems found/);
});

describe.each([
  ['the tarball, with React 19', () => [tarball], 19],
  ['git, with React 18', gitArguments, 18],
])('installed from %s', (_, source, react) => {
  // A space and an ampersand, which a shell would take apart.
  const app = join(folder, `R&D app ${react}`);
  const write = (name, text) => writeFileSync(join(app, name), text);
  const config = { root: app, configFile: false, logLevel: 'error', appType: 'mpa' };
  const options = { count: 500, colors: 'lime', preset: 'classic', size: 5 };
  const ways = {
    module: snippets.Module(options, { worker: false }),
    worker: snippets.Module(options, { worker: true }),
    'element-worker': `import 'starfield-gl/element';
      document.body.innerHTML = ${JSON.stringify(snippets.Element(options, { worker: true }))};`,
    react: `import { StrictMode } from 'react'; import { createRoot } from 'react-dom/client';
      ${snippets.React(options, { worker: false })}
      createRoot(document.querySelector('div')).render(<StrictMode><Sky /></StrictMode>);`,
  };

  beforeAll(() => {
    mkdirSync(app);
    write('package.json', '{ "type": "module", "private": true }');
    // npm 12's default, so that older versions refuse what it refuses.
    write('.npmrc', 'allow-git=none');
    const peers = ['react', 'react-dom', '@types/react'].map((name) => `${name}@${react}`);
    run(
      app,
      'npm',
      'install',
      '--prefer-offline',
      '--no-audit',
      ...source(),
      ...peers,
      locked('three'),
    );
    for (const [way, code] of Object.entries(ways)) {
      write(`${way}.jsx`, code);
      write(
        `${way}.html`,
        `<!doctype html><div></div><script type="module" src="./${way}.jsx"></script>`,
      );
    }
  });

  async function expectStars(url, page) {
    const opened = await open(url, page);
    await expect
      .poll(async () => shareOfPixels(await screenshot(opened), (r, g) => g > r + 150), {
        message: url,
      })
      .toBeGreaterThan(0.002);
    expect(opened.workers()).toHaveLength(url.includes('worker') ? 1 : 0);
    await opened.close();
  }

  test('every entry imports in Node, and the component renders there', () => {
    write(
      'server.js',
      `
      import { createElement } from 'react';
      import { renderToString } from 'react-dom/server';
      import { Starfield } from 'starfield-gl/react';
      for (const entry of ['', '/element', '/worker', '/bench']) console.log(Object.keys(await import('starfield-gl' + entry)).join());
      console.log(renderToString(createElement(Starfield, { preset: 'warp', colors: 'gold', className: 'sky' }, 'Hello')));`,
    );
    expect(run(app, 'node', 'server.js').trim().split('\n')).toEqual([
      'createRenderer,createStarfield,presets',
      'StarFieldElement',
      'createStarfield,presets',
      'parseResult,recommend,runBenchmark,toCsv',
      '<div class="sky" style="background:#000003">Hello</div>',
    ]);
  });

  test('types resolve for every entry, and catch mistakes', () => {
    write(
      'types.tsx',
      `
      import { createRenderer, createStarfield, type Starfield as Handle } from 'starfield-gl';
      import { runBenchmark } from 'starfield-gl/bench';
      import 'starfield-gl/element';
      // Their types must not need the packages that they load on demand.
      import 'starfield-gl/export';
      import 'starfield-gl/model';
      import { Starfield } from 'starfield-gl/react';
      import { createStarfield as inWorker } from 'starfield-gl/worker';
      export const fields: (Handle | null)[] = [inWorker('#a', { origin: [0, 1] }), document.createElement('star-field').field];
      export const sky = <Starfield preset="snow" style={{ height: 1 }} ref={(field) => field?.pause()} />;
      export const most: number | null = (await runBenchmark({ counts: [1] })).maxStars;
      // @ts-expect-error not a preset
      createStarfield('#a', { preset: 'wrap' });
      // @ts-expect-error not a context
      createRenderer(null);`,
    );
    expect(
      tool(
        app,
        'tsc',
        '--noEmit',
        '--strict',
        '--jsx',
        'react-jsx',
        '--module',
        'nodenext',
        '--target',
        'es2022',
        'types.tsx',
      ),
    ).toBe('');
  });

  test(
    'each way in draws in a Vite app, in development and once built',
    { timeout: 180_000 },
    async () => {
      const pages = Object.keys(ways).map((way) => `${way}.html`);
      const development = await (await createServer({ ...config, server: { port: 0 } })).listen();
      await build({
        ...config,
        build: { rolldownOptions: { input: pages.map((page) => join(app, page)) } },
      });
      for (const server of [development, await preview({ ...config, preview: { port: 0 } })]) {
        for (const page of pages) await expectStars(server.resolvedUrls.local[0] + page);
        await server.close();
      }
    },
  );

  test('every entry does its main job', async () => {
    copyFileSync('tests/package/main-jobs.js', join(app, 'main-jobs.js'));
    buildSync({
      absWorkingDir: app,
      entryPoints: ['main-jobs.js'],
      outfile: 'main-jobs.bundle.js',
      bundle: true,
      minify: true,
      external: ['mediabunny'],
    });
    // The bundle is a classic script, so the page's encoding applies to it.
    write(
      'main-jobs.html',
      '<!doctype html><meta charset="shift_jis"><body><script src="main-jobs.bundle.js"></script>',
    );
    const page = await open(pathToFileURL(join(app, 'main-jobs.html')).href);
    await page.evaluate((url) => (window.modelUrl = url), MODEL_URL);
    expect(await page.evaluate('doMainJobs()')).toEqual(
      Object.fromEntries(Object.keys(entries).map((name) => [name, true])),
    );
  });

  test('the script tag draws with no build step', async () => {
    write(
      'script.html',
      `<!doctype html>${snippets['Script tag'](options).replace('src="', '$&node_modules/starfield-gl/dist/')}`,
    );
    await expectStars(pathToFileURL(join(app, 'script.html')).href);
  });
});

describe('installed from the tarball, with every peer', () => {
  const app = join(folder, 'commonjs');
  const write = (name, text) => writeFileSync(join(app, name), text);
  const shipped = (file) => readFileSync(join(app, 'node_modules/starfield-gl/dist', file), 'utf8');
  const names = subpaths.map((subpath) => `starfield-gl${subpath}`);
  // three.js is only an ES module, which neither Jest nor TypeScript's node16 will require.
  const commonJsNames = names.filter((name) => name !== 'starfield-gl/three');

  beforeAll(() => {
    mkdirSync(app);
    write('package.json', '{ "private": true }');
    const peers = [...Object.keys(manifest.peerDependencies), '@types/react'];
    run(app, 'npm', 'install', '--prefer-offline', '--no-audit', tarball, ...peers.map(locked));
  });

  test(
    'each entry is within its budget, or is a known miss that has not grown, through esbuild and Vite',
    { timeout: 180_000 },
    async () => {
      const sizes = await measureApps(app);
      expect(sizes.lite.Vite).toBeGreaterThan(10_000);
      expect(sizeFaults(sizes, saved.apps)).toEqual([]);
      const faultsWith = (change) => sizeFaults({ ...sizes, ...change }, saved.apps).join(' ');
      expect(faultsWith({ lite: { Vite: 1.02 * saved.apps.lite.bytes.Vite } })).toMatch(
        /^lite.*Vite/,
      );
      expect(faultsWith({ lite: { ...sizes.lite, esbuild: sizes.lite.esbuild + 3000 } })).toMatch(
        /^lite.*esbuild/,
      );
      expect(faultsWith({ lite: { Vite: 33_000 } })).toMatch(/^lite fits/);
      expect(faultsWith({ story: { esbuild: 10_001 } })).toMatch(/^story.*over \d+/);
    },
  );

  const READER_LICENCES = [
    '@gltf-transform/core/LICENSE.md',
    'meshoptimizer/LICENSE.md',
    '../scripts/licenses/draco.txt',
  ];
  test.each([
    ['THIRD-PARTY-LICENSES.md', ['d3-dsv/LICENSE', ...READER_LICENCES]],
    ['starfield-model.js', READER_LICENCES],
    ['starfield.iife.js', ['d3-dsv/LICENSE', 'twgl.js/LICENSE.md', 'gl-matrix/LICENSE.md']],
  ])('%s holds the licences of the code that is built in', (file, licences) => {
    for (const licence of licences) {
      expect(shipped(file)).toContain(readFileSync(`node_modules/${licence}`, 'utf8').trim());
    }
  });

  describe('a model', () => {
    const page = (script) => `<!doctype html><link rel="icon" href="data:,">${script}`;
    const START = `const field = createStarfield('body', { count: 3000, colors: 'lime', figure: 'url(bunny.glb)' });
      field.on('error', (error) => (window.fault = error.message));`;
    let url;
    beforeAll(async () => {
      const root = join(app, 'models');
      const shippedAt = (file) => join(app, 'node_modules/starfield-gl/dist', file);
      mkdirSync(join(root, 'public/lib'), { recursive: true });
      write('models/public/bunny.glb', Buffer.from(MODEL_URL.split(',')[1], 'base64'));
      for (const file of ['starfield.iife.js', 'starfield-model.js'])
        copyFileSync(shippedAt(file), join(root, 'public/lib', file));
      copyFileSync(shippedAt('starfield.iife.js'), join(root, 'public/alone.js'));
      for (const [name, src] of [
        ['script', 'lib/starfield.iife.js'],
        ['alone', 'alone.js'],
      ]) {
        const start = `<body><script>const { createStarfield } = Starfield; ${START}</script>`;
        write(`models/public/${name}.html`, page(`<script src="${src}"></script>${start}`));
      }
      write(
        'models/app.js',
        `import { createStarfield } from 'starfield-gl'; import 'starfield-gl/model'; ${START}`,
      );
      write('models/index.html', page('<script type="module" src="./app.js"></script>'));
      const config = { root, configFile: false, logLevel: 'error', preview: { port: 0 } };
      await build(config);
      const server = await preview(config);
      [url] = server.resolvedUrls.local;
      return () => server.close();
    });

    test.each(['index.html', 'script.html'])('is drawn by %s', async (name) => {
      const opened = await open(url + name, { viewport: { width: 300, height: 120 } });
      // A plain sky has a fifth of its light in the middle fifth of its width.
      const shareInMiddle = async () => {
        const picture = await screenshot(opened);
        return measure(picture, [120, 0, 180, 120]).light / measure(picture).light;
      };
      await expect.poll(shareInMiddle, { timeout: 60_000 }).toBeGreaterThan(0.35);
      expect(await opened.evaluate('window.fault')).toBe(undefined);
    });

    test('names the file that the script tag lacks', async () => {
      const opened = await open(`${url}alone.html`, { allow: /starfield-model|404|MIME/ });
      await expect.poll(() => opened.evaluate('window.fault')).toContain('starfield-model.js');
    });
  });

  test('modules keep their names, import their dependencies, and have source maps', () => {
    const code = shipped('modules/gl/programs.js');
    expect(code).toMatch(/^import \{.+\} from "twgl\.js\//m);
    expect(code).toMatch(/^export \{.*\bPrograms\b/m);
    expect(code).toContain('sourceMappingURL=programs.js.map');
    expect(JSON.parse(shipped('modules/gl/programs.js.map')).sourcesContent).toEqual([
      readFileSync('src/gl/programs.ts', 'utf8'),
    ]);
  });

  test.each(['shift_jis', 'gbk'])('the script tag runs on a page in %s', async (charset) => {
    for (const file of ['starfield.iife.js', 'starfield-model.js'])
      expect(/\P{ASCII}/u.test(shipped(file)), file).toBe(false);
    write(
      'legacy.html',
      `<!doctype html><meta charset="${charset}">
      <script src="node_modules/starfield-gl/dist/starfield.iife.js"></script>`,
    );
    const page = await open(pathToFileURL(join(app, 'legacy.html')).href);
    expect((await page.evaluate('document.characterSet')).toLowerCase()).toBe(charset);
    expect(await page.evaluate('typeof Starfield.createStarfield')).toBe('function');
  });

  describe('a feature that is imported reaches a core that is required', () => {
    const MIXED = `
      const { presets } = require('starfield-gl/lite');
      const before = 'spiral' in presets;
      import('starfield-gl/space').then(() => console.log(before, 'spiral' in presets));`;

    beforeAll(() => write('mixed.cjs', MIXED));

    test('in Node', () => {
      expect(run(app, 'node', 'mixed.cjs').trim()).toBe('false true');
    });

    test('through esbuild and Vite', async () => {
      const input = join(app, 'mixed.cjs');
      buildSync({ entryPoints: [input], outfile: join(app, 'by-esbuild.cjs'), bundle: true });
      await build({
        root: app,
        configFile: false,
        logLevel: 'error',
        build: { lib: { entry: input, formats: ['es'], fileName: 'by-vite' } },
      });
      for (const file of ['by-esbuild.cjs', 'dist/by-vite.mjs']) {
        expect(run(app, 'node', file).trim(), file).toBe('false true');
      }
    });
  });

  test.each(['react.js', 'react.cjs'])('%s is marked for the client', (file) => {
    expect(shipped(file)).toMatch(/^["']use client["']/);
  });

  test('require and import give the same names, and entries share their modules', () => {
    write(
      'both.cjs',
      `
      const describe = async (load) => ({
        names: await Promise.all(${JSON.stringify(names)}.map(async (name) => Object.keys(await load(name)).sort())),
        shared: (await load('starfield-gl')).presets === (await load('starfield-gl/worker')).presets,
      });
      Promise.all([require, (name) => import(name)].map(describe)).then((both) => console.log(JSON.stringify(both)));`,
    );
    const [required, imported] = JSON.parse(run(app, 'node', 'both.cjs'));
    expect(required).toEqual(imported);
    expect(required.names.flat()).toContain('createStarfield');
    expect(required.shared).toBe(true);
  });

  test.each(['node16', 'node10'])('CommonJS TypeScript compiles under %s, and runs', (mode) => {
    write(
      'main.ts',
      `
      ${commonJsNames.map((name, index) => `export * as entry${index} from '${name}';`).join('\n')}
      import { createStarfield, presets } from 'starfield-gl';
      import { Starfield } from 'starfield-gl/react';
      // @ts-expect-error not a preset
      export const start = () => createStarfield('#a', { preset: 'wrap' });
      console.log(typeof createStarfield, 'warp' in presets, Boolean(Starfield));`,
    );
    const compilerOptions = {
      module: mode === 'node16' ? mode : 'commonjs',
      moduleResolution: mode,
      ignoreDeprecations: '6.0',
      strict: true,
      target: 'es2022',
    };
    write('tsconfig.json', JSON.stringify({ compilerOptions, files: ['main.ts'] }));
    expect(tool(app, 'tsc')).toBe('');
    expect(run(app, 'node', 'main.js').trim()).toBe('function true true');
  });

  test('Jest with jsdom imports the entries with no set-up', () => {
    write(
      'import.test.js',
      `
      test.each(${JSON.stringify(commonJsNames)})('%s', (name) => void require(name));
      test('they work', () => {
        expect(require('starfield-gl').presets).toHaveProperty('warp');
        expect(customElements.get('star-field')).toBe(require('starfield-gl/element').StarFieldElement);
      });`,
    );
    expect(JSON.parse(tool(app, 'jest', '--env=jsdom', '--json'))).toMatchObject({
      success: true,
      numPassedTests: commonJsNames.length + 1,
    });
  });

  // `renderer` only exports, and registers nothing.
  const features = Object.keys(entries).filter(
    (name) => entryTable[name].over && name !== 'renderer',
  );
  test.each(['element', ...features])(
    'a bare import of starfield-gl/%s survives bundling',
    (name) => {
      const { metafile, warnings } = buildSync({
        stdin: { contents: `import 'starfield-gl/${name}';`, resolveDir: app },
        bundle: true,
        absWorkingDir: app,
        metafile: true,
        write: false,
      });
      expect(warnings).toEqual([]);
      expect(
        Object.values(metafile.outputs)[0].inputs[`node_modules/starfield-gl/dist/${name}.js`]
          .bytesInOutput,
      ).toBeGreaterThan(0);
    },
  );
});
