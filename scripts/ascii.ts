// A page may read a classic script in any encoding, and only ASCII means the same in them all.
import type { Plugin } from 'vite';

export const toAscii = (code: string): string =>
  code.replace(
    /[\u0080-\uffff]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );

const LINE_OF_CODE = /^(?!\s*(\/\/|\/?\*)).+/gm;

/** For the modules, which an app may bundle into such a script. esbuild escapes no regular expression. */
export const asciiCode: Plugin = {
  name: 'ascii-code',
  // No line moves, so the source map still holds.
  renderChunk: (code) => ({ code: code.replace(LINE_OF_CODE, toAscii), map: null }),
};
