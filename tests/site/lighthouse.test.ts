import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { readArguments } from '../../scripts/lighthouse/arguments.js';
import { audit } from '../../scripts/lighthouse/audit.js';
import { serveVariants } from '../../scripts/lighthouse/site.js';
import '../../src/entries/parts/register-options.js';
import { optionTable } from '../../src/options/table.js';
import { makeTemporaryFolder } from '../support/site.js';

const folder = makeTemporaryFolder();
const namesFor = (...args) => readArguments(args).chosen.map(({ name }) => name);

test('the flags choose variants, and a wrong one is refused by name', () => {
  const workers = optionTable.preset.choices.map((preset) => `worker-${preset}`);
  expect(namesFor()).toEqual(['none', 'cruise', 'deep', ...workers, 'tsparticles', 'three']);
  expect(namesFor('--only', 'Snow, tsParticles,')).toEqual(['snow', 'tsparticles']);
  expect(() => namesFor('--only', 'worker-cruse')).toThrow(/Did you mean "worker-cruise"/);
  expect(() => namesFor('--runs', '0')).toThrow(/--runs/);
});

test('it prints and saves the figures of a sky that drew', { timeout: 200_000 }, () => {
  const file = join(folder, 'scores.json');
  const script = ['--import', 'tsx', 'scripts/lighthouse/main.ts'];
  const flags = ['--only', 'worker-classic', '--json', file];
  const run = spawnSync(process.execPath, [...script, ...flags], { encoding: 'utf8' });
  expect(run.status, run.stdout + run.stderr).toBe(0);
  const { rows, renderer, versions } = JSON.parse(readFileSync(file, 'utf8'));
  expect(rows).toMatchObject([{ name: 'worker-classic', layoutShift: 0 }]);
  expect(renderer).toContain('SwiftShader');
  expect(run.stdout).toMatch(new RegExp(`worker-classic +${rows[0].score} `));
  expect(run.stdout).toContain(`lighthouse ${versions.lighthouse}`);
});

test('a page with a canvas but no stars gets no score', { timeout: 200_000 }, async () => {
  const script = `import { createStarfield } from 'starfield-gl';
    createStarfield('body', { count: 0, background: 'linear-gradient(navy, teal)' });`;
  const variant = { name: 'starless', script };
  const site = await serveVariants([variant]);
  onTestFinished(site.close);
  await expect(audit(site.urlOf(variant), variant, 'swiftshader')).rejects.toThrow(/not drawn/);
});
