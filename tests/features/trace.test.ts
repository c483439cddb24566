// What is traced, against what the browser itself paints. No stars are drawn here.
import { afterEach, describe, expect, test, vi } from 'vitest';
import { traceFigure } from '../../src/features/figure/trace/index.js';
import { isFigure, readFigure } from '../../src/features/figure/trace/source.js';
import { addHtml } from '../support/fields.js';
import { difference } from '../support/pictures.js';
import { screenshotOf } from '../support/screenshot.js';
import { samples } from './trace-samples.js';

const [WIDTH, HEIGHT] = [320, 160];
let life = new AbortController();

afterEach(() => {
  life.abort();
  life = new AbortController();
  document.fonts.clear();
  vi.restoreAllMocks();
});

function addHero(content = '', style = '', heroStyle = '') {
  const hero = addHtml(
    `<div style="position:relative;width:${WIDTH}px;height:${HEIGHT}px;overflow:hidden;background:#000;${heroStyle}"></div>`,
  );
  hero.setHTMLUnsafe(
    `<style>h1{margin:13.3px 17.6px;color:red;font:bold 38px/1.3 serif;${style}}</style>` +
      `<canvas style="position:absolute;inset:0;width:100%;height:100%"></canvas><h1 id="title">${content}</h1><div></div>`,
  );
  const layer = hero.lastChild.attachShadow({ mode: 'open' });
  const page = { target: hero, canvas: hero.querySelector('canvas'), layer: () => layer };
  return { hero, page, title: hero.querySelector('h1') };
}

function follow(figure, page, font = '') {
  const [traces, errors] = [[], []];
  const tracer = traceFigure(readFigure(figure), {
    font,
    page,
    signal: life.signal,
    isSeen: () => true,
    onTrace: (trace) => traces.push(trace),
    onError: ({ message }) => errors.push(message),
  });
  return { ...tracer, traces, errors };
}

/** A trace in its place, on black. */
function pictureOfTrace({ bitmap, box }) {
  const source = new OffscreenCanvas(bitmap.width, bitmap.height);
  source.getContext('2d').putImageData(bitmap, 0, 0);
  const context = new OffscreenCanvas(WIDTH, HEIGHT).getContext('2d');
  context.fillRect(0, 0, WIDTH, HEIGHT);
  context.imageSmoothingQuality = 'high';
  context.drawImage(source, ...box);
  return context.getImageData(0, 0, WIDTH, HEIGHT);
}

/** Counts the levels in one picture that are well over all of the other's within a pixel. */
function straysOf(one, other) {
  const around = [-WIDTH, 0, WIDTH].flatMap((row) => [row - 1, row, row + 1]);
  const isStray = (level, at) =>
    level > 100 && around.every((step) => level > 100 + (other.data[at + 4 * step] ?? 255));
  return one.data.filter(isStray).length;
}

const mismatchOf = (one, other) => straysOf(one, other) + straysOf(other, one);
/** A full stop in these headings has about 35 pixels. */
const MOST_STRAYS = 12;

/** The heading as it is when no stars stand in for it. */
async function screenshotOfPlain({ hero, title }) {
  const wasStarry = title.hasAttribute('data-starry');
  const settle = () => hero.getAnimations({ subtree: true }).forEach((fade) => fade.finish());
  title.removeAttribute('data-starry');
  settle();
  const picture = await screenshotOf(hero);
  title.toggleAttribute('data-starry', wasStarry);
  settle();
  return picture;
}

async function expectToMatch({ traces }, picture) {
  await expect
    .poll(() => mismatchOf(pictureOfTrace(traces.at(-1)), picture))
    .toBeLessThan(MOST_STRAYS);
}

