// Type-checks the docs' examples in an app that has the packed package installed.
import { mkdirSync, readdirSync, readFileSync, renameSync, symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import ts from 'typescript';
import { beforeAll, expect, test } from 'vitest';
import { llmsText } from '../../scripts/docs/llms.js';
import { listPages } from '../../scripts/docs/pages.js';
import { makeTemporaryFolder } from '../support/site.js';
import { run } from './commands.js';

const app = makeTemporaryFolder();
const installed = join(app, 'node_modules/starfield-gl');

beforeAll(() => {
  run('.', 'npm', 'pack', '--pack-destination', app);
  run(app, 'tar', '-xzf', readdirSync(app)[0]);
  mkdirSync(join(app, 'node_modules'));
  renameSync(join(app, 'package'), installed);
  for (const name of ['@types', '@react-three', 'gl-matrix', 'twgl.js'])
    symlinkSync(resolve('node_modules', name), join(app, 'node_modules', name), 'junction');
});

/** What examples leave to the reader, and the frameworks that are not installed here. */
const GIVEN = `
  declare const button: HTMLButtonElement;
  declare module '@angular/core';
  declare module 'gsap*';
  declare module '@vitejs/plugin-vue';`;

/** Strict, but a short example need not check that its own element exists, or type its parameters. */
const APP_OPTIONS = {
  strict: true,
  strictNullChecks: false,
  noImplicitAny: false,
  allowJs: true,
  checkJs: true,
  skipLibCheck: true,
  noUncheckedSideEffectImports: true,
  types: [],
  jsx: ts.JsxEmit.ReactJSX,
  target: ts.ScriptTarget.ES2022,
  module: ts.ModuleKind.ESNext,
  moduleResolution: ts.ModuleResolutionKind.Bundler,
};

/** The blocks of JavaScript and TypeScript, and the module scripts in blocks of HTML. */
function examplesIn(markdown) {
  return [...markdown.matchAll(/^ *```(\w*).*\n([^]*?)^ *```/gm)].flatMap(([, language, code]) => {
    const extension = { javascript: 'js', typescript: 'ts' }[language] ?? language;
    if (/^[jt]sx?$/.test(extension)) return [{ extension, code }];
    const scripts = code.matchAll(/<script type="module">([^]*?)<\/script>/g);
    return [...scripts].map(([, script]) => ({ extension: 'js', code: script }));
  });
}

/** The names that a module imports or declares at its top level. */
function namesIn(code) {
  const boundBy = (node) => {
    if (ts.isIdentifier(node)) return [node.text];
    if (ts.isImportClause(node))
      return [node.name, node.namedBindings].filter(Boolean).flatMap(boundBy);
    const parts = node.elements ?? node.declarationList?.declarations;
    return (parts ?? [node.importClause ?? node.name]).filter(Boolean).flatMap(boundBy);
  };
  const { statements } = ts.createSourceFile('example.tsx', code, ts.ScriptTarget.Latest);
  return statements.flatMap(boundBy);
}

const parsed = new Map();

/** The errors in these files, which are given as text by their paths. */
function errorsIn(files, options, more = []) {
  const host = ts.createCompilerHost(options);
  const { getSourceFile, fileExists } = host;
  host.fileExists = (path) => files.has(resolve(path)) || fileExists(path);
  host.getSourceFile = (path, version) => {
    if (files.has(resolve(path)))
      return ts.createSourceFile(path, files.get(resolve(path)), version);
    if (!parsed.has(path)) parsed.set(path, getSourceFile(path, version));
    return parsed.get(path);
  };
  const program = ts.createProgram([...files.keys(), ...more], options, host);
  return [...files.keys()]
    .map((path) => program.getSourceFile(path))
    .flatMap((file) => [
      ...program.getSyntacticDiagnostics(file),
      ...program.getSemanticDiagnostics(file),
    ])
    .map(({ file, start, messageText }) => {
      const line = file.text.split('\n')[file.getLineAndCharacterOfPosition(start).line];
      return `${line.trim()}\n${ts.flattenDiagnosticMessageText(messageText, '\n')}`;
    });
}

/**
 * An example may use the names that earlier ones on its page declare. Each page is a program of its
 * own, so a feature's types are there only if that page imports the feature.
 */
function checkInApp(examples) {
  const files = new Map([[join(app, 'given.d.ts'), GIVEN]]);
  const importOf = new Map();
  for (const [at, { extension, code }] of examples.entries()) {
    const own = namesIn(code);
    const earlier = [...importOf].filter(([name]) => !own.includes(name)).map(([, line]) => line);
    const exported = own.map((name) => `${name} as given_${name}`);
    const text = [...earlier, code, `export { ${exported} };`].join('\n');
    files.set(join(app, `example${at}.${extension}`), text);
    for (const name of own)
      importOf.set(name, `import { given_${name} as ${name} } from './example${at}';`);
  }
  return errorsIn(files, APP_OPTIONS);
}

const sourcePathOf = ({ code }) => /^\/\/ (src\/\S+)/.exec(code)?.[1];

/** An example that starts with a source file's path is checked in that file's place. */
function checkInSource(examples) {
  const { config } = ts.readConfigFile('tsconfig.json', ts.sys.readFile);
  const { options, fileNames } = ts.parseJsonConfigFileContent(config, ts.sys, resolve('.'));
  const files = new Map(examples.map((example) => [resolve(sourcePathOf(example)), example.code]));
  const declarations = fileNames.filter((name) => name.endsWith('.d.ts'));
  return errorsIn(files, options, declarations);
}

function check(markdown) {
  const examples = examplesIn(markdown);
  const inSource = examples.filter(sourcePathOf);
  return [
    ...checkInApp(examples.filter((example) => !inSource.includes(example))),
    ...(inSource.length ? checkInSource(inSource) : []),
  ];
}

const pages = listPages().filter((page) => examplesIn(readFileSync(page, 'utf8')).length);

test.each(pages)('the examples of %s type-check', (page) => {
  expect(check(readFileSync(page, 'utf8'))).toEqual([]);
});

test('mistakes in examples are caught', () => {
  expect(pages.length).toBeGreaterThan(15);
  const blocks = [
    ['js', `import { createStarfield } from 'starfield-gl';\nconst field = createStarfield();`],
    ['js', `field.setOptions({ preset: 'wrap' });`],
    ['ts', `field.burst();`],
    ['js', `import 'starfield-gl/nothing';`],
    ['jsx', `import { Starfield } from 'starfield-gl/react';\n<Starfield speed="fast" />;`],
    ['html', `<script type="module">createStarfield('body', { sped: 1 });</script>`],
    ['ts', `// src/features/meteors/index.ts\nexport { absent } from './pass.js';`],
  ];
  const markdown = blocks
    .map(([language, code]) => `\`\`\`${language}\n${code}\n\`\`\``)
    .join('\n');
  expect(check(markdown)).toEqual(
    ['wrap', 'burst', 'nothing', 'fast', 'sped', 'absent'].map((word) =>
      expect.stringContaining(word),
    ),
  );
});

test('the package has llms.txt', () => {
  expect(readFileSync(join(installed, 'dist/llms.txt'), 'utf8')).toBe(llmsText());
});
