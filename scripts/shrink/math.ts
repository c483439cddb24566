import type { Plugin } from 'vite';

const MODULE = '\0math';
const COMMON = ['min', 'max', 'round', 'floor', 'ceil', 'abs'];
const CALL = new RegExp(`\\bMath\\.(${COMMON.join('|')})\\b`, 'g');

/** Imports the commonest functions of `Math` by name, so that an app's minifier can shorten them. */
export const importMath = (): Plugin => ({
  name: 'import-math',
  resolveId: (id) => (id === MODULE ? id : undefined),
  load: (id) => (id === MODULE ? `export const { ${COMMON} } = Math;` : undefined),
  transform: (code, id) =>
    id.endsWith('.ts') && code.includes('Math.')
      ? `${code.replace(CALL, '$$math.$1')}\nimport * as $math from ${JSON.stringify(MODULE)};`
      : undefined,
});
