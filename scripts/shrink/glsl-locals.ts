export const TYPE = String.raw`\b(?:void|bool|u?int|float|[biu]?vec[234]|mat[234]|struct|[A-Z][a-z]+)`;
const FUNCTION = /^(\w+ \w+)(\(.*\) \{\n[^]*?\n\})/gm;
const LETTERS = 'teirnsaolhfcudmpgbvwxykjqz';

/**
 * Names each function's parameters and variables as a minifier would: t, e, i and so on. Functions then look alike,
 * which compresses well. Members, which follow a dot, and called functions keep their names.
 */
export function shortenLocals(source: string): string {
  return source.replace(FUNCTION, (_, head: string, rest: string) => {
    const declared = [...rest.matchAll(new RegExp(`${TYPE} (\\w+)`, 'g'))].map(([, name]) => name);
    const locals = [...new Set(declared)];
    const short = (at: number): string => LETTERS[at % 26] + (at < 26 ? '' : Math.floor(at / 26));
    const renamed = rest.replace(/(?<![.\w])[A-Za-z_]\w*\b(?!\()/g, (name) =>
      // The mark keeps the next step, which shortens global names, away from these.
      locals.includes(name) ? `LOCAL_${short(locals.indexOf(name))}` : name,
    );
    return head + renamed;
  });
}
