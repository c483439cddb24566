// The inputs for each kind of option.
import { parseColor, splitColors } from '../../options/colors.js';
import { optionTable } from '../../options/table.js';
import type { NumberSpec, OptionName, OptionSpec, Point } from '../../options/table.js';
import { writeValue } from '../../options/text.js';
import { make } from '../dom.js';
import type { Control } from './controls.js';
import { gesturesByPause } from './gestures.js';
import { historyKeyOf } from './keys.js';
import { titleOf } from './looks.js';
import { controlOptions, edit, redo, type, undo } from './model.js';
import type { Playground, State } from './model.js';
import { fileNote, picker } from './picture-widgets.js';
import { nearestStop, stopsFor } from './stops.js';

export interface Widget {
  element: HTMLElement;
  show(state: State): void;
}

export type Build = (control: Control, store: Playground) => Widget;

/** Dragging through more stars than this would allocate each count on the way. */
const MOST_STARS_IN_A_DRAG = 500_000;
const PALETTES: Record<string, string[]> = {
  Ice: ['#ffffff', '#a5d8ff', '#6f9bff'],
  Ember: ['#ffe2b0', '#ffa34d', '#ff5d47'],
  Aurora: ['#6dffc4', '#5ad1ff', '#c58bff'],
  Rose: ['#ffd9ec', '#ff7ac2', '#9d7bff'],
};

const PLACEHOLDERS: Partial<Record<OptionName, string>> = {
  avoid: 'Such as h1, p',
  figure: 'Type a name',
  figureFont: 'Such as bold Georgia',
  sprites: 'Type emoji, or "a word"',
  poster: 'Copy code can make one',
};
/** These follow the typing, after a pause of this long. */
const LIVE = ['figure', 'sprites'];
const TYPING_PAUSE_MS = 250;

