// What the docs and the size check need to know of each file in src/entries.
import { entries } from './entries.js';

export interface EntryRow {
  gives: string;
  /** The page of docs/ that says more. */
  guide: string;
  /** The most that it may add to a Vite app, gzipped. Code that is loaded on demand does not count. */
  kilobytes: number;
  /** The entry that it is used with. Its size is then what it adds to that one. */
  over?: 'index' | 'lite';
}

/** In the order of the docs' tables. */
const TABLE: Record<string, EntryRow> = {
  index: {
    gives: '`createStarfield`: stars, warp, snow, rain, the Milky Way and nebulae',
    guide: 'api.md',
    kilobytes: 43,
  },
  lite: {
    gives: '`createStarfield` with the core alone',
    guide: 'imports.md#the-smallest-bundle',
    kilobytes: 33,
  },
  element: { gives: 'The `<star-field>` element', guide: 'embedding.md', kilobytes: 64 },
  react: {
    gives: 'The `<Starfield>` component',
    guide: 'frameworks.md#react-and-nextjs',
    kilobytes: 61,
  },
  worker: {
    gives: '`createStarfield`, drawing in a worker',
    guide: 'embedding.md#in-a-worker',
    kilobytes: 118,
  },
  three: { gives: 'A sky for a three.js scene', guide: 'three.md', kilobytes: 63 },
  export: { gives: 'Images up to 16K, and videos that loop', guide: 'export.md', kilobytes: 66 },
  bench: { gives: 'The benchmark, as a function', guide: 'benchmark.md#from-code', kilobytes: 128 },
  shader: {
    gives: 'Your own motion, colour or backdrop in GLSL',
    guide: 'shader.md',
    kilobytes: 10,
    over: 'index',
  },
  space: {
    gives: 'A spiral galaxy, star clusters and free flight',
    guide: 'space.md',
    kilobytes: 16.5,
    over: 'index',
  },
  figure: {
    gives: 'Stars that gather into text, a logo or a heading',
    guide: 'figure.md',
    kilobytes: 23,
    over: 'index',
  },
  model: {
    gives: 'Stars that cover a glTF model',
    guide: 'figure.md',
    kilobytes: 24,
    over: 'index',
  },
  touch: {
    gives: 'Stars that react to the pointer, and a black hole',
    guide: 'touch.md',
    kilobytes: 5.5,
    over: 'index',
  },
  sprites: {
    gives: 'Emoji, images, snowflakes, petals and bursts of confetti',
    guide: 'sprites.md',
    kilobytes: 13,
    over: 'index',
  },
  story: {
    gives: 'Keyframes that follow the scroll',
    guide: 'story.md',
    kilobytes: 3.5,
    over: 'index',
  },
  catalog: {
    gives: 'Your own stars, and the real night sky',
    guide: 'catalog.md',
    kilobytes: 17.5,
    over: 'index',
  },
  'far-sky': {
    gives: 'The Milky Way and the nebula',
    guide: 'options.md#far-sky',
    kilobytes: 5,
    over: 'lite',
  },
  meteors: { gives: 'Shooting stars', guide: 'options.md#meteors', kilobytes: 1.3, over: 'lite' },
  avoid: {
    gives: 'A plain background behind your text',
    guide: 'embedding.md#readable-text',
    kilobytes: 6,
    over: 'lite',
  },
  jump: {
    gives: 'The jump through hyperspace',
    guide: 'api.md#eases-and-jumps',
    kilobytes: 0.9,
    over: 'lite',
  },
  theme: {
    gives: 'Colours from your CSS, and gradients',
    guide: 'embedding.md#colours-from-your-theme',
    kilobytes: 1.7,
    over: 'lite',
  },
  hdr: {
    gives: 'Smooth light in very dense skies',
    guide: 'how-it-works.md#light',
    kilobytes: 1.6,
    over: 'lite',
  },
  camera: {
    gives: "`setCamera`, to follow a game's camera",
    guide: 'camera.md#the-hosts-camera',
    kilobytes: 1.3,
    over: 'lite',
  },
  renderer: {
    gives: '`createRenderer`, for your own WebGL context',
    guide: 'renderer.md',
    kilobytes: 2.5,
    over: 'lite',
  },
  fallback: {
    gives: 'A still 2D picture where there is no WebGL2',
    guide: 'compatibility.md#without-webgl2',
    kilobytes: 0.9,
    over: 'lite',
  },
};

/**
 * These do not fit their budgets, which stay as the aim. Until they do, each is held to its size in
 * docs/results/size.json, and the docs say that it is over.
 */
export const OVER_BUDGET = ['index', 'lite', 'shader'];

for (const name of Object.keys(entries)) {
  if (!TABLE[name]) throw new Error(`Give the entry ${name} a row in scripts/entry-table.ts.`);
}

export const entryTable = Object.fromEntries(
  Object.entries(TABLE).filter(([name]) => name in entries),
);
