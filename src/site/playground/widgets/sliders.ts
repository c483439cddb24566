import { optionTable } from '../../../options/table.js';
import type { NumberSpec, OptionSpec } from '../../../options/table.js';
import { byId, make } from '../../dom.js';
import type { Control } from '../controls.js';
import { controlOptions } from '../design.js';
import { edit } from '../edits.js';
import { gesturesByPause } from '../gestures.js';
import { undo } from '../history.js';
import type { Gesture, Playground, State } from '../state.js';
import { nearestStop, stopsFor } from './stops.js';
import type { Build, Widget } from './widget.js';

/** Dragging through more stars than this would allocate each count on the way. */
const MOST_STARS_IN_A_DRAG = 500_000;

interface Slide {
  label: string;
  /** The values that the thumb stops at. */
  stops: number[] | ((state: State) => number[]);
  get(state: State): number;
  /** `released` is false while the thumb is still held. */
  set(value: number, gesture: Gesture, released: boolean): void;
}

export function slider(slide: Slide, store: Playground): Widget {
  const { label, get, set } = slide;
  const input = make('input', { type: 'range', 'aria-label': label });
  let stops: number[] = [];
  const keyGesture = gesturesByPause();
  let gesture: Gesture = {};
  /** Set once the browser has taken a touch for scrolling, whatever the thumb did before that. */
  let scrolling = false;

  function show(state: State): void {
    stops = Array.isArray(slide.stops) ? slide.stops : slide.stops(state);
    const last = stops.length - 1;
    const at = nearestStop(stops, get(state));
    input.max = String(last);
    input.valueAsNumber = at;
    input.ariaValueText = String(get(state));
    // The track is filled between zero and the thumb.
    const ends = [at, nearestStop(stops, 0)].map((end) => (100 * end) / last);
    input.style.setProperty('--from', `${Math.min(...ends)}%`);
    input.style.setProperty('--to', `${Math.max(...ends)}%`);
  }

  function begin(next: Gesture): void {
    gesture = next;
    scrolling = false;
  }

  input.addEventListener('pointerdown', () => begin({}));
  input.addEventListener('blur', () => begin({}));
  input.addEventListener('keydown', (event) => begin(keyGesture(event)));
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

const sliderOver = (stops: number[], { name, label }: Control, store: Playground): Widget =>
  slider(
    {
      label,
      stops,
      get: (state) => controlOptions(state)[name] as number,
      set: (value, gesture) => store.update(edit({ [name]: value }, gesture)),
    },
    store,
  );

export const numberSlider: Build = (control, store) =>
  sliderOver(stopsFor(optionTable[control.name] as NumberSpec), control, store);

/** While the count is `auto`, the thumb shows how many stars are drawn. */
export const countSlider: Build = ({ label }, store) => {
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
        else byId<HTMLInputElement>('option-count').value = String(count);
      },
    },
    store,
  );
  store.watch(['stats'], (state) => {
    if (controlOptions(state).count === 'auto') widget.show(state);
  });
  return widget;
};

/** A slider for each number of an option that is a list of them. */
const partSliders = (parts: string[], stopsOf: (spec: OptionSpec) => number[]): Build[] =>
  parts.map((part, at) => ({ name, label }, store) => {
    const listOf = (state: State): readonly number[] =>
      controlOptions(state)[name] as readonly number[];
    return slider(
      {
        label: `${label}, ${part}`,
        stops: stopsOf(optionTable[name]),
        get: (state) => listOf(state)[at],
        set: (value, gesture) =>
          store.update(edit({ [name]: listOf(store.state).with(at, value) }, gesture)),
      },
      store,
    );
  });

export const turnSliders = partSliders(['to the right', 'upward', 'clockwise'], () =>
  stopsFor({ min: -180, max: 180 }),
);

/** The fastest spin that the option allows is a blur, and the useful ones are all slow. */
export const spinSlider: Build = (control, store) =>
  sliderOver(stopsFor({ min: -0.5, max: 0.5 }), control, store);

export const pointSliders = partSliders(['across', 'down'], (spec) =>
  stopsFor({ min: 0, max: 1, ...spec }),
);