/** Numbers are shown without grouping, so that adding a digit gives what it seems to. */
const box: Build = ({ name }, store) => {
  // A figure may have several lines.
  const input = make(name === 'figure' ? 'textarea' : 'input', {
    id: `option-${name}`,
    ...(name === 'figure' ? { rows: '1' } : { type: 'text' }),
    autocomplete: 'off',
    autocapitalize: 'off',
    spellcheck: 'false',
    'aria-describedby': `refusal-${name} meaning-${name}`,
  }) as HTMLInputElement;
  input.placeholder = PLACEHOLDERS[name] ?? '';
  let gesture: object | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  const text = (state: State): string => writeValue(controlOptions(state)[name]);
  input.addEventListener('change', () => {
    timer = void clearTimeout(timer);
    store.update(type(name, input.value, gesture));
    gesture = undefined;
  });
  function preview(): void {
    timer = undefined;
    // Half an address must not be fetched, and half a word is not yet a mistake.
    if (/(url|element)\(/i.test(input.value)) return;
    const change = type(name, input.value, (gesture ??= {}))(store.state);
    if (change.design) store.update(change);
  }
  input.addEventListener('input', () => {
    clearTimeout(timer);
    if (LIVE.includes(name)) timer = setTimeout(preview, TYPING_PAUSE_MS);
  });
  function dropTyping(): void {
    timer = void clearTimeout(timer);
    input.value = text(store.state);
    store.update(({ refusals }) => ({ refusals: { ...refusals, [name]: undefined } }));
  }
  input.addEventListener('keydown', (event) => {
    if (event.key === 'Escape') return dropTyping();
    const step = historyKeyOf(event);
    if (!step) return;
    // The browser's own undo would change the box and leave the sky as it is.
    event.preventDefault();
    if (input.value === text(store.state)) store.update(step === 'redo' ? redo : undo);
    else if (step === 'undo') dropTyping();
  });
  return {
    element: input,
    show(state) {
      const refusal = state.refusals[name];
      const shown = refusal?.typed ?? text(state);
      // A space that has just been typed is not yet part of the value, and must stay.
      const typing = timer || (document.activeElement === input && input.value.trim() === shown);
      if (!typing) input.value = shown;
      input.ariaInvalid = String(!!refusal);
    },
  };
};

interface Slide {
  label: string;
  stops: number[];
  get(state: State): number;
  /** `released` is false while the thumb is still held. */
  set(value: number, gesture: object, released: boolean): void;
}

function slider({ label, stops, get, set }: Slide, store: Playground): Widget {
  const last = stops.length - 1;
  const input = make('input', { type: 'range', max: String(last), 'aria-label': label });
  let gesture = {};
  /** Set once the browser has taken a touch for scrolling, whatever the thumb did before that. */
  let scrolling = false;

  function show(state: State): void {
    const at = nearestStop(stops, get(state));
    input.valueAsNumber = at;
    input.ariaValueText = String(get(state));
    const ends = [at, nearestStop(stops, 0)].map((end) => (100 * end) / last);
    input.style.setProperty('--from', `${Math.min(...ends)}%`);
    input.style.setProperty('--to', `${Math.max(...ends)}%`);
  }

  for (const start of ['pointerdown', 'blur'])
    input.addEventListener(start, () => void (gesture = {}));
  const keyGesture = gesturesByPause();
  input.addEventListener('keydown', (event) => void (gesture = keyGesture(event)));
  for (const start of ['pointerdown', 'keydown', 'blur'])
    input.addEventListener(start, () => void (scrolling = false));
  input.addEventListener('pointercancel', () => {
    scrolling = true;
    if (store.state.gesture === gesture) store.update((state) => ({ ...undo(state), future: [] }));
    show(store.state);
  });
  for (const move of ['input', 'change']) {
    input.addEventListener(move, () => {
      if (scrolling) show(store.state);
      else set(stops[input.valueAsNumber], gesture, move === 'change');
    });
  }
  return { element: input, show };
}

const numberSlider: Build = ({ name, label }, store) =>
  slider(
    {
      label,
      stops: stopsFor(optionTable[name] as NumberSpec),
      get: (state) => controlOptions(state)[name] as number,
      set: (value, gesture) => store.update(edit({ [name]: value }, gesture)),
    },
    store,
  );

const countSlider: Build = ({ label }, store) => {
  const widget = slider(
    {
      label,
      stops: stopsFor(optionTable.count),
      get(state) {
        const { count } = controlOptions(state);
        return count === 'auto' ? state.stats.count : count;
      },
      set(count, gesture, released) {
        if (released || count <= MOST_STARS_IN_A_DRAG) store.update(edit({ count }, gesture));
        else (document.getElementById('option-count') as HTMLInputElement).value = String(count);
      },
    },
    store,
  );
  store.watch(['stats'], (state) => controlOptions(state).count === 'auto' && widget.show(state));
  return widget;
};

const pointSlider =
  (axis: number, way: string): Build =>
  ({ name, label }, store) => {
    const point = (state: State): Point => controlOptions(state)[name] as Point;
    const { min = 0, max = 1 } = optionTable[name] as OptionSpec & { kind: 'point' };
    return slider(
      {
        label: `${label}, ${way}`,
        stops: stopsFor({ kind: 'number', default: 0, min, max }),
        get: (state) => point(state)[axis],
        set: (value, gesture) =>
          store.update(edit({ [name]: point(store.state).with(axis, value) }, gesture)),
      },
      store,
    );
  };

const choices: Build = ({ name, label }, store) => {
  const spec = optionTable[name] as OptionSpec & { kind: 'choice' };
  const radios = spec.choices.map((value) => make('input', { type: 'radio', name, value }));
  const element = make(
    'div',
    { class: 'choices', role: 'radiogroup', 'aria-label': label },
    ...radios.map((radio) => make('label', {}, radio, titleOf(radio.value))),
  );
  element.addEventListener('change', ({ target }) =>
    store.update(edit({ [name]: (target as HTMLInputElement).value })),
  );
  return {
    element,
    show(state) {
      for (const radio of radios) radio.checked = radio.value === controlOptions(state)[name];
    },
  };
};

const tick: Build = ({ name }, store) => {
  const input = make('input', { id: `option-${name}`, type: 'checkbox' });
  input.addEventListener('change', () => store.update(edit({ [name]: input.checked })));
  return { element: input, show: (state) => (input.checked = !!controlOptions(state)[name]) };
};

function toHex(color: string): string {
  const bytes = (parseColor(color) ?? [0, 0, 0]).slice(0, 3).map((part) => Math.round(255 * part));
  return `#${bytes.map((byte) => byte.toString(16).padStart(2, '0')).join('')}`;
}

/** A picker for each of the option's colours, and for a list, some palettes to start from. */
const swatches: Build = ({ name, label }, store) => {
  const isList = optionTable[name].kind === 'colors';
  const pickers = make('div');
  const element = make('div', { class: 'swatches' }, pickers);
  const colorsOf = (state: State): readonly string[] => {
    const value = controlOptions(state)[name] as string | string[];
    return value === 'stellar' ? [] : splitColors(value);
  };

  function addPicker(at: number): void {
    const named = isList ? `${label}: pick colour ${at + 1}` : `${label}: pick a colour`;
    const input = make('input', { type: 'color', 'aria-label': named });
    let gesture = {};
    input.addEventListener('click', () => (gesture = {}));
    input.addEventListener('input', () => {
      const value = isList ? colorsOf(store.state).with(at, input.value) : input.value;
      store.update(edit({ [name]: value }, gesture));
    });
    pickers.append(input);
  }

  for (const [title, colors] of isList ? Object.entries(PALETTES) : []) {
    const button = make('button', { class: 'palette', title, 'aria-label': `${label}: ${title}` });
    button.style.background = `linear-gradient(120deg, ${colors.join()})`;
    button.addEventListener('click', () => store.update(edit({ [name]: colors })));
    element.append(button);
  }
  return {
    element,
    show(state) {
      const colors = colorsOf(state);
      // A picker that is open must stay in the page.
      while (pickers.children.length > colors.length) pickers.lastChild?.remove();
      while (pickers.children.length < colors.length) addPicker(pickers.children.length);
      pickers.querySelectorAll('input').forEach((input, at) => (input.value = toHex(colors[at])));
    },
  };
};

const BY_KIND: Record<OptionSpec['kind'], Build[]> = {
  number: [box, numberSlider],
  count: [box, countSlider],
  point: [box, pointSlider(0, 'across'), pointSlider(1, 'down')],
  choice: [choices],
  boolean: [tick],
  color: [box, swatches],
  colors: [box, swatches],
  custom: [box],
};

const BY_NAME: Partial<Record<OptionName, Build[]>> = {
  // One seed is no nearer to the next than to any other, so it has no slider.
  seed: [box],
  figure: [box, picker, fileNote],
  sprites: [box, picker, fileNote],
};

export function widgetsFor(control: Control, store: Playground): Widget[] {
  const builds = BY_NAME[control.name] ?? BY_KIND[optionTable[control.name].kind];
  return builds.map((build) => build(control, store));
}
