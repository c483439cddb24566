import { changesOf } from '../../bench/format.js';
import { readLink } from '../../bench/link.js';
import { settingSpecs } from '../../bench/settings.js';
import type { BenchmarkOptions } from '../../bench/settings.js';
import type { Options } from '../../options/table.js';
import { byId } from '../dom.js';

type Choices = Record<string, () => BenchmarkOptions>;

const SIZES: Choices = {
  '1280×720': () => ({ width: 1280, height: 720 }),
  'This window': () => ({
    width: innerWidth,
    height: innerHeight,
    pixelRatio: Math.min(devicePixelRatio, settingSpecs.pixelRatio.max),
  }),
  '1920×1080': () => ({ width: 1920, height: 1080 }),
  'Laptop, 1440×900 at 2×': () => ({ width: 1440, height: 900, pixelRatio: 2 }),
  'Phone, 390×844 at 3×': () => ({ width: 390, height: 844, pixelRatio: 3 }),
};

const choicesOf = (name: 'preset' | 'path'): Choices =>
  Object.fromEntries(settingSpecs[name].choices.map((value) => [value, () => ({ [name]: value })]));

function skiesWith(options: Options): Choices {
  if (!changesOf(options).length) return choicesOf('preset');
  return { 'My sky': () => ({ options }), ...choicesOf('preset') };
}

interface Form {
  /** What the next run is of. */
  read(): BenchmarkOptions;
  /** What was wrong with each part of the link that the chosen sky goes without. */
  dropped(): string[];
}

/** A result has room for this many messages of this length, whatever the link held. */
const MOST_PROBLEMS = 100;
const LONGEST_PROBLEM = 1000;

/** Fills the lists, with the design in the address first. */
export function setUpForm(): Form {
  const { options, problems } = readLink(location.href);
  const lists = { preset: skiesWith(options), size: SIZES, path: choicesOf('path') };
  const select = (id: string): HTMLSelectElement => byId<HTMLSelectElement>(id);
  for (const [id, choices] of Object.entries(lists)) {
    select(id).append(...Object.keys(choices).map((name) => new Option(name)));
  }
  if (Object.keys(options).length) {
    if (!lists.preset['My sky'] && options.preset) select('preset').value = options.preset;
    select('size').value = 'This window';
    byId('back').setAttribute('href', `index.html${location.search}${location.hash}`);
  }
  const read = (): BenchmarkOptions =>
    Object.assign({}, ...Object.entries(lists).map(([id, list]) => list[select(id).value]()));
  const linkedSky = select('preset').value;
  const dropped = (): string[] =>
    select('preset').value === linkedSky
      ? problems.slice(0, MOST_PROBLEMS).map((problem) => problem.slice(0, LONGEST_PROBLEM))
      : [];
  return { read, dropped };
}
