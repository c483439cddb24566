import { readFileSync } from 'node:fs';
import { entries } from '../entries.js';
import type { SizeResult } from '../size.js';
import { table } from './markdown.js';
import { RESULTS } from './results.js';

const { apps, scriptTag } = JSON.parse(readFileSync(`${RESULTS}/size.json`, 'utf8')) as SizeResult;

/** What each entry gives, and the page of docs/ that says more, in the order of the tables. */
const ENTRIES: Record<string, [gives: string, page: string]> = {
  main: ['`createStarfield`: stars, warp, snow, rain, the Milky Way and nebulae', 'api.md'],
  lite: ['`createStarfield` with the core alone', 'imports.md#the-smallest-bundle'],
  element: ['The `<star-field>` element', 'embedding.md'],
  react: ['The `<Starfield>` component', 'frameworks.md#react-and-nextjs'],
  worker: ['`createStarfield`, drawing in a worker', 'embedding.md#in-a-worker'],
  three: ['A sky for a three.js scene', 'three.md'],
  export: ['Images up to 16K, and videos that loop', 'export.md'],
  bench: ['The benchmark, as a function', 'benchmark.md#from-code'],
  space: ['A spiral galaxy, star clusters and free flight', 'space.md'],
  figure: ['Stars that gather into text, a logo or a heading', 'figure.md'],
  touch: ['Stars that react to the pointer, and a black hole', 'touch.md'],
  sprites: ['Emoji, images, snowflakes, petals and bursts of confetti', 'sprites.md'],
  story: ['Keyframes that follow the scroll', 'story.md'],
  catalog: ['Your own stars, and the real night sky', 'catalog.md'],
  'far-sky': ['The Milky Way and the nebula', 'options.md#far-sky'],
  meteors: ['Shooting stars', 'options.md#meteors'],
  avoid: ['A plain background behind your text', 'embedding.md#readable-text'],
  jump: ['The jump through hyperspace', 'api.md#eases-and-jumps'],
  theme: ['Colours from your CSS, and gradients', 'embedding.md#colours-from-your-theme'],
  hdr: ['Smooth light in very dense skies', 'how-it-works.md#light'],
  camera: ["`setCamera`, to follow a game's camera", 'camera.md#the-hosts-camera'],
  renderer: ['`createRenderer`, for your own WebGL context', 'renderer.md'],
  fallback: ['A still 2D picture where there is no WebGL2', 'compatibility.md#without-webgl2'],
};

for (const file of Object.keys(entries)) {
  const name = file === 'index' ? 'main' : file;
  if (!ENTRIES[name]) throw new Error(`Describe the entry ${name} in scripts/docs/imports.ts.`);
  if (!apps[name]) throw new Error(`The entry ${name} has no size. Run: npm run size -- --save`);
}

const kilobytes = (bytes: number): string => `${(bytes / 1000).toFixed(1)} kB`;

/** The size of an app of scripts/app-size.ts, through whichever bundler makes more of it. */
export const sizeOf = (name: string): string =>
  kilobytes(Math.max(...Object.values(apps[name].bytes)));

/** Whether the main entry has it already, so that only users of `lite` import it. */
export const isInMain = (name: string): boolean => apps[name].over === 'lite';

function rowsOf(names: string[], docs: string): string[][] {
  return names.map((name) => {
    const [gives, page] = ENTRIES[name];
    const specifier = name === 'main' ? 'starfield-gl' : `starfield-gl/${name}`;
    const plus = apps[name].over ? '+' : '';
    return [`[\`${specifier}\`](${docs}${page})`, gives, plus + sizeOf(name)];
  });
}

const HEAD = ['Import', 'Gives', 'Gzipped'];
const names = Object.keys(ENTRIES);

export function mainImports(): string {
  const script = [
    '[`starfield.iife.js`](docs/embedding.md)',
    'One script tag, with the element and every preset',
    kilobytes(scriptTag),
  ];
  const shown = names.filter((name) => !isInMain(name));
  return table(HEAD, [...rowsOf(shown, 'docs/'), script]);
}

export const liteImports = (): string => table(HEAD, rowsOf(names.filter(isInMain), ''));

export const workerSize = (): string =>
  `With the element or the component, \`worker\` loads ${sizeOf('worker attribute')} more, gzipped, and only on pages that use it.`;
