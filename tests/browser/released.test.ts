import { createElement, createRef } from 'react';
import { createRoot } from 'react-dom/client';
import { describe, expect, test } from 'vitest';
import { commands } from 'vitest/browser';
import * as bench from '../../src/entries/bench.js';
import * as element from '../../src/entries/element.js';
import * as react from '../../src/entries/react.js';
import * as exporter from '../../src/entries/export.js';
import * as script from '../../src/entries/script.js';
import * as space from '../../src/entries/space.js';
import * as three from '../../src/entries/three.js';
import * as worker from '../../src/entries/worker.js';
import * as index from '../../src/entries/index.js';
import latest from '../released/a4fd5bc/interface.json';
import { releases } from '../released/releases.js';
import lightGrids from '../released/light.json';
import places from '../released/places.json';
import { addBox, drawn, entries } from '../support/fields.js';
import { lightGrid, measure, pictureOf, readPicture } from '../support/pictures.js';
import { makeContext, makeSky, worst } from '../support/sky.js';

const modules = { index, element, react, worker, bench, export: exporter, three, space, script };

describe('the defaults and limits of a4fd5bc', () => {
  test.each(entries)('hold $name', ({ create }) => {
    const field = create(addBox(1, 1));
    expect(field.options).toMatchObject(latest.defaults);
    expect(Object.keys(field)).toEqual(expect.arrayContaining(latest.handle));
    field.setOptions({ count: 0, paused: true });
    for (const [name, limits] of Object.entries(latest.ranges)) {
      for (const limit of limits) {
        field.setOptions({ [name]: limit });
        expect(field.options[name]).toBe(limit);
      }
      field.setOptions({ [name]: undefined, count: 0 });
    }
  });

  test('every preset and attribute is there', () => {
    expect(index.presets).toMatchObject(latest.presets);
    expect(element.StarFieldElement.observedAttributes).toEqual(
      expect.arrayContaining(latest.attributes),
    );
  });
});

describe.each(releases)('the interface of $commit', (released) => {
  test.each(Object.entries(released.exports))('%s has its exports', (name, names) =>
    expect(Object.keys(modules[name])).toEqual(expect.arrayContaining(names)),
  );

  test.each(entries)('every option, choice and member works $name', async ({ create }) => {
    const field = create(addBox(), released.options);
    const heard = new Set();
    for (const event of ['statechange', 'stats', 'error']) field.on(event, () => heard.add(event));
    await drawn(field);
    expect(field.options).toMatchObject(released.options);
    expect(Object.keys(field.stats)).toEqual(
      expect.arrayContaining(['count', 'fps', 'frameMs', 'renderer']),
    );
    for (const [name, choices] of Object.entries(released.choices)) {
      for (const choice of choices)
        expect(field.setOptions({ [name]: choice }, { duration: 5 })).toBeUndefined();
    }
    field.play();
    field.pause();
    field.seek(3);
    expect(measure(await pictureOf(field), undefined, 0).light).toBeGreaterThan(1600);
    expect([field.state, field.canvas.localName]).toEqual(['paused', 'canvas']);
    field.destroy();
    expect([...heard].sort()).toEqual(['statechange', 'stats']);
  });

  test('every attribute works', async () => {
    const sky = document.createElement('star-field');
    const switches = { controls: '', page: '', duration: '20', 'pause-label': 'Halt' };
    for (const pair of [...new URLSearchParams(released.link), ...Object.entries(switches)])
      sky.setAttribute(...pair);
    addBox().append(sky);
    await drawn(sky.field);
    expect(sky.field.options).toMatchObject(released.options);
    expect(sky.field.canvas.getBoundingClientRect().height).toBe(innerHeight);
    expect(sky.shadowRoot.querySelector('[part=button]')).toMatchObject({
      hidden: false,
      title: 'Halt',
    });
  });

  test('every prop works', async () => {
    const [root, ref] = [createRoot(addBox()), createRef()];
    root.render(
      createElement(react.Starfield, {
        ...released.options,
        page: true,
        duration: 20,
        id: 'sky',
        ref,
      }),
    );
    await expect.poll(() => ref.current?.stats.count).toBeGreaterThan(0);
    expect(ref.current.options).toMatchObject(released.options);
    expect(document.querySelector('div#sky')).not.toBeNull();
    root.unmount();
  });

  test('the renderer has its members', () => {
    const gl = makeContext(200, 120);
    const renderer = index.createRenderer(gl, released.options);
    renderer.setOptions({ background: '#000' });
    renderer.render(1);
    expect(measure(readPicture(gl)).light).toBeGreaterThan(50);
    expect(renderer.error).toBeNull();
    renderer.destroy();
  });

  test('the benchmark takes every setting, and its result opens again', async () => {
    const settings = { preset: 'classic', width: 32, height: 16, path: 'points', fps: 1000 };
    const fractions = [];
    const result = await bench.runBenchmark({
      ...settings,
      counts: [100],
      maxFrameMs: 5000,
      sampleMs: 1,
      signal: new AbortController().signal,
      onProgress: ({ fraction }) => fractions.push(fraction),
    });
    expect(bench.parseResult(JSON.stringify(result))).toMatchObject(settings);
    expect(bench.toCsv(result)).toMatch(
      /^count,p50,p95,p99,scriptMs,floorMs,onScreen,bytes,frames,timing,phase/,
    );
    expect(fractions.at(-1)).toBe(1);
  });
});

describe('the pictures', () => {
  test.each(places)(
    'the first stars keep their places under $options',
    ({ options, seconds, input, stars }) => {
      const traced = makeSky(1280, 720).trace({ ...options, count: 10_000 }, seconds, input);
      expect(
        worst(stars.map(([rank, x, y]) => Math.hypot(traced[rank].x - x, traced[rank].y - y))),
      ).toBeLessThan(0.05);
    },
  );

  test.each(lightGrids)('the light of $options is as pinned', async (pin) => {
    const grid = lightGrid(makeSky(480, 270).draw(pin.options, 20), 6, 3);
    if (import.meta.env.VITE_REPIN) {
      pin.grid = grid;
      await commands.writeFile('tests/released/light.json', JSON.stringify(lightGrids));
    }
    // In levels of 255: a quarter of one, and 4% of the cell's own.
    const excess = grid.map((level, at) => Math.abs(level - pin.grid[at]) / (0.25 + 0.04 * level));
    expect(worst(excess)).toBeLessThan(1);
  });

  test('every preset has its light pinned', () => {
    expect(lightGrids.map(({ options }) => options.preset)).toEqual(
      expect.arrayContaining(Object.keys(index.presets)),
    );
  });
});
