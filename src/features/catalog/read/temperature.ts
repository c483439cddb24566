// Typical values for main-sequence stars of the types O5, B0, B5, A0, F0, G0, K0, K5, M0, M5 and
// L0. A giant or a reddened star differs, but by too little to matter for its colour on a screen.
const KELVIN = [41000, 31000, 15700, 9700, 7200, 5930, 5270, 4440, 3850, 3060, 2300];
const B_V = [-0.33, -0.3, -0.16, 0, 0.3, 0.6, 0.82, 1.15, 1.42, 1.83, 2.4];
const BP_RP = [-0.55, -0.45, -0.25, -0.03, 0.38, 0.78, 0.98, 1.43, 1.84, 3.35, 5];
/** Ten steps to each class, from O0. */
const TYPE = [5, 10, 15, 20, 30, 40, 50, 55, 60, 65, 70];
const CLASSES = 'OBAFGKML';

/** Interpolates in the table, and holds its first and last values beyond it. NaN stays NaN. */
function kelvinAt(scale: number[], value: number): number {
  let at = 1;
  while (at < scale.length - 1 && scale[at] < value) at++;
  const share = Math.min(Math.max((value - scale[at - 1]) / (scale[at] - scale[at - 1]), 0), 1);
  return KELVIN[at - 1] + share * (KELVIN[at] - KELVIN[at - 1]);
}

export const kelvinOfBV = (index: number): number => kelvinAt(B_V, index);
export const kelvinOfBpRp = (index: number): number => kelvinAt(BP_RP, index);

/** Reads types such as "G2V", "M1.5Iab", "gK4" and "Am". It gives NaN for others. */
export function kelvinOfType(type: string): number {
  const plain = type.replace(/^[a-z]+(?=[OBAFGKM])/, '').toUpperCase();
  const [, letter, step = '5'] = /^([OBAFGKML])(\d(?:\.\d)?)?/.exec(plain) ?? [];
  return letter ? kelvinAt(TYPE, 10 * CLASSES.indexOf(letter) + Number(step)) : NaN;
}