describe('an element is traced as the browser shows it', () => {
  test.each(samples)('%s', async (_, content, style) => {
    const { hero, page } = addHero(content, style);
    const picture = await screenshotOf(hero);
    const tracer = follow('element(#title)', page);
    await tracer.ready;
    expect(mismatchOf(pictureOfTrace(tracer.traces[0]), picture)).toBeLessThan(MOST_STRAYS);
  });

  test.each([
    ['a full stop', 'Stars.', ''],
    ['a shift of two pixels', 'Stars', 'translate:2px'],
    ['a colour', 'Stars', 'color:#f80'],
  ])('the comparison sees %s', async (_, content, style) => {
    const plain = addHero('Stars');
    const { traces } = follow('element(#title)', plain.page);
    plain.hero.remove();
    const picture = await screenshotOf(addHero(content, style).hero);
    expect(mismatchOf(pictureOfTrace(traces[0]), picture)).toBeGreaterThan(MOST_STRAYS);
  });

  test('on a canvas that is itself turned and scaled', async () => {
    const { hero, page } = addHero('Turned with its sky');
    const picture = await screenshotOf(hero);
    hero.style.transform = 'rotate(20deg) scale(0.7)';
    await expectToMatch(follow('element(#title)', page), picture);
  });

  test('with a symbol from another file', async () => {
    const sheet = `<svg xmlns="http://www.w3.org/2000/svg"><symbol id="a" viewBox="0 0 9 9"><path d="M0 0h9L5 9z"/></symbol></svg>`;
    const url = URL.createObjectURL(new Blob([sheet], { type: 'image/svg+xml' }));
    const { hero, page, title } = addHero(
      `<svg height="99" fill="red"><use href="${url}#a"/></svg>`,
    );
    const tracer = follow('element(#title)', page);
    await expect.poll(() => title.firstChild.getBBox().width).toBeGreaterThan(0);
    await expectToMatch(tracer, await screenshotOf(hero));
  });
});

describe.each([
  'opacity:0',
  'color:transparent',
  'visibility:hidden',
  'color:transparent;transition:color 1000s',
])('a heading that is hidden by %s', (rule) => {
  const icon = '<svg width="30" height="30" fill="currentColor"><path d="M0 0h30L0 30z"/></svg>';
  function addHidden() {
    const shown = addHero(
      `Own <i style="color:#0f0">colours</i> ${icon}`,
      'color:var(--ink,#f80);transition:color 1000s',
    );
    addHtml(`<style>h1[data-starry]{${rule}}</style>`);
    const tracer = follow('element(#title)', shown.page);
    shown.title.toggleAttribute('data-starry');
    return { ...shown, tracer };
  }

  test('keeps its colours through a change of words, of size and of theme', async () => {
    const shown = addHidden();
    const { hero, title, tracer } = shown;
    await tracer.ready;
    for (const change of [
      () => title.prepend('Still its '),
      () => title.style.setProperty('font-size', '30px'),
      () => hero.style.setProperty('--ink', '#08f'),
    ]) {
      const count = tracer.traces.length;
      change();
      title.getAnimations().forEach((fade) => fade.finish());
      await expect.poll(() => tracer.traces.length).toBeGreaterThan(count);
      const traced = pictureOfTrace(tracer.traces.at(-1));
      expect(mismatchOf(traced, await screenshotOfPlain(shown))).toBeLessThan(MOST_STRAYS);
    }
    expect(title.hasAttribute('data-starry')).toBe(true);
  });

  test('is neither touched nor traced again while it only moves', async () => {
    const { title, tracer } = addHidden();
    await tracer.ready;
    tracer.check();
    const changes = new MutationObserver(() => {});
    changes.observe(title, { attributeFilter: ['data-starry'] });
    title.style.translate = '0 30px';
    tracer.check();
    expect(changes.takeRecords()).toEqual([]);
    const [first, moved, ...rest] = tracer.traces;
    expect([moved.change, moved.bitmap === first.bitmap, rest]).toEqual(['moved', true, []]);
    expect(moved.box[1] - first.box[1]).toBeCloseTo(30);
  });
});

test('a heading with no box of its own is followed too', () => {
  const { hero, page } = addHero('No box', 'display:contents');
  const { check, traces } = follow('element(#title)', page);
  Object.assign(hero.style, { boxSizing: 'border-box', paddingTop: '25px' });
  check();
  expect(traces.at(-1).box[1] - traces[0].box[1]).toBeCloseTo(25);
});

test('a fade that hides the heading goes on through a new trace', () => {
  const { page, title } = addHero('Fading', 'transition:color 100s linear');
  addHtml('<style>h1[data-starry]{color:transparent}</style>');
  const tracer = follow('element(#title)', page);
  title.toggleAttribute('data-starry');
  title.getAnimations()[0].currentTime = 50_000;
  title.textContent = 'Still fading';
  tracer.check();
  expect(tracer.traces.map(({ change }) => change)).toEqual(['new', 'reworded']);
  expect(getComputedStyle(title).color).toBe('rgba(255, 0, 0, 0.5)');
});

const FONT_SOURCE = 'local("DejaVu Sans Mono"), local("Liberation Mono"), local("Courier New")';

