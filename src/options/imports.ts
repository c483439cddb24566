// The only place where the core names a feature: it lets an error say which import is missing.
import { hasFeature } from './registry.js';
import { quote } from './suggest.js';

/** The names that an entry adds. */
interface Provided {
  options?: string[];
  presets?: string[];
  motions?: string[];
  methods?: string[];
}

const PROVIDED: Record<string, Provided> = {
  'far-sky': { options: ['galaxy', 'nebula', 'nebulaColors', 'flow'], presets: ['deep', 'nebula'] },
  meteors: { options: ['meteors'] },
  avoid: { options: ['avoid'] },
  jump: { methods: ['jump'] },
  camera: { methods: ['setCamera'] },
  space: {
    options: ['clusters', 'distance', 'pivot'],
    presets: ['clusters', 'spiral', 'voyage'],
    motions: ['orbit', 'free'],
  },
  figure: {
    options: [
      'figure',
      'gather',
      'gatherPath',
      'figureFont',
      'figureColors',
      'figureScale',
      'figureTurn',
      'figureSpin',
    ],
  },
  touch: {
    options: ['hover', 'hoverRadius', 'hoverStrength', 'press', 'blackHole'],
    presets: ['black-hole'],
    methods: ['setPointer', 'ripple'],
  },
  sprites: {
    options: ['sprites', 'spin', 'tumble', 'tint'],
    presets: ['snowflakes', 'petals', 'confetti'],
    methods: ['burst'],
  },
  shader: {
    options: ['shader', 'uniforms', 'blur', 'focus'],
    presets: ['wave', 'vortex', 'silk', 'rings', 'aurora', 'embers'],
  },
  story: { options: ['progress'], methods: ['setKeyframes'] },
  catalog: {
    options: ['zenith'],
    presets: ['planetarium'],
    methods: ['setStars', 'setLines', 'project', 'pick'],
  },
};

const allOf = (kind: keyof Provided): string[] =>
  Object.values(PROVIDED).flatMap((names) => names[kind] ?? []);

export const featureOptionNames = allOf('options');
export const featureMethodNames = allOf('methods');

/** The entry that provides a name, or undefined if the name is the core's or nobody's. */
export const entryOf = (kind: keyof Provided, name: unknown): string | undefined =>
  Object.keys(PROVIDED).find((entry) => PROVIDED[entry][kind]?.includes(name as string));

/** The entry that an option needs, with this value. */
export function entryFor(option: string, value: unknown): string | undefined {
  if (option === 'preset') return entryOf('presets', value);
  return option === 'motion' ? entryOf('motions', value) : entryOf('options', option);
}

export class MissingImport extends TypeError {
  /** `what` starts the sentence, as in `preset "spiral"`. */
  constructor(what: string, entry: string) {
    super(`${what} needs: import 'starfield-gl/${entry}';`);
  }
}

/** Call it for a name that is not known. It throws if `entry` would provide that name. */
export function refuseMissing(what: string, entry: string | undefined): void {
  if (entry) throw new MissingImport(what, entry);
}

/** Throws unless a feature has been imported. `what` says what needs it. */
export function demandFeature(feature: string, what: string, entry = feature): void {
  if (!hasFeature(feature)) throw new MissingImport(what, entry);
}

/** Throws unless colours that only a page can work out, such as `var()`, can be followed. */
export function demandThemes(option: string, color: string): void {
  demandFeature('theme', `${option} ${quote(color)}`);
}
