import { expect, test, vi } from 'vitest';
import { page, userEvent } from 'vitest/browser';
import '../../src/entries/element.js';
import { optionNames } from '../../src/options/table.js';
import released from '../released/93548db/interface.json';
import { addBox, addHtml, drawn } from '../support/fields.js';
import { measure, pictureOf } from '../support/pictures.js';

const shadowing = optionNames.filter((name) => name in HTMLElement.prototype);

const add = (attributes, content = '<p>Hello</p>') =>
  addHtml(`<star-field ${attributes}>${content}</star-field>`);

test('attributes are read as people type them, and are live', async () => {
  const element = add(
    'preset=" WARP " count="0.2k" speed="1,5" fps-limit="30" colors="#fff, rgb(255, 200, 150), oklch(80% 0.1 250), gold"',
  );
  expect(element.field.options).toMatchObject({
    preset: 'warp',
    count: 200,
    speed: 1.5,
    fpsLimit: 30,
  });
  expect(element.field.options.colors).toHaveLength(4);
  const { canvas } = element.field;
  element.removeAttribute('speed');
  element.setAttribute('count', '300');
  expect(element.field.options.speed).toBe(7);
  await expect.poll(() => element.field.stats.count).toBe(300);
  expect(element.field.canvas).toBe(canvas);
});

test.each([
  ['paused', 'paused'],
  ['paused=""', 'paused'],
  ['paused="false"', 'running'],
])('%s gives %s', (attribute, state) => {
  expect(add(`count="10" ${attribute}`).field.state).toBe(state);
});

test.each([
  ['count', '-5'],
  ['count', 'NaN'],
  ['count', '200.000'],
  ['preset', 'wrap'],
  ['colors', 'blurple'],
  ['background', 'blurple'],
  ['avoid', '>>'],
])('%s="%s" gets a message, and the last good value stays', (name, text) => {
  const logged = vi.spyOn(console, 'error').mockImplementation(() => {});
  const element = add('count="50" preset="snow" colors="red"');
  const before = element.field.options;
  const heard = vi.fn();
  element.addEventListener('error', heard);
  element.setAttribute(name, text);
  expect(heard.mock.lastCall[0].message).toMatch(new RegExp(`${name} must be .+; got .*${text}`));
  expect(logged).toHaveBeenCalledOnce();
  expect(element.field.options).toEqual(before);
  logged.mockRestore();
});

test('every option is a property too, written through to its attribute', () => {
  const element = add('count="10" duration="0.5s"');
  expect([element.count, element.duration, element.speed]).toEqual([10, 500, 0.35]);
  Object.assign(element, released.options);
  expect(element.field.options).toMatchObject(released.options);
  for (const name of optionNames.filter((name) => !shadowing.includes(name))) {
    expect(element[name], name).toEqual(element.field.options[name]);
  }
  expect(element.getAttribute('fps-limit')).toBe('24');
  element.speed = undefined;
  expect([element.speed, element.hasAttribute('speed')]).toEqual([1.6, false]);
});

test.each(shadowing)("%s sets the option, and still reads as the DOM's own member", (name) => {
  const element = add('count="10"');
  element[name] = 1;
  expect(element.field.options[name]).toBe(1);
  expect(element[name]).toBe(document.body[name]);
});

test('an element whose scroll option is set can be scrolled', () => {
  const element = add('style="height:50px;overflow:auto"', '<p style="height:500px"></p>');
  element.scroll = 1;
  element.scroll(0, 30);
  expect(element.scrollTop).toBe(30);
});

test('a number in a property is that number, and attributes take their usual spellings', () => {
  const element = add(
    'count="10" preserve-drawing-buffer="preserve-drawing-buffer" twinkle="50%" fpsLimit="20"',
  );
  element.range = 2.125;
  element.roll = 361;
  expect(element.field.options).toMatchObject({
    preserveDrawingBuffer: true,
    twinkle: 0.5,
    fpsLimit: 20,
    range: 2.125,
    roll: 361,
  });
  element.fpsLimit = 30;
  expect(element.fpsLimit).toBe(30);
  element.fpsLimit = null;
  expect(element.fpsLimit).toBe(0);
});

test('an option whose feature is not imported may be 0, and otherwise names the import', async () => {
  const logged = vi.spyOn(console, 'error').mockImplementation(() => {});
  const element = add('count="10" spin="0" tint="1"');
  const { message } = await new Promise((resolve) => element.addEventListener('error', resolve));
  expect(message).toBe("tint needs: import 'starfield-gl/sprites';");
  expect(logged).toHaveBeenCalledOnce();
  logged.mockRestore();
});

test('it draws after a move, after a later return, and stops when removed', async () => {
  const element = add('count="300"');
  const first = element.field;
  addBox(300, 100).append(element);
  await new Promise(requestAnimationFrame);
  expect(element.field).toBe(first);
  expect(measure(await pictureOf(first)).light).toBeGreaterThan(50);
  element.remove();
  await expect.poll(() => first.state).toBe('destroyed');
  addBox().append(element);
  await drawn(element.field);
});

test('its children stand in front, and it has a height without any', () => {
  const element = add('count="10"');
  const { left, top } = element.firstElementChild.getBoundingClientRect();
  expect(document.elementFromPoint(left + 3, top + 3)).toBe(element.firstElementChild);
  expect(element.field.canvas.clientHeight).toBe(element.clientHeight);
  expect(add('count="10"', '').field.canvas.clientHeight).toBe(300);
});

test('page puts it behind the whole page, live', () => {
  const element = add('count="10" page', '');
  expect(getComputedStyle(element.field.canvas).position).toBe('fixed');
  expect(element.clientHeight).toBe(0);
  element.removeAttribute('page');
  expect(element.shadowRoot.contains(element.field.canvas.getRootNode().host)).toBe(true);
  expect(document.querySelector('starfield-layer')).toBe(null);
});

test('controls shows a named pause button that works by mouse and by keyboard', async () => {
  const element = add('count="10"', '');
  const button = page.getByRole('button', { name: 'Pause background animation' });
  expect(button.query()).toBe(null);
  element.setAttribute('controls', '');
  await button.click();
  expect(element.field.state).toBe('paused');
  await expect.element(button).toHaveAttribute('aria-pressed', 'true');
  await userEvent.keyboard('{Enter}');
  expect(element.field.state).toBe('running');
  element.field.pause();
  await expect.element(button).toHaveAttribute('aria-pressed', 'true');
  await button.click();
  expect(element.field.state).toBe('running');
  // Played from script while the attribute still says paused.
  await button.click();
  element.field.play();
  await button.click();
  expect(element.field.state).toBe('paused');
});