/** A font that is added once it has loaded fires no event, as no font does in Safari. */
const addLoadedFont = async (name) =>
  document.fonts.add(await new FontFace(name, FONT_SOURCE).load());

test('an element takes a font that comes late', async () => {
  const { hero, page } = addHero('Late arrival', 'font-family:Late,serif');
  const tracer = follow('element(#title)', page);
  await addLoadedFont('Late');
  await expectToMatch(tracer, await screenshotOf(hero));
  expect(tracer.traces.map(({ change }) => change)).toEqual(['new', 'restyled']);
});

describe('plain text', () => {
  const bitmapOf = (text, font, page) => follow(text, page, font).traces[0].bitmap;

  test('takes a font that comes late', async () => {
    const { traces } = follow('Late', undefined, 'Late');
    await addLoadedFont('Late');
    await expect.poll(() => traces.length).toBe(2);
    expect(difference(traces[1].bitmap, traces[0].bitmap)).toBeGreaterThan(200);
    expect(difference(traces[1].bitmap, bitmapOf('Late', '"Late"'))).toBe(0);
  });

  test('loads a font that nothing else uses, before it is ready', async () => {
    addHtml(`<style>@font-face{font-family:Unused;src:${FONT_SOURCE}}</style>`);
    await addLoadedFont('Loaded');
    const { ready, traces } = follow('Ag', undefined, 'Unused');
    await ready;
    expect(difference(traces.at(-1).bitmap, bitmapOf('Ag', 'Loaded'))).toBe(0);
  });

  test.each([
    'Press Start 2P',
    'Press Start 2P, cursive',
    'normal 400 1.5rem/2 Press Start 2P',
    'clamp(1rem, 2vw, 3rem) Absent 3, Press Start 2P',
    "font-family: 'Press Start 2P', system-ui;",
  ])('reads the font %s', async (font) => {
    await addLoadedFont('Press Start 2P');
    await addLoadedFont('Plain');
    expect(difference(bitmapOf('Ag', font), bitmapOf('Ag', 'Plain'))).toBe(0);
  });

  test("in a style alone has the target's family", () => {
    const { page } = addHero('', '', 'font-family:monospace');
    expect(difference(bitmapOf('Ag', 'bold', page), bitmapOf('Ag', 'bold monospace'))).toBe(0);
  });

  test("has its words in the page's order", () => {
    const inOrder = (direction, text) =>
      bitmapOf(text, 'sans-serif', addHero('', '', `direction:${direction}`).page);
    expect(difference(inOrder('rtl', 'שלום world'), inOrder('ltr', 'world שלום'))).toBe(0);
    expect(difference(inOrder('rtl', 'שלום world'), inOrder('ltr', 'שלום world'))).toBeGreaterThan(
      200,
    );
  });
});

test.each(['a', '✨', '🇯🇵', '👩‍👩‍👧‍👦', 'e\u0301'])('a figure may have 500 of %s, and no more', (one) => {
  expect([500, 501].map((count) => isFigure(one.repeat(count)))).toEqual([true, false]);
  const { page, title } = addHero(`\n  ${one.repeat(500)}\n`, 'font-size:4px');
  const tracer = follow('element(#title)', page);
  title.append(one);
  tracer.check();
  expect(tracer.traces).toHaveLength(1);
  return expect.poll(() => tracer.errors).toEqual([expect.stringMatching(/over 500 characters/)]);
});

describe('where a browser tampers with what a canvas reads back', () => {
  function tamper(change) {
    const read = CanvasRenderingContext2D.prototype.getImageData;
    vi.spyOn(CanvasRenderingContext2D.prototype, 'getImageData').mockImplementation(function (
      ...box
    ) {
      const pixels = read.apply(this, box);
      pixels.data.set(pixels.data.map(change));
      return pixels;
    });
  }

  test.each(['Hi', 'element(#title)'])(
    'made-up pixels give one error for %s, and no figure',
    async (figure) => {
      tamper((_, at) => (at % 32) * 73);
      const tracer = follow(figure, addHero('Hi').page);
      await expect(tracer.ready).rejects.toThrow(/privacy settings forbid reading a canvas/);
      tracer.check();
      await expect.poll(() => tracer.errors).toHaveLength(1);
      expect(tracer.traces).toEqual([]);
    },
  );

  test('a little noise does no harm', async () => {
    tamper((byte, at) => byte ^ (at % 4));
    const tracer = follow('Hi');
    await tracer.ready;
    expect(tracer.traces).toHaveLength(1);
  });
});
