// A shader and its uniforms, by way of each host and each kind of export.
import { act, createElement, createRef } from 'react';
import { createRoot } from 'react-dom/client';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import '../../src/entries/element.js';
import { renderImage, renderVideo } from '../../src/entries/export.js';
import { Starfield } from '../../src/entries/react.js';
import '../../src/entries/shader.js';
import '../../src/entries/story.js';
import { addBox, addHtml } from '../support/fields.js';
import { decode, pictureOf, pixelAt } from '../support/pictures.js';
import { videoFrames } from '../support/video.js';

globalThis.IS_REACT_ACT_ENVIRONMENT = true;

const filling = (uniforms, color) => `${uniforms}
  vec4 backdrop(vec2 screen, vec3 direction, float time) { return vec4(${color}, 1.0); } // "&<'`;
/** It is as long as a shader may be. */
const RED_GREEN = filling('uniform float red, green;', 'red, green, 0.0').padEnd(20_000, '.');
const BLUE = filling('uniform float blue;', '0.0, 0.0, blue');
const SIZE = { width: 64, height: 48 };

/** Each channel as 0, 1 or 2 halves, which dither and compression do not change. */
const halves = (picture) =>
  pixelAt(picture, 20, 20)
    .slice(0, 3)
    .map((level) => Math.round(level / 127.5));
const colorOf = (field) => expect.poll(async () => halves(await pictureOf(field)));

describe.each([
  ['on the page', false],
  ['in a worker', true],
])('%s', (_, worker) => {
  test('attributes may come in any order, and `uniforms` is the whole set', async () => {
    const logged = vi.spyOn(console, 'error');
    onTestFinished(() => logged.mockRestore());
    const source = RED_GREEN.replaceAll('&', '&amp;').replaceAll('"', '&quot;');
    const element = addHtml(
      `<star-field ${worker ? 'worker' : ''} count="0" uniforms='{"red": 1, "green": 0.5}' shader="${source}" style="width:64px;height:48px"></star-field>`,
    );
    await colorOf(element.field).toEqual([2, 1, 0]);
    element.uniforms = { green: 1 };
    await colorOf(element.field).toEqual([0, 2, 0]);
    element.shader = BLUE;
    element.uniforms = { blue: 1 };
    await colorOf(element.field).toEqual([0, 0, 2]);
    element.uniforms = { red: 0.5 };
    element.shader = RED_GREEN;
    await colorOf(element.field).toEqual([1, 0, 0]);
    expect(logged).not.toHaveBeenCalled();
  });

  test('props change the picture, and `uniforms` is the whole set', async () => {
    const root = createRoot(addBox(64, 48));
    onTestFinished(() => act(() => root.unmount()));
    const ref = createRef();
    for (const [shader, uniforms, color] of [
      [RED_GREEN, { red: 1, green: 0.5 }, [2, 1, 0]],
      [RED_GREEN, { green: 1 }, [0, 2, 0]],
      [BLUE, { blue: 1 }, [0, 0, 2]],
    ]) {
      const props = { ref, worker, count: 0, shader, uniforms, style: SIZE };
      await act(() => root.render(createElement(Starfield, props)));
      await colorOf(ref.current).toEqual(color);
    }
  });
});

test("`focus` and `blur` set their options, and are still the element's methods", () => {
  const element = addHtml('<star-field count="0" tabindex="0"></star-field>');
  Object.assign(element, { focus: 0.5, blur: 4 });
  expect(element.field.options).toMatchObject({ focus: 0.5, blur: 4 });
  element.focus();
  expect(document.activeElement).toBe(element);
  element.blur();
  expect(document.activeElement).not.toBe(element);
});

test('an attribute with a wrong uniform gives one error, and the sky goes on', async () => {
  const logged = vi.spyOn(console, 'error').mockImplementation(() => {});
  onTestFinished(() => logged.mockRestore());
  const element = addHtml(`<star-field count="0" uniforms="bleu: 1"></star-field>`);
  element.shader = filling('uniform float blue;', '0.5, 0.0, blue');
  const { message } = await new Promise((resolve) => element.addEventListener('error', resolve));
  expect(message).toMatch(/bleu.*blue/);
  await colorOf(element.field).toEqual([1, 0, 0]);
  expect(logged).toHaveBeenCalledOnce();
});

test('an image has the shader, and one that does not compile is refused by its line', async () => {
  const options = { count: 0, shader: RED_GREEN, uniforms: { red: 1, green: 0.5 } };
  expect(halves(await decode(await renderImage(options, SIZE)))).toEqual([2, 1, 0]);
  const broken = renderImage({ shader: filling('', 'missing') }, SIZE);
  await expect(broken).rejects.toThrow(/line 2/i);
});

test('a video has the shader, with its keyframed uniforms', async () => {
  const keyframes = [{ uniforms: { green: 0 } }, { uniforms: { green: 1 } }];
  const file = await renderVideo(
    { count: 0, shader: RED_GREEN, uniforms: { red: 1 } },
    { ...SIZE, seconds: 3, fps: 1, bitrate: Infinity, keyframes },
  );
  const colors = (await videoFrames(file)).map(halves);
  expect(colors).toEqual([0, 1, 2].map((green) => [2, green, 0]));
});
