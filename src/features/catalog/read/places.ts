// Places that are not one column of right ascension and one of declination.
import { keyOf } from './names.js';
import type { Cells } from './types.js';

export type Axis = 'ra' | 'dec';

/** One half of a place that is put together from several columns. */
export interface JoinedColumn {
  name: string;
  unit: string;
  textOf(cells: Cells): string;
}

const STEMS = { ra: '(ra|rightascension)', dec: '(dec?|decl|declination)' };
/** How the name of the column of whole hours or degrees may end, best first. */
const WHOLE_UNITS = {
  ra: ['h', 'hr', 'hour', 'hours', 'd', 'deg', 'degrees', ''],
  dec: ['d', 'deg', 'degree', 'degrees', ''],
};
/** `keyOf` would drop the dash of "DE-", so this is for the name as it is written. */
const SIGN_NAME = /^#? *(dec?|decl|declination)([-_±]|[-_ ]*(sign|sgn|\+\/?-))$/i;
const SIGNS: Record<string, string | undefined> = { N: '+', S: '-', '1': '+', '-1': '-' };

/** Joins columns such as RAh, RAm and RAs, or DE-, DEd, DEm and DEs, into sexagesimal text. */
export function splitPlace(header: string[], axis: Axis): JoinedColumn | undefined {
  const sign = axis === 'dec' ? header.findIndex((name) => SIGN_NAME.test(name)) : -1;
  const indexOf = (ending: string): number => {
    const pattern = new RegExp(`^${STEMS[axis]}(${ending})$`);
    const names = header.filter((name, index) => index !== sign && pattern.test(keyOf(name)));
    // The alphabet breaks a tie, so that the order of the columns never does.
    return header.indexOf(names.sort()[0]);
  };
  const minutes = indexOf('m|(arc)?min(utes?)?');
  if (minutes < 0) return undefined;
  const unit = WHOLE_UNITS[axis].find((ending) => indexOf(ending) >= 0);
  if (unit === undefined) return undefined;
  const whole = indexOf(unit);
  const seconds = indexOf('s|(arc)?sec(onds?)?');

  const parts = [sign, whole, minutes, seconds].filter((index) => index >= 0);
  return {
    name: parts.map((index) => header[index]).join(' '),
    unit,
    textOf(cells) {
      if (!cells(whole)) return '';
      const signText = SIGNS[cells(sign).toUpperCase()] ?? cells(sign);
      // Without the question mark, the seconds would be read as the missing minutes.
      return `${signText}${cells(whole)} ${cells(minutes) || '?'} ${cells(seconds)}`.trim();
    },
  };
}

/** Matches the key of a column that holds a whole place, as SIMBAD's "coord1" does. */
export const WHOLE_PLACE_NAME = 'coord(s|inates|\\d)|radec';

/** Takes one half of text such as "05 38 01.1 +07 32 29" or "84.5, 7.54". */
export function halfOfPlace(text: string, axis: Axis): string {
  // The declination starts at its sign. With no sign, each half has as many words.
  const signed = /^(.*?[^\s,;e])[\s,;]*([+−–-].*)$/.exec(text);
  if (signed) return signed[axis === 'ra' ? 1 : 2];
  const words = text.split(/[,;]?\s+/);
  const middle = words.length / 2;
  // The question mark makes it unreadable, so that the row is left out with its text.
  if (!Number.isInteger(middle)) return text && `${text}?`;
  return (axis === 'ra' ? words.slice(0, middle) : words.slice(middle)).join(' ');
}
