import { execFileSync } from 'node:child_process';
import { symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { describe, expect, test } from 'vitest';
import { buildLibrary } from '../../scripts/builds.js';
import { EXTRAS, frames, isBlue, LIBRARY, pixelsOn, script, useHost } from '../support/hosts.js';
import released from '../released/93548db/interface.json';
import { makeTemporaryFolder } from '../support/site.js';

const open = useHost([], { keepPage: true });
const VUE = script('node_modules/vue/dist/vue.global.js');
const optionsOn = (page) =>
  expect.poll(() => page.evaluate('document.querySelector("star-field")?.field?.options'));

describe.each([
  [
    'React',
    EXTRAS,
    `const root = createRoot(app); show = (props) => root.render(React.createElement('star-field', props))`,
  ],
  ['Vue', VUE, `show = (props) => Vue.render(Vue.h('star-field', props), app)`],
])('<star-field> in %s', (_, scripts, setUp) => {
  const show = (page, props) => page.evaluate((given) => void window.show(given), props);

  test('takes every option, and hands each back to its preset', async () => {
    const page = await open(`${LIBRARY}${scripts}<div id="app"></div>`);
    await page.evaluate(`${setUp}; 0`);
    await show(page, { ...released.options, avoid: 'h1, p', layer: 'front', controls: true });
    await optionsOn(page).toMatchObject({ ...released.options, avoid: 'h1, p', layer: 'front' });
    await page.getByRole('button', { pressed: true }).waitFor();
    await show(page, { scroll: '1,5', count: '0.2k', paused: false });
    await optionsOn(page).toMatchObject({
      scroll: 1.5,
      count: 200,
      paused: false,
      preset: 'cruise',
      speed: 0.35,
      colors: 'stellar',
      pixelRatio: 2,
      fpsLimit: 0,
      maxPixels: 8_294_400,
    });
  });

  test('takes options from before it was defined', async () => {
    const page = await open(`${scripts}<div id="app"></div>`);
    await page.evaluate(`${setUp}; 0`);
    await show(page, { scroll: '1', count: 9 });
    await page.waitForSelector('star-field', { state: 'attached' });
    await page.addScriptTag({ url: '/library.js' });
    await optionsOn(page).toMatchObject({ scroll: 1, count: 9 });
  });
});

// A warning of either framework is a console error, which fails the test.
describe.each(['', 'page'])('server markup with <star-field %s> hydrates', (attribute) => {
  const markup = `<star-field count="0" background="#00f" ${attribute}><p>Hello</p></star-field>`;

  test('in React, as a whole document', async () => {
    const page = await open(`${LIBRARY}${EXTRAS}<body>${markup}</body>`);
    await pixelsOn(page, isBlue).toBeGreaterThan(9000);
    await page.evaluate(`{
      const h = React.createElement;
      const sky = h('star-field', { count: '0', background: '#00f', page: ${!!attribute} }, h('p', null, 'Hello'));
      const App = () => (React.useEffect(() => void (window.hydrated = true)), h('html', null, h('head'), h('body', null, sky)));
      window.first = document.querySelector('star-field').field;
      hydrateRoot(document, h(App));
    }`);
    await page.waitForFunction('window.hydrated');
    expect(await page.evaluate('document.querySelector("star-field").field === first')).toBe(true);
    await pixelsOn(page, isBlue).toBeGreaterThan(9000);
  });

  test('in Vue', async () => {
    const page = await open(`${LIBRARY}${VUE}<div id="app">${markup}</div>`);
    const warnings = await page.evaluate(`{
      const warnings = [];
      const sky = () => Vue.h('star-field', { count: '0', background: '#00f', page: ${!!attribute} }, [Vue.h('p', 'Hello')]);
      const vue = Vue.createSSRApp(sky);
      vue.config.warnHandler = (message) => warnings.push(message);
      vue.mount(app);
      warnings;
    }`);
    expect(warnings).toEqual([]);
    await pixelsOn(page, isBlue).toBeGreaterThan(9000);
  });
});

test.each(['Starfield.createStarfield', 'createInWorker'])(
  '%s does no work in the zone that called it',
  async (create) => {
    const page = await open(
      `${script('node_modules/zone.js/bundles/zone.umd.js')}${LIBRARY}${EXTRAS}<p style="color:red">Hello</p>`,
    );
    await page.evaluate(`
    tasks = [];
    zone = Zone.current.fork({
      name: 'angular',
      onScheduleTask: (parent, _, target, task) => (tasks.push(task.source), parent.scheduleTask(target, task)),
    });
    zone.run(() => (field = ${create}('p', { count: 50, speed: 5, avoid: 'p', colors: 'currentcolor', paused: true }))); 0`);
    await page.evaluate(
      'zone.run(() => (field.play(), field.seek(1), field.setOptions({ avoid: "h1" }, { duration: 99 })))',
    );
    await page.waitForFunction('field.stats.fps');
    await frames(page);
    expect(await page.evaluate('tasks')).toEqual([]);
    await page.evaluate(
      'zone.run(() => field.on("statechange", () => (window.heardIn = Zone.current.name))); field.pause()',
    );
    expect(await page.evaluate('heardIn')).toBe('angular');
  },
);

describe('Jest with jsdom', () => {
  const folder = makeTemporaryFolder();

  test('renders the component and the element with no set-up, as unsupported', async () => {
    await buildLibrary();
    symlinkSync(resolve('dist'), join(folder, 'dist'), 'junction');
    symlinkSync(resolve('node_modules'), join(folder, 'node_modules'), 'junction');
    // Jest would leave an installed package alone, and so does not transform this one.
    const jestConfig = { transformIgnorePatterns: ['/node_modules/', '/dist/'] };
    writeFileSync(join(folder, 'package.json'), JSON.stringify({ jest: jestConfig }));
    writeFileSync(
      join(folder, 'sky.test.js'),
      `
      const { act, createElement, createRef } = require('react');
      const { createRoot } = require('react-dom/client');
      const { Starfield } = require('./dist/react.cjs');
      require('./dist/element.cjs');
      globalThis.IS_REACT_ACT_ENVIRONMENT = true;
      const logged = jest.spyOn(console, 'error');
      afterEach(() => expect(logged).not.toHaveBeenCalled());

      test('the component', async () => {
        const [ref, root] = [createRef(), createRoot(document.body.appendChild(document.createElement('div')))];
        const props = { ref, background: 'navy', colors: ['var(--accent)'], avoid: 'h1', controls: true };
        for (const speed of [1, 2]) act(() => root.render(createElement(Starfield, { ...props, speed }, 'Hello')));
        expect(document.body.innerHTML).toBe('<div><div>Hello</div></div>');
        const field = ref.current;
        expect([field.state, field.options.speed]).toEqual(['unsupported', 2]);
        expect(() => field.setOptions({ count: -1 })).toThrow(/count must be/);
        await expect(field.snapshot()).rejects.toThrow(/unsupported/);
        act(() => root.unmount());
        expect(field.state).toBe('destroyed');
      });

      test('the element', () => {
        document.body.innerHTML = '<star-field background="navy" controls>Hello</star-field>';
        expect(document.body.firstChild.field.state).toBe('unsupported');
      });`,
    );
    const jest = [resolve('node_modules/jest/bin/jest.js'), '--env=jsdom', '--json'];
    const report = execFileSync(process.execPath, jest, {
      cwd: folder,
      encoding: 'utf8',
      stdio: 'pipe',
    });
    expect(JSON.parse(report)).toMatchObject({ success: true, numPassedTests: 2 });
  });
});
