import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { generateDocs } from '../../scripts/docs/generate.js';
import { lighthouse } from '../../scripts/docs/lighthouse.js';
import { llmsText } from '../../scripts/docs/llms.js';
import { gallery, optionsReference } from '../../scripts/docs/options.js';
import { listPages } from '../../scripts/docs/pages.js';
import { lostRaces, races } from '../../scripts/docs/races.js';
import { optionNames } from '../../src/options/table.js';

const CODE = /^ *```[^]*?^ *```/gm;
const proseOf = (page) => readFileSync(page, 'utf8').replace(CODE, '');

/** The anchors that GitHub gives a page's headings. */
const anchorsOf = (page) =>
  [...proseOf(page).matchAll(/^#+ (.+)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

const linksOf = (page) =>
  [...proseOf(page).matchAll(/(?:\]\(|<img src=")(?!http)([^)"#]*)#?([^)"]*)/g)].map(
    ([, path, anchor]) => ({ page, file: path ? join(dirname(page), path) : page, anchor }),
  );

test('the generated parts are up to date (npm run docs)', async () => {
  for (const [path, text] of Object.entries(await generateDocs()))
    expect(readFileSync(path, 'utf8'), path).toBe(text);
});

test('every link and picture leads to a file, and to a heading if it names one', () => {
  const links = listPages().flatMap(linksOf);
  expect(links.filter(({ anchor }) => anchor).length).toBeGreaterThan(20);
  const works = ({ file, anchor }) =>
    existsSync(file) && (!anchor || anchorsOf(file).includes(anchor));
  expect(links.filter((link) => !works(link))).toEqual([]);
});

/** A table's bars and rules are not words. */
const wordsIn = (page) =>
  readFileSync(page, 'utf8')
    .split(/\s+/)
    .filter((word) => /[\p{L}\d]/u.test(word)).length;

test('the manual stays short', () => {
  const guides = listPages().filter((page) => page.startsWith('docs/'));
  expect(guides.length).toBeGreaterThan(15);
  expect(wordsIn('README.md')).toBeLessThanOrEqual(650);
  expect(wordsIn('docs/performance.md')).toBeLessThanOrEqual(1300);
  expect(guides.reduce((total, page) => total + wordsIn(page), 0)).toBeLessThanOrEqual(20_000);
});

test('options and presets say which import they need', () => {
  const sectionWith = (text, words) => text.split(/^#+ /m).find((part) => part.includes(words));
  expect(sectionWith(optionsReference(), '| `speed` |')).toContain('every import');
  expect(sectionWith(optionsReference(), '| `nebula` |')).toMatch(/lite.*starfield-gl\/far-sky/);
  expect(sectionWith(optionsReference(), '| `hover` |')).toMatch(/Needs.*starfield-gl\/touch/);
  expect(sectionWith(gallery(), 'planetarium.jpg')).toMatch(
    /Needs.*\/catalog.*\/space.*Olaf Frohn/,
  );
});

test('llms.txt has every option and the examples whole, and no pictures', () => {
  const text = llmsText();
  expect(text).toMatch(/^# starfield-gl\n\n> \S/);
  for (const name of optionNames) expect(text).toContain(`| \`${name}\` |`);
  for (const page of ['README.md', 'docs/recipes.md', 'docs/performance.md']) {
    for (const code of readFileSync(page, 'utf8').match(CODE)) expect(text).toContain(code);
  }
  expect(text).not.toMatch(/images\/|<!-- generated/);
});

describe('the tables of saved results', () => {
  function save(files) {
    const folder = mkdtempSync(join(tmpdir(), 'starfield-'));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    for (const [name, result] of Object.entries(files)) {
      mkdirSync(dirname(join(folder, name)), { recursive: true });
      writeFileSync(join(folder, name), JSON.stringify({ date: '2030-01-02T03:04Z', ...result }));
    }
    return folder;
  }

  test('say so when nothing is saved', () => {
    expect(races(save({}))).toMatch(/^No race/);
    expect(lighthouse(save({}))).toMatch(/^No scores/);
  });

  test("put each race's headline under its own renderer, and name those that are lost", () => {
    const won = { what: 'Speed over A', unit: '×', value: 1.2345, low: 1.1, high: 1.3 };
    const lost = { what: 'Speed over B', unit: '×', value: 0.8 };
    const detail = { what: 'Time', unit: ' ms', value: 0.5 };
    const folder = save({
      'races/a-swiftshader.json': { renderer: 'X (SwiftShader)', figures: [won, detail] },
      'races/b-llvmpipe.json': { renderer: 'Y (llvmpipe)', figures: [lost] },
      'races/b-gpu.json': { renderer: 'Some GPU', figures: [{ ...lost, value: 1234.4 }] },
    });
    expect(races(folder).split('\n')).toEqual([
      '| Race | Some GPU | SwiftShader | llvmpipe |',
      '| --- | --- | --- | --- |',
      '| Speed over A | – | 1.23× (1.10–1.30) | – |',
      '| Speed over B | 1,234× | – | 0.80× |',
    ]);
    expect(lostRaces(folder)).toBe('Still lost: Speed over B, 0.80× on llvmpipe.');
  });

  test('give Lighthouse scores with their renderer, and no score for a failed page', () => {
    const scored = { score: 98, blockingMs: 1234.4, layoutShift: 0, runs: [{}, {}, {}] };
    const rows = [
      { name: 'cruise', ...scored },
      { name: 'worker-black-hole', ...scored },
      { name: 'worker-snow', ...scored, score: 100, blockingMs: 3 },
      { name: 'worker-deep', error: 'No stars.' },
    ];
    const result = { renderer: 'A', software: true, versions: { lighthouse: '12' }, rows };
    const text = lighthouse(save({ 'lighthouse.json': result }));
    expect(text).toContain("| `cruise`, on the page's thread | 98 | 1,234 |");
    expect(text).toContain('| 2 presets, each in a worker | 98–100 | 3–1,234 |');
    expect(text).toContain('| `deep`, in a worker | failed |');
    expect(text).toMatch(/3 runs of Lighthouse 12, on the software renderer A\b.*0\.000/);
  });
});
