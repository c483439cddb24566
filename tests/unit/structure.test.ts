// The rules that keep features apart from the core and from each other, checked on the graph of imports.
import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import ts from 'typescript';
import { expect, test } from 'vitest';

const CORE = /^(src\/(options|gl|sky|render|engine|embed)|shaders\/(lib|motions|passes|shapes))\//;

function importsOf(file) {
  const text = readFileSync(file, 'utf8');
  const paths = file.endsWith('.glsl')
    ? [...text.matchAll(/^#include "(.+)"/gm)].map(([, path]) => `./${path}`)
    : ts.preProcessFile(text).importedFiles.map(({ fileName }) => fileName);
  return paths
    .filter((path) => path.startsWith('.'))
    .map((path) => posix.join(posix.dirname(file), path).replace(/\.js$|\.ts\?.*/, '.ts'));
}

const files = ['src', 'shaders']
  .flatMap((root) =>
    readdirSync(root, { recursive: true }).map((file) => `${root}/${file.replaceAll('\\', '/')}`),
  )
  .filter((file) => /\.(ts|glsl)$/.test(file));
const edges = files.flatMap((from) => importsOf(from).map((to) => [from, to]));
const featureOf = (file) => /\/features\/(?!shared\/)([^/]+)\//.exec(file)?.[1];

/** What is left after every node that imports nothing has been taken away, again and again. */
function circlesIn(links) {
  const importers = new Set(links.map(([from]) => from));
  const left = links.filter(([, to]) => importers.has(to));
  return left.length === links.length ? left : circlesIn(left);
}

test('the search for circles finds one', () => {
  expect(
    circlesIn([
      ['a', 'b'],
      ['b', 'a'],
      ['b', 'c'],
    ]),
  ).toHaveLength(2);
});

test('the core imports only the core, and has no circle of files or of folders', () => {
  const core = edges.filter(([from]) => CORE.test(from));
  expect(core.length).toBeGreaterThan(200);
  expect(core.filter(([, to]) => !CORE.test(to))).toEqual([]);
  expect(circlesIn(core)).toEqual([]);
  const folders = core.map((edge) => edge.map((file) => CORE.exec(file)[1]));
  expect(circlesIn(folders.filter(([from, to]) => from !== to))).toEqual([]);
});

test('a feature is imported only by itself, the entries and the site', () => {
  const inward = edges.filter(([from, to]) => featureOf(to) && featureOf(from) !== featureOf(to));
  expect(inward.length).toBeGreaterThan(20);
  expect(inward.filter(([from]) => !/^src\/(entries|site)\//.test(from))).toEqual([]);
});

test('there is no circle of imports anywhere', () => {
  expect(circlesIn(edges)).toEqual([]);
});

test('features reach the core through at most 12 files: the contract, and types that they extend', () => {
  const outward = edges.filter(
    ([from, to]) => from.startsWith('src/features/') && /^src\/(?!features\/)/.test(to),
  );
  const reached = new Set(outward.map(([, to]) => to));
  expect(reached).toContain('src/contract/feature.ts');
  expect(reached.size).toBeLessThanOrEqual(12);
  const extendsOnly = ([from, to]) =>
    !readFileSync(from, 'utf8').includes(`/${to.slice('src/'.length, -'.ts'.length)}.js';`);
  const pastContract = outward.filter(([, to]) => !to.startsWith('src/contract/'));
  expect(pastContract.filter((edge) => !extendsOnly(edge))).toEqual([]);
});
