// Features add their names to the core's types, so one could lean on another with no import of it.
import { existsSync, readdirSync } from 'node:fs';
import ts from 'typescript';
import { expect, test } from 'vitest';

const { config } = ts.readConfigFile('tsconfig.json', ts.sys.readFile);
const { options, fileNames } = ts.parseJsonConfigFileContent(config, ts.sys, process.cwd());
const ambient = fileNames.filter((file) => /\/src\/.*\.d\.ts$/.test(file));

/** It parses each file once, for all the programs. */
function cachingHost() {
  const host = ts.createCompilerHost(options);
  const parsed = new Map();
  const parse = host.getSourceFile;
  host.getSourceFile = (file, ...rest) => {
    if (!parsed.has(file)) parsed.set(file, parse(file, ...rest));
    return parsed.get(file);
  };
  return host;
}
const host = cachingHost();

function errorsOf(entry, checked) {
  const program = ts.createProgram([entry, ...ambient], options, host);
  const files = program.getSourceFiles().filter(({ fileName }) => checked.test(fileName));
  expect(files.length).toBeGreaterThan(0);
  return files
    .flatMap((file) => program.getSemanticDiagnostics(file))
    .map(
      ({ file, messageText }) =>
        `${file.fileName}: ${ts.flattenDiagnosticMessageText(messageText, ' ')}`,
    );
}

const features = readdirSync('src/features').filter((name) =>
  existsSync(`src/features/${name}/index.ts`),
);

test.each(features)('%s compiles with no other feature', (name) => {
  expect(errorsOf(`src/features/${name}/index.ts`, /src\/features\//)).toEqual([]);
});

test('the core compiles with no feature', () => {
  expect(errorsOf('src/entries/lite.ts', /^(?!.*node_modules).*src\//)).toEqual([]);
});
