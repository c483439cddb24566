// The only place where the core names a feature: it lets an error say which import is missing.
import { hasFeature } from './registry.js';
import { quote } from './suggest.js';

/** For each entry: its options, its presets and motions as `=value`, and its methods as `name()`. */
const NAMES_BY_ENTRY = {
  'far-sky': 'galaxy nebula nebulaColors flow =deep =nebula',
  meteors: 'meteors',
  avoid: 'avoid',
  jump: 'jump()',
  camera: 'setCamera()',
  space: 'clusters distance pivot =clusters =spiral =voyage =orbit =free',
  figure: 'figure gather figureFont figureColors',
  touch: 'hover hoverRadius hoverStrength press blackHole =black-hole setPointer() ripple()',
  sprites: 'sprites spin tumble tint =snowflakes =petals =confetti burst()',
  story: 'progress setKeyframes()',
  catalog: 'zenith =planetarium setStars() setLines() project() pick()',
};

const allNames = Object.values(NAMES_BY_ENTRY).join(' ').split(' ');
export const featureOptionNames = allNames.filter((name) => /^\w+$/.test(name));
export const featureMethodNames = allNames.flatMap((name) => /\w+(?=\()/.exec(name) ?? []);

/** The entry that provides a name, written as in the table. */
export const entryOf = (name: string): string | undefined =>
  Object.entries(NAMES_BY_ENTRY).find(([, names]) => names.split(' ').includes(name))?.[0];

export class MissingImport extends TypeError {}

/** Call it for a name that is not known. It throws if an import would provide that name. */
export function refuseMissing(name: string, what = name, entry = entryOf(name)): void {
  if (entry) throw new MissingImport(`${what} needs: import 'starfield-gl/${entry}';`);
}

/** Throws unless colours that only a page can work out, such as `var()`, can be followed. */
export function demandThemes(option: string, color: string): void {
  if (!hasFeature('theme')) refuseMissing('', `${option} ${quote(color)}`, 'theme');
}
