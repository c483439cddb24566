import { quote } from '../../../options/suggest.js';
import { scaleOf } from './columns.js';
import type { Column, Columns } from './columns.js';

/** The quantities that come in more than one unit, each with the two that an error offers. */
const USUAL_UNITS = {
  ra: ['degrees', 'hours'],
  dec: ['degrees', 'radians'],
  distance: ['parsecs', 'light years'],
  parallax: ['mas', 'arcsec'],
};
export type Measured = keyof typeof USUAL_UNITS;

export function unitError(quantity: Measured, { name }: Column): Error {
  const [one, other] = USUAL_UNITS[quantity];
  return new Error(
    `Cannot tell whether ${quote(name)} is in ${one} or ${other}. Name it "${quantity} (${one})" ` +
      `or "${quantity} (${other})", or pass columns: { ${quantity}: { unit: "${one}" } }.`,
  );
}

/**
 * Keeps one column for each quantity that has a choice of units, and gives the factor from its
 * unit to ours. The factor is 0 where only the values can tell the unit.
 */
export function settleUnits(columns: Columns, header: string[]): Record<string, number> {
  const isGaia = header.some((name) => /^source_id|^phot_|gspphot/i.test(name));
  const scales: Record<string, number> = {};
  for (const quantity of Object.keys(USUAL_UNITS) as Measured[]) {
    // A column that states its unit is best, so HYG's `rarad` is read in place of `ra`.
    const best =
      columns[quantity].find(({ unit }) => scaleOf(quantity, unit)) ?? columns[quantity][0];
    if (!best) continue;
    columns[quantity] = [best];
    // HYG's `dist` is in parsecs, but a person's "Distance" is as often in light years.
    scales[quantity] = best.unit
      ? scaleOf(quantity, best.unit)
      : +(isGaia || /^dist$/i.test(best.name));
    if (best.unit && !scales[quantity]) throw unitError(quantity, best);
  }
  return scales;
}
