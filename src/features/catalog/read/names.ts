// What people and the archives call each quantity. The patterns are for the result of `keyOf`.
import type { Quantity } from './types.js';

/** Drops what differs between spellings of one name: case, punctuation and the J2000 frame. */
export const keyOf = (name: string): string =>
  name.toLowerCase().replace(/j?2000(\.0)?|icrs|fk5|decimal|[^\p{L}\d°]/gu, '');

/** Parts a header such as "Distance (pc)" into the name itself and its note in brackets. */
export function splitName(name: string): { stem: string; note: string } {
  const [stem, note = ''] = name.split(/[([](.*)/s);
  return { stem: stem.trim(), note: keyOf(note) };
}

/** Each quantity's usual names, best first. */
export const NAMES: Record<Quantity, string[]> = {
  ra: ['ra|rightascension', 'rastr|ram(?=deg)'],
  dec: ['dec?|decl|declination', 'decstr|dem(?=deg)'],
  magnitude: [
    '(sy)?vmag|magv|fluxv|(v|vis|visual)mag(nitude)?',
    '(app|apparent)?mag(nitude)?|stoptmag',
    'photgmeanmag|gmag|magg|fluxg|(sy)?gaiamag',
    'hpmag',
    'vtmag',
    'v',
  ],
  kelvin: ['(st)?teff(gspphot|val)?', '(effective|surface)?temp(erature)?|kelvin'],
  bv: ['bv', 'ci|colou?rindex'],
  bpRp: ['bprp'],
  bp: ['bpmag|photbpmeanmag'],
  rp: ['rpmag|photrpmeanmag'],
  spectralType: ['(st)?sp(ect?|ectral)?(type|class)?|stellarclass'],
  distance: [
    '(sy|st)?dist(ance)?(gspphot)?',
    'r(med)?geo',
    // The name is only a unit, as "Light years" is.
    '(?=pc|parsec|ly|lightyear)',
  ],
  parallax: ['parallax|(sy|st)?plx(value)?'],
  name: [
    'proper|(proper|common)name',
    '(star)?name',
    'star|object|hostname|mainid|identifier|desig(nation)?',
    'bf',
    'hip',
    'hd',
    'hr',
    'sourceid|source',
    'id',
  ],
};

export const QUANTITIES = Object.keys(NAMES) as Quantity[];

interface Archive {
  /** Matches a column that only this archive has. */
  mark: RegExp;
  /** The units that its documentation gives to columns whose files state none. */
  units: Record<string, string>;
}

const ARCHIVES: Record<string, Archive> = {
  gaia: {
    mark: /^sourceid$|^phot(g|bp|rp)mean|gspphot$/,
    // A cone search adds `dist`, which is the angle from its centre.
    units: { ra: 'deg', parallax: 'mas', distancegspphot: 'pc', rmedgeo: 'pc', dist: 'deg' },
  },
  hyg: { mark: /^(proper|pmrarad)$/, units: { ra: 'h', dec: 'deg', dist: 'pc' } },
  // The names say radians, yet VizieR serves these two in degrees.
  hipparcos: { mark: /^derad$/, units: { rarad: '', derad: '' } },
  nasa: {
    mark: /^(plname|hostname|sydist|syplx|syvmag|stteff)$/,
    units: { ra: 'deg', sydist: 'pc', stdist: 'pc', syplx: 'mas', stplx: 'mas' },
  },
  simbad: {
    mark: /^(mainid|plxvalue|coord\d)$/,
    units: { ra: 'deg', coord1: 'deg', coord2: 'deg', plx: 'mas', plxvalue: 'mas' },
  },
};

/** The units of the archives that a header comes from, by the keys of their columns. */
export function archiveUnits(header: string[]): Map<string, string> {
  const keys = header.map((name) => keyOf(splitName(name).stem));
  const archives = Object.values(ARCHIVES).filter(({ mark }) => keys.some((key) => mark.test(key)));
  return new Map(archives.flatMap(({ units }) => Object.entries(units)));
}
