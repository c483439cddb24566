import { keyOf } from './names.js';
import type { Quantity } from './types.js';

export interface Unit {
  name: string;
  /** A pattern for the result of `keyOf`. */
  spelling: string;
  /** Its size in degrees, magnitudes, kelvin, parsecs or milliarcseconds. */
  scale: number;
  /** Where its zero lies, if not at ours. */
  zero?: number;
}

export const DEGREES: Unit = { name: 'degrees', spelling: 'd|°|deg(rees?)?|d+m+s*', scale: 1 };
export const HOURS: Unit = { name: 'hours', spelling: 'h|hrs?|hours?|h+m+s*', scale: 15 };
export const RADIANS: Unit = { name: 'radians', spelling: 'rad(ians?)?', scale: 180 / Math.PI };
export const MAS: Unit = { name: 'mas', spelling: 'mas|milliarcsec(onds?)?', scale: 1 };

const MAGNITUDES: Unit[] = [
  { name: 'mag', spelling: 'mag', scale: 1 },
  { name: 'mmag', spelling: 'mmag', scale: 1e-3 },
];

/** The units of each quantity, the commonest first. */
export const UNITS: Record<Quantity, Unit[]> = {
  ra: [DEGREES, HOURS, RADIANS],
  dec: [DEGREES, RADIANS],
  magnitude: MAGNITUDES,
  kelvin: [
    { name: 'kelvin', spelling: '°?k|kelvins?', scale: 1 },
    { name: '°C', spelling: '°?c|celsius', scale: 1, zero: 273.15 },
    { name: '°F', spelling: '°?f|fahrenheit', scale: 5 / 9, zero: 255.37 },
  ],
  bv: MAGNITUDES,
  bpRp: MAGNITUDES,
  bp: MAGNITUDES,
  rp: MAGNITUDES,
  spectralType: [],
  distance: [
    { name: 'parsecs', spelling: 'pc|parsecs?', scale: 1 },
    { name: 'light years', spelling: 'lyr?s?|lightyears?', scale: 0.306601 },
    { name: 'kpc', spelling: 'kpc|kiloparsecs?', scale: 1e3 },
  ],
  parallax: [MAS, { name: 'arcsec', spelling: 'arcsec(onds?)?|asec', scale: 1e3 }],
  name: [],
};

/** The quantities for which no unit goes without saying. */
export const MEASURED: readonly Quantity[] = ['ra', 'dec', 'distance', 'parallax'];

const spellings = new Map(
  Object.values(UNITS)
    .flat()
    .map((unit) => [unit, new RegExp(`^(${unit.spelling})$`)]),
);

export function findUnit(quantity: Quantity, text: string): Unit | undefined {
  const key = keyOf(text);
  return UNITS[quantity].find((unit) => spellings.get(unit)?.test(key));
}

export const isAngleUnit = (text: string): boolean =>
  Boolean(findUnit('dec', text) ?? findUnit('parallax', text)) || /^a(rc)?min/.test(keyOf(text));
