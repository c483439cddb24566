import { readFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import { compile } from 'tailwindcss';
import { describe, expect, test } from 'vitest';
import {
  BLUE,
  boundsOf,
  countPixels,
  EXTRAS,
  frames,
  isBlue,
  LIBRARY,
  mountOn,
  pixelsOn,
  script,
  useHost,
} from '../support/hosts.js';
import { pixelAt } from '../support/pictures.js';
import { screenshot } from '../support/site.js';

const open = useHost([], { keepPage: true });
const WHOLE_PAGE = 800 * 500;
const boxes = (page) =>
  page.evaluate(() =>
    [...document.querySelectorAll('#box, #box p')].map((element) =>
      element.getBoundingClientRect().toJSON(),
    ),
  );

describe('the page changes', () => {
  test('htmx swaps the body, and the same sky runs on', async () => {
    const page = await open(
      `${LIBRARY}${script('node_modules/htmx.org/dist/htmx.js')}<body><a hx-boost="true" href="/next" style="display:block;height:9px"></a>`,
    );
    await page.route('**/next', (route) =>
      route.fulfill({
        contentType: 'text/html',
        body: '<!doctype html><body><main id="next"></main>',
      }),
    );
    await mountOn(page, 'body', { ...BLUE, count: 1, brightness: 0 });
    await page.waitForFunction('field.stats.fps');
    await page.evaluate('states = []; field.on("statechange", (state) => states.push(state)); 0');
    await page.click('a');
    await page.waitForSelector('#next', { state: 'attached' });
    await pixelsOn(page, isBlue).toBe(WHOLE_PAGE);
    expect(await page.evaluate('[states, field.state]')).toEqual([[], 'running']);
  });

  test.each([
    ['the body is replaced', 'document.body = document.createElement("body")'],
    ['the body is emptied', 'document.body.textContent = ""'],
    ['nothing else changes', ''],
  ])('%s, and html and body both get a background', async (_, change) => {
    const page = await open(`${LIBRARY}<body>`);
    await mountOn(page, 'body');
    await page.evaluate(change);
    await page.addStyleTag({ content: 'html, body { background: #222 !important; height: 100% }' });
    await pixelsOn(page, isBlue).toBe(WHOLE_PAGE);
  });
});

describe('Tailwind', async () => {
  const source = readFileSync('node_modules/tailwindcss/index.css', 'utf8');
  const names = [
    'space-y-8',
    'divide-y',
    'first:mt-3',
    'last:mb-3',
    'odd:p-1',
    '@container',
    '@sm:h-9',
  ];
  const css = `<style>${(await compile(source)).build(names)}</style>`;
  const rows = (name = '') => `<p class="${name}">One</p><p class="${name}">Two</p>`;

  test.each([
    ...['div', 'section', 'main', 'form', 'ul', 'app-hero'].map((tag) => [
      tag,
      'space-y-8 divide-y',
      '',
    ]),
    ['div', '', 'first:mt-3 last:mb-3 odd:p-1'],
    ['div', '@container', '@sm:h-9'],
  ])('nothing moves in <%s class="%s">, with children of class "%s"', async (tag, outer, inner) => {
    const page = await open(
      `${LIBRARY}${css}<${tag} id="box" class="${outer}" style="display:flow-root">${rows(inner)}</${tag}>`,
    );
    const before = await boxes(page);
    await mountOn(page, '#box');
    await pixelsOn(page, isBlue).toBeGreaterThan(0.9 * 800 * before[0].height);
    expect(await boxes(page)).toEqual(before);
  });

  test('nothing moves in the React component, even with its button', async () => {
    const page = await open(
      `${EXTRAS}${css}<div id="app"><div id="box" class="space-y-8 divide-y">${rows()}</div></div>`,
    );
    const before = await boxes(page);
    await page.evaluate(`
      const row = (text) => React.createElement('p', null, text);
      const props = { id: 'box', className: 'space-y-8 divide-y', controls: true, ...${JSON.stringify(BLUE)} };
      createRoot(app).render(React.createElement(Sky, props, row('One'), row('Two')))`);
    await pixelsOn(page, isBlue).toBeGreaterThan(0.9 * 800 * before[0].height);
    expect(await boxes(page)).toEqual(before);
  });
});

test('children inherit from the container as before, and Tab still reaches them', async () => {
  const page = await open(`${LIBRARY}<style>
    #box { box-sizing: border-box; zoom: 1.5; height: 90px } p { box-sizing: inherit; height: inherit; padding: 9px }
    </style><div id="box"><p></p></div><section tabindex="-1"><button id="go">Go</button></section>`);
  const before = await boxes(page);
  await mountOn(page, '#box');
  await mountOn(page, 'section');
  expect(await boxes(page)).toEqual(before);
  await page.keyboard.press('Tab');
  expect(await page.evaluate('document.activeElement.id')).toBe('go');
});

describe('a static container with a child that is anchored outside it', () => {
  test.each([
    ['div', ''],
    ['form', ''],
    ['div', 'body { zoom: 2 }'],
    ['div', '#box { zoom: 2 }'],
    ['div', 'body { transform: rotate(180deg) }'],
    ['div', '#box { display: flex; justify-content: center; align-items: end }'],
    ['div', '#box { display: grid; place-items: center; direction: rtl }'],
    ['div', '#box::before { content: ""; display: block; height: 14px }'],
  ])('<%s> stays covered as it grows, moves and changes class, under "%s"', async (tag, css) => {
    const page = await open(`${LIBRARY}<style>
      body { margin: 0; height: 240px } #box { width: 200px; margin: 0 30px; padding: 10px 20px; background: red }
      i { position: absolute; top: 0; left: 0 } ${css}</style>
      <div id="above" style="height:20px"></div><${tag} id="box"><p style="height:30px;margin:0"></p><i></i></${tag}>`);
    await mountOn(page, '#box');
    const changes = [
      '',
      'box.firstChild.style.height = "90px"',
      'box.className = "a"',
      'box.className = "b"',
      'above.style.height = "50px"',
    ];
    for (const change of changes) {
      await page.evaluate(change);
      const [{ x, y, width, height }] = await boxes(page);
      await expect
        .poll(async () => boundsOf(await screenshot(page), isBlue), { message: change })
        .toEqual([x, y, width, height]);
    }
    expect(await page.evaluate('getComputedStyle(box).position')).toBe('static');
  });
});

describe("the buffer has the device's pixels", () => {
  const buffer = (page) =>
    expect.poll(() => page.evaluate('[field.canvas.width, field.canvas.height]'));
  // Emulated ratios do not snap boxes to pixels as a real one does.
  const openScaled = useHost(['--force-device-scale-factor=1.25']);

  test('at a pixel ratio of 1.25, wherever the box falls', async () => {
    const page = await openScaled(
      `${LIBRARY}<body style="margin:0"><div id="box" style="width:201px;height:101px"></div>`,
      { viewport: null },
    );
    await mountOn(page, '#box');
    const sizes = new Set();
    for (const margin of [0, 1, 2, 3]) {
      await page.evaluate(`box.style.margin = '${margin}px'`);
      const snapped = (length) => Math.round(1.25 * (margin + length)) - Math.round(1.25 * margin);
      await buffer(page).toEqual([snapped(201), snapped(101)]);
      sizes.add(snapped(201));
    }
    expect(sizes.size).toBe(2);
  });

  test('under CSS zoom', async () => {
    const page = await open(`${LIBRARY}<div id="box" style="width:200px;height:100px"></div>`);
    await mountOn(page, '#box');
    await buffer(page).toEqual([200, 100]);
    await page.evaluate('document.body.style.zoom = 2');
    await buffer(page).toEqual([400, 200]);
  });
});

describe('other documents', () => {
  const FRAME =
    '<iframe width="400" height="400" style="border:0" srcdoc="<!doctype html><body style=margin:0>"></iframe>';

  test.each([
    ['', 400 * 300],
    ['page', 400 * 400],
  ])('<star-field %s> moves into a frame', async (attribute, area) => {
    const page = await open(
      `${LIBRARY}${FRAME}<star-field ${attribute} count="0" background="#00f"></star-field>`,
    );
    await page.evaluate('frames[0].document.body.append(document.querySelector("star-field"))');
    await pixelsOn(page, isBlue).toBe(area);
  });

  test("scroll follows the frame's own window", async () => {
    const page = await open(`${LIBRARY}${FRAME}`);
    await page.evaluate(`
      frames[0].document.body.style.height = '2000px';
      field = Starfield.createStarfield(frames[0].document.body, { preset: 'classic', count: 99, speed: 0, scroll: 1 })`);
    await page.waitForFunction('field.stats.count');
    const picture = () => page.evaluate('field.snapshot().then((blob) => blob.text())');
    const before = await picture();
    await page.evaluate('frames[0].scrollTo(0, 300)');
    await expect.poll(picture).not.toBe(before);
  });

  test('a closed shadow root works if it has a slot, and is a clear error if not', async () => {
    const page = await open(`${LIBRARY}<div id="a" style="height:50px"></div><div id="b"></div>`);
    await page.evaluate(
      'a.attachShadow({ mode: "closed" }).innerHTML = "<slot></slot>"; b.attachShadow({ mode: "closed" })',
    );
    await mountOn(page, '#a');
    await pixelsOn(page, isBlue).toBe(784 * 50);
    await expect(mountOn(page, '#b')).rejects.toThrow(/closed shadow root; pass an element inside/);
    expect(await page.evaluate('b.outerHTML')).toBe('<div id="b"></div>');
  });

  test('a custom element can still make its own root later', async () => {
    const page = await open(`${LIBRARY}<x-late style="display:block;height:50px"></x-late>`);
    await mountOn(page, 'x-late');
    await page.evaluate(
      'document.querySelector("x-late").attachShadow({ mode: "open" }).innerHTML = "<slot></slot>"',
    );
    await pixelsOn(page, isBlue).toBe(784 * 50);
  });
});

describe("the page's CSS styles the canvas", () => {
  const places = [
    ['#box', '<div id="box"></div>', '#box'],
    ['#box > starfield-layer', '<form id="box"></form>', '#box'],
    ['body > starfield-layer', '<body>', 'body'],
    ['star-field', '<star-field count="0" background="#00f"></star-field>'],
  ];
  test.each(places)('through %s::part(canvas)', async (host, html, target) => {
    const resets = 'canvas { max-width: 9px !important; display: none !important }';
    const page = await open(
      `${LIBRARY}<style>body { background: #0f0 } #box { height: 99px } ${resets}</style>${html}`,
    );
    if (target) await mountOn(page, target);
    const sheet = await page.addStyleTag({ content: '/**/' });
    for (const [rule, pixel] of [
      ['', [0, 0, 255]],
      ['opacity: 0.2', [0, 204, 51]],
      ['mask: linear-gradient(#0000 50px, #000 0)', [0, 255, 0]],
      ['display: none', [0, 255, 0]],
    ]) {
      await sheet.evaluate(
        (style, text) => (style.textContent = text),
        `${host}::part(canvas) { ${rule} }`,
      );
      await expect
        .poll(async () => pixelAt(await screenshot(page), 40, 40), { message: rule })
        .toEqual([...pixel, 255]);
    }
  });

  test("a blend mode mixes with the container's background", async () => {
    const page = await open(
      `${LIBRARY}<style>::part(canvas) { mix-blend-mode: screen }</style><div style="height:99px;background:red"></div>`,
    );
    await mountOn(page, 'div');
    await expect
      .poll(async () => pixelAt(await screenshot(page), 40, 40))
      .toEqual([255, 0, 255, 255]);
  });
});

describe('in front', () => {
  const SNOW = {
    preset: 'snow',
    layer: 'front',
    colors: '#00f',
    density: 1500,
    size: 5,
    paused: true,
  };
  const bluish = (r, _, b) => b > r + 100;

  test.each(['#box', 'body', 'canvas'])(
    'of %s, snow covers the content and takes no click',
    async (target) => {
      const page = await open(`${LIBRARY}<div id="box">
      <button style="position:relative;width:400px;height:300px;border:0;background:red;${target === 'canvas' ? '' : 'z-index:9999'}" onclick="this.id='clicked'"></button>
      <canvas style="position:absolute;inset:0"></canvas></div>`);
      await mountOn(page, target, SNOW);
      const clip = { x: 10, y: 10, width: 280, height: 130 };
      const inside = async (test) =>
        countPixels(PNG.sync.read(await page.screenshot({ clip })), test);
      await expect.poll(() => inside(bluish)).toBeGreaterThan(30);
      expect(await inside((r, g, b) => r === 255 && !g && !b)).toBeGreaterThan(5000);
      await page.mouse.click(100, target === 'canvas' ? 100 : 200);
      await page.waitForSelector('#clicked');
      if (target === 'canvas') return;
      await page.evaluate('field.setOptions({ layer: "behind" })');
      await expect.poll(() => inside(bluish)).toBe(0);
    },
  );

  test('one container holds a sky behind and snow in front, whichever goes first', async () => {
    const page = await open(`${LIBRARY}<div id="box" style="height:99px;background:#fff"></div>`);
    const markup = await page.content();
    await mountOn(page, '#box', { ...SNOW, count: 0 });
    await page.evaluate('snow = field');
    await mountOn(page, '#box');
    await page.evaluate('box.style.cssText = "height:99px;background:#fff"');
    await pixelsOn(page, isBlue).toBe(784 * 99);
    await page.evaluate('snow.destroy()');
    await frames(page);
    await pixelsOn(page, isBlue).toBe(784 * 99);
    await page.evaluate('field.destroy()');
    expect(await page.content()).toBe(markup);
  });
});

test('a Bootstrap modal from inside the container works once it is moved to the body, as the guide says', async () => {
  const page = await open(`${LIBRARY}${script('node_modules/bootstrap/dist/js/bootstrap.js')}
    <style>${readFileSync('node_modules/bootstrap/dist/css/bootstrap.min.css', 'utf8')}</style>
    <div id="box"><button data-bs-toggle="modal" data-bs-target=".modal">Open</button>
    <div class="modal"><div class="modal-dialog"><div class="modal-content"><button data-bs-dismiss="modal">Close</button></div></div></div></div>`);
  await mountOn(page, '#box');
  await page.evaluate(() =>
    document.addEventListener('show.bs.modal', ({ target }) => document.body.append(target)),
  );
  await page.click('text=Open');
  await page.click('text=Close');
  await page.waitForSelector('.modal', { state: 'hidden' });
});
