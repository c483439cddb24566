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
  ['contract'],
  ['embed'],
  ['engine'],
  ['render'],
  ['sky', 'gl'],
  ['options'],
];

const layerRules = LAYERS.flatMap((row, depth) =>
  row.map((folder) => {
    const notBelow = LAYERS.slice(0, depth + 1).flat();
    const barred = [
      'src',
      'tests',
      'scripts',
      'benchmarks',
      ...notBelow.filter((other) => other !== folder),
    ];
    const pattern = {
      // The worker's script is a program of its own, which picks features.
      regex: `^(\\.\\./)+(${barred.join('|')})/${folder === 'worker' ? '(?!parts/)' : ''}`,
      message: `src/${folder} may import only from the layers below it; see eslint.config.js.`,
    };
    return {
      files: [`src/${folder}/**`],
      rules: { 'no-restricted-imports': ['error', { patterns: [pattern] }] },
    };
  }),
);

/** A statement does one thing, and says so. */
const plainCodeRules = {
  curly: ['error', 'multi-line'],
  'no-cond-assign': ['error', 'always'],
  'no-implicit-coercion': ['error', { boolean: true, number: true, string: true }],
  'no-labels': 'error',
  'no-multi-assign': 'error',
  'no-nested-ternary': 'error',
  'no-return-assign': ['error', 'always'],
  'no-sequences': ['error', { allowInParentheses: false }],
  'no-unneeded-ternary': 'error',
  'one-var': ['error', 'never'],
  'no-void': ['error', { allowAsStatement: true }],
  'no-restricted-syntax': [
    'error',
    {
      selector:
        ':not(ExpressionStatement, ForStatement) > :matches(AssignmentExpression, UpdateExpression)',
      message: 'Give an assignment, ++ or -- a statement of its own.',
    },
  ],
};

export default defineConfig(
  { ignores: ['dist', 'site', '.*/'] },
  js.configs.recommended,
  typescript.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  { files: ['{src,scripts,benchmarks,examples}/**/*.{js,ts}'], rules: plainCodeRules },
  {
    files: ['{src,scripts,benchmarks,examples}/**/*.ts'],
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
