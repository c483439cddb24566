import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

/** Imports run one way, from the top of this list to the bottom. */
const LAYERS = ['demo', 'bench', 'embed', 'engine', 'render', 'options'];

const layerRules = LAYERS.slice(2).map((layer) => ({
  files: [`src/${layer}/**`],
  rules: {
    'no-restricted-imports': [
      'error',
      { patterns: LAYERS.slice(0, LAYERS.indexOf(layer)).map((above) => `../${above}/*`) },
    ],
  },
}));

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
  layerRules,
);
