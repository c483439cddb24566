// A model, by way of each host and each kind of export. All must give the picture of an image.
import { act, createElement, createRef } from 'react';
import { createRoot } from 'react-dom/client';
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import '../../src/entries/element.js';
import { renderImage, renderVideo } from '../../src/entries/export.js';
import '../../src/entries/figure.js';
import '../../src/entries/model.js';
import { Starfield } from '../../src/entries/react.js';
import { addBox, addHtml } from '../support/fields.js';
import { decode, lightGrid, pictureOf } from '../support/pictures.js';
import { videoFrames } from '../support/video.js';

globalThis.IS_REACT_ACT_ENVIRONMENT = true;

const SIZE = { width: 128, height: 96 };
const figure = 'url(/examples/story/rocket.glb)';
const STILL = { figure, count: 3000, speed: 0, background: '#000' };
const TURNED = { ...STILL, figureTurn: [0, 0, 90], figureScale: 0.8 };

const gridOf = (picture) => lightGrid(picture, 8, 6);
const sum = (values) => values.reduce((total, value) => total + value, 0);
let expected;

/** The share of the light that is not where the image has it. */
const misplaced = (picture) =>
  sum(gridOf(picture).map((light, at) => Math.abs(light - expected[at]))) / sum(expected);
const misplacedIn = (field) => expect.poll(async () => misplaced(await pictureOf(field)));

beforeAll(async () => {
  expected = gridOf(await decode(await renderImage(TURNED, SIZE)));
});

test('an image has the model, turned as asked', async () => {
  for (const other of [STILL, { ...TURNED, figure: '' }]) {
    expect(misplaced(await decode(await renderImage(other, SIZE)))).toBeGreaterThan(0.4);
  }
});

describe.each([
  ['on the page', false],
  ['in a worker', true],
])('%s', (_, worker) => {
  test('attributes give it', async () => {
    const element = addHtml(
      `<star-field ${worker ? 'worker' : ''} paused figure="${figure}" count="3k" speed="0" background="000"
        figure-turn="0 0 0.25turn" figure-scale="80%" style="width:128px;height:96px"></star-field>`,
    );
    await misplacedIn(element.field).toBeLessThan(0.05);
  });

  test('props give it', async () => {
    const root = createRoot(addBox(128, 96));
    onTestFinished(() => act(() => root.unmount()));
    const ref = createRef();
    const props = { ...TURNED, ref, worker, paused: true, style: SIZE };
    await act(() => root.render(createElement(Starfield, props)));
    await misplacedIn(ref.current).toBeLessThan(0.05);
  });
});

test('a video has it from its first frame', async () => {
  const file = await renderVideo(TURNED, { ...SIZE, seconds: 0.1, bitrate: Infinity });
  const [first] = await videoFrames(file);
  expect(misplaced(first)).toBeLessThan(0.1);
});
