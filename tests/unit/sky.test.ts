import { ESLint } from 'eslint';
import { expect, test } from 'vitest';
import { glslModule } from '../../scripts/compact-glsl.js';
import { frameAt } from '../../src/renderer/local-sky.js';

const view = { width: 1000, height: 500, skyHeight: 500, pixelRatio: 1 };

test('frameAt gives any frame, with no clock, DOM or GL', () => {
  expect(globalThis.document).toBeUndefined();
  const frame = frameAt({ speed: 2, density: 1000 }, view, 86_400);
  expect(frame).toMatchObject({ seconds: 86_400, travel: 172_800, count: { end: 500 } });
  expect(frameAt({ speed: 2, density: 1000 }, view, 86_400)).toEqual(frame);
});

test.each([
  ['sky', '../render/painter.js', 1],
  ['gl', '../sky/frame.js', 1],
  ['bench', '../../scripts/entries.js', 1],
  ['site', '../../tests/support/sky.js', 1],
  ['render', '../sky/frame.js', 0],
])('in src/%s, importing %s is %i lint errors', async (folder, path, errors) => {
  const [result] = await new ESLint().lintText(`import '${path}';\n`, {
    filePath: `src/${folder}/trial.ts`,
  });
  expect(result.errorCount).toBe(errors);
});

test('a shader keeps its lines in development, and is compact otherwise', () => {
  const source = '#include "lib.glsl"\n\n// Why.\nfloat light = 1.0;\n';
  expect(glslModule(source, 'a.glsl')).toContain(
    JSON.stringify('\n\n// Why.\nfloat light = 1.0;\n// a.glsl'),
  );
  const compact = glslModule(source, 'a.glsl', true);
  expect(compact).toContain("from './lib.glsl'");
  expect(compact).toContain('"float light=1.0;"');
  expect(glslModule('  #if A\nb = c - -d /* Why. */ + .5;\n#endif', 'a.glsl', true)).toContain(
    JSON.stringify('#if A\nb=c- -d+.5;\n#endif'),
  );
});
