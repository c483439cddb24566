/** Edits between two words, where swapping neighbours counts as one: "wrap" is one from "warp". */
function editDistance(a: string, b: string): number {
  const rows: number[][] = [];
  for (let i = 0; i <= a.length; i++) {
    rows[i] = [i];
    for (let j = 1; j <= b.length; j++) {
      const swapped = i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1];
      rows[i][j] = i
        ? Math.min(
            rows[i - 1][j] + 1,
            rows[i][j - 1] + 1,
            rows[i - 1][j - 1] + (a[i - 1] === b[j - 1] ? 0 : 1),
            swapped ? rows[i - 2][j - 2] + 1 : Infinity,
          )
        : j;
    }
  }
  return rows[a.length][b.length];
}

/** A sentence to append, which offers the known name nearest to a wrong one, if any is near. */
export function didYouMean(wrong: string, known: readonly string[]): string {
  const word = wrong.slice(0, 40).toLowerCase();
  const distances = known.map((name) => editDistance(word, name.toLowerCase()));
  const least = Math.min(...distances);
  const near = least <= Math.max(word.replaceAll('-', '').length / 3, 1);
  return near ? ` Did you mean "${known[distances.indexOf(least)]}"?` : '';
}

/** A value as an error message quotes it. */
export function quote(value: unknown): string {
  const one = (item: unknown): string =>
    typeof item === 'string'
      ? `"${item}"`
      : item && typeof item === 'object'
        ? {}.toString.call(item)
        : String(item);
  const text = Array.isArray(value) ? `[${value.map(one).join(', ')}]` : one(value);
  return text.length > 80 ? `${text.slice(0, 80)}…` : text;
}

export const messageOf = (error: unknown): string =>
  error instanceof Error ? error.message : String(error);
