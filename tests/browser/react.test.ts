import {
  act,
  Activity,
  createElement,
  createRef,
  StrictMode,
  useEffect,
  useLayoutEffect,
  useRef,
} from 'react';
import { createRoot } from 'react-dom/client';
import { expect, test, vi } from 'vitest';
import { page } from 'vitest/browser';
import { Starfield } from '../../src/entries/react.js';
import { optionNames } from '../../src/options/table.js';
import { addBox, drawn, workers } from '../support/fields.js';
import { held } from '../support/leaks.js';
import { measure, pictureOf } from '../support/pictures.js';

globalThis.IS_REACT_ACT_ENVIRONMENT = true;

function mount() {
  const box = addBox(300, 400);
  const root = createRoot(box);
  const ref = createRef();
  const render = (props, children) =>
    act(() =>
      root.render(
        createElement(StrictMode, null, createElement(Starfield, { ref, ...props }, children)),
      ),
    );
  return { box, ref, render, unmount: () => act(() => root.unmount()) };
}

test('under StrictMode it draws one canvas, and leaves nothing when unmounted', async () => {
  const before = held();
  const { box, ref, render, unmount } = mount();
  await render({ count: 500, className: 'sky', style: { height: 150 }, id: 'hero' });
  await drawn(ref.current);
  expect(
    box.querySelector('#hero.sky').shadowRoot.querySelectorAll('starfield-layer'),
  ).toHaveLength(1);
  const picture = await pictureOf(ref.current);
  expect(picture.height).toBe(150);
  expect(measure(picture).light).toBeGreaterThan(50);
  await unmount();
  expect(held()).toEqual(before);
});

test('changed props and children never rebuild the context or undo the handle', async () => {
  const { ref, render, unmount } = mount();
  await render({ count: 500, speed: 3, colors: ['red'] }, 'one');
  const field = ref.current;
  field.pause();
  await render({ count: 90, preset: 'snow', seed: 5, colors: ['red'] }, 'two');
  expect(ref.current).toBe(field);
  expect(field.canvas.isConnected).toBe(true);
  expect(field.options).toMatchObject({ count: 90, preset: 'snow', speed: 1.6, paused: true });
  await expect.poll(() => field.stats.count).toBe(90);
  await unmount();
});

test('page puts it behind the whole page', async () => {
  const { box, ref, render, unmount } = mount();
  await render({ count: 10, page: true });
  expect(ref.current.canvas.getRootNode().host.parentNode).toBe(document.body);
  expect(box.firstElementChild.clientHeight).toBe(0);
  await unmount();
});

test("the parent's first effects find the handle in the ref", async () => {
  const states = [];
  function Parent() {
    const ref = useRef(null);
    useLayoutEffect(() => void states.push(ref.current.state), []);
    useEffect(() => void states.push(ref.current.state), []);
    return createElement(Starfield, { ref, count: 10, paused: true });
  }
  const root = createRoot(addBox());
  await act(() => root.render(createElement(StrictMode, null, createElement(Parent))));
  expect(states).toEqual(Array(4).fill('paused'));
  await act(() => root.unmount());
});

test('onReady gets each handle, and nothing on a later render', async () => {
  const { ref, render, unmount } = mount();
  const heard = vi.fn();
  await render({ count: 10, onReady: (field) => heard(field) });
  expect(heard.mock.lastCall[0]).toBe(ref.current);
  heard.mockClear();
  await render({ count: 20, onReady: (field) => heard(field) });
  expect(heard).not.toHaveBeenCalled();
  await render({ count: 30, page: true, onReady: heard });
  expect(heard.mock.lastCall[0]).toBe(ref.current);
  expect(ref.current).toMatchObject({ state: 'running', options: { count: 30 } });
  await unmount();
});

test('controls shows the pause button, which follows the handle', async () => {
  const { ref, render, unmount } = mount();
  const button = page.getByRole('button', { name: 'Halt' });
  await render({ count: 10, controls: true, pauseLabel: 'Halt' });
  await button.click();
  expect(ref.current.state).toBe('paused');
  await expect.element(button).toHaveAttribute('aria-pressed', 'true');
  ref.current.play();
  await expect.element(button).toHaveAttribute('aria-pressed', 'false');
  await render({ count: 10, pauseLabel: 'Halt' });
  expect(button.query()).toBe(null);
  await unmount();
});

test('a theme colour, even a missing one, leaves the children in place', async () => {
  const { box, ref, render, unmount } = mount();
  await render({ count: 10, colors: 'var(--missing)', background: 'currentcolor' }, 'Hello');
  await drawn(ref.current);
  expect(box.textContent).toBe('Hello');
  await unmount();
});

test('null, as an empty field of a CMS gives, is the default for every prop', async () => {
  const { ref, render, unmount } = mount();
  const names = [...optionNames, 'page', 'worker', 'duration', 'controls', 'pauseLabel', 'onReady'];
  const nulls = Object.fromEntries(names.map((name) => [name, null]));
  await render(nulls);
  const defaults = ref.current.options;
  expect(defaults.speed).toBe(0.35);
  await render({ ...nulls, speed: 4 });
  await render(nulls);
  expect(ref.current.options).toEqual(defaults);
  await unmount();
});

test("a visitor's pause outlasts a hidden Activity", async () => {
  const [root, ref] = [createRoot(addBox()), createRef()];
  const sky = createElement(Starfield, { ref, count: 10, page: true, controls: true });
  const show = (mode) => act(() => root.render(createElement(Activity, { mode }, sky)));
  await show('visible');
  await page.getByRole('button').click();
  await show('hidden');
  await show('visible');
  expect(ref.current.state).toBe('paused');
  await expect.element(page.getByRole('button')).toHaveAttribute('aria-pressed', 'true');
  await act(() => root.unmount());
});

test('worker draws in a worker, which ends with the component', async () => {
  const { ref, render, unmount } = mount();
  await render({ count: 500, worker: true });
  await drawn(ref.current);
  expect(workers.size).toBe(1);
  expect(measure(await pictureOf(ref.current)).light).toBeGreaterThan(50);
  await unmount();
  expect(workers.size).toBe(0);
});
