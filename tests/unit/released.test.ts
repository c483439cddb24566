import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { readArguments } from '../../scripts/bench/arguments.js';
import { readLink } from '../../src/bench/link.js';
import { parseResult } from '../../src/entries/bench.js';
import { releases } from '../released/releases.js';

describe.each(releases)('$commit', ({ commit, link, options, flags }) => {
  test('a playground link opens whole', () => {
    expect(readLink(`https://example.com/${link}&compare=true`)).toMatchObject({
      options,
      compare: true,
      problems: [],
    });
  });

  test('the flags keep their meanings', () => {
    expect(readArguments(flags)).toMatchObject({
      options: { counts: [1000, 2000], preset: 'rain', width: 64, height: 32, path: 'quads' },
      backend: 'llvmpipe',
      json: 'out.json',
      peers: true,
      help: true,
    });
  });

  test('a saved benchmark result opens whole', () => {
    const saved = readFileSync(`tests/released/${commit}/result.json`, 'utf8');
    expect(parseResult(saved)).toMatchObject(JSON.parse(saved));
  });
});

test('the flags that a4fd5bc added keep their meanings', () => {
  expect(readArguments(releases[1].flags)).toMatchObject({
    options: { pixelRatio: 2 },
    design: '{ "trail": 2 }',
  });
});
