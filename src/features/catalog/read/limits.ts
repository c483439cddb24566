/** Browsers cannot hold a much longer string. */
export const MAX_CHARACTERS = 500_000_000;
/** JSON is parsed whole, which takes several times its length in memory. */
export const MAX_JSON_CHARACTERS = 200_000_000;
export const MAX_ROWS = 5_000_000;

export function checkLimit(amount: number, limit: number, what: string): void {
  if (amount > limit) {
    throw new RangeError(`The file has more than ${limit.toLocaleString('en-US')} ${what}.`);
  }
}
