// The wording that error messages share.

/** A message quotes no more of a value than this many characters. */
const LONGEST_QUOTE = 80;
/** No known name is nearly this long, and comparing takes time. */
const LONGEST_NAME = 40;

/** Edits between two words, where swapping neighbours counts as one: "wrap" is one from "warp". */
function editDistance(a: string, b: string): number {
  // edits[i][j] is the distance between the first i letters of `a` and the first j of `b`.
  const edits = [Array.from({ length: b.length + 1 }, (_, j) => j)];
  for (let i = 1; i <= a.length; i++) {
    edits[i] = [i];
    for (let j = 1; j <= b.length; j++) {
      const swapped = i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1];
      edits[i][j] = Math.min(
        edits[i - 1][j] + 1,
        edits[i][j - 1] + 1,
        edits[i - 1][j - 1] + (a[i - 1] === b[j - 1] ? 0 : 1),
        swapped ? edits[i - 2][j - 2] + 1 : Infinity,
      );
    }
  }
  return edits[a.length][b.length];
}

/** A sentence to append, which offers the known name nearest to a wrong one, if any is near. */
export function didYouMean(wrong: string, known: readonly string[]): string {
  const word = wrong.slice(0, LONGEST_NAME).toLowerCase();
  const distances = known.map((name) => editDistance(word, name.toLowerCase()));
  const least = Math.min(...distances);
  const near = least <= Math.max(word.replaceAll('-', '').length / 3, 1);
  return near ? ` Did you mean "${known[distances.indexOf(least)]}"?` : '';
}

/** A number with its thousands grouped, and none of its decimals lost. */
export const withCommas = (number: number): string =>
  number.toLocaleString('en-US', { maximumFractionDigits: 20 });

/** Shows what is in a list or a plain object, down to `levels` deep, and names any other object. */
function describe(value: unknown, levels: number): string {
  if (typeof value === 'string') return `"${value}"`;
  if (typeof value === 'bigint') return `${value}n`;
  if (typeof value === 'function') return 'a function';
  if (typeof value !== 'object' || !value) return String(value);

  const inner = (item: unknown): string => describe(item, levels - 1);
  if (Array.isArray(value)) {
    return levels ? `[${value.slice(0, LONGEST_QUOTE).map(inner).join(', ')}]` : '[…]';
  }
  const className: string = Object.getPrototypeOf(value)?.constructor?.name ?? 'Object';
  if (className !== 'Object') return `an instance of ${className}`;
  if (!levels) return '{…}';
  const entries = Object.entries(value).slice(0, LONGEST_QUOTE);
  return `{${entries.map(([name, item]) => `${name}: ${inner(item)}`).join(', ')}}`;
}

/** A value as an error message quotes it. */
export function quote(value: unknown): string {
  const text = describe(value, 2);
  return text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
}

export const messageOf = (error: unknown): string =>
  error instanceof Error ? error.message : String(error);
