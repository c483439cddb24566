import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

/** Imports run one way: a folder of `src` may use the rows below its own. */
const LAYERS = [
  ['site'],
  ['entries'],
  ['bench'],
  ['components', 'export', 'three'],
  ['features', 'renderer', 'worker'],
  ['embed'],
  ['engine'],
  ['render'],
  ['sky', 'gl'],
  ['options'],
];

const layerRules = LAYERS.flatMap((row, depth) =>
  row.map((folder) => {
    const notBelow = LAYERS.slice(0, depth + 1).flat();
    const barred = ['src', 'tests', 'scripts', ...notBelow.filter((other) => other !== folder)];
    const pattern = {
      // The benchmark's command and the worker's script are programs of their own, which pick features.
      regex: `^(\\.\\./)+(${barred.join('|')})/${/bench|worker/.test(folder) ? '(?!parts/)' : ''}`,
      message: `src/${folder} may import only from the layers below it; see eslint.config.js.`,
    };
    return {
      files: [`src/${folder}/**`],
      rules: { 'no-restricted-imports': ['error', { patterns: [pattern] }] },
    };
  }),
);

export default defineConfig(
  { ignores: ['dist', 'site', '.*/'] },
  js.configs.recommended,
  typescript.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  {
    files: ['{src,scripts,examples}/**/*.ts'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  {
    // A feature extends the core's interfaces by declaration merging.
    rules: { '@typescript-eslint/no-empty-object-type': ['error', { allowInterfaces: 'always' }] },
  },
  layerRules,
);
