import type { Plugin } from 'vite';

/** Their classes are never handed to a caller, so nothing outside can see the members. */
const INTERNAL = /\/src\/(engine|render|gl)\/[^/]+\.ts$/;
const MEMBER = /(?<=this\.|^ {2}(?:readonly |get )?)#(\w+)/gm;
const LETTERS = 'teirnsaolhfcudmpgbvwxykjqz';

/** Writes `#private` members as plain, short properties, which need no declaration. */
export const plainPrivateMembers = (): Plugin => ({
  name: 'plain-private-members',
  enforce: 'pre',
  transform(code, id) {
    if (!INTERNAL.test(id)) return undefined;
    const names = [...new Set([...code.matchAll(MEMBER)].map(([, name]) => name))];
    const short = (at: number): string => '_'.repeat(at / 26) + LETTERS[at % 26];
    return code
      .replace(/^ {2}(?=(readonly )?#\w+:([^=;]|=>)*;$)/gm, '  declare ')
      .replace(MEMBER, (_, name) => short(names.indexOf(name)));
  },
});
