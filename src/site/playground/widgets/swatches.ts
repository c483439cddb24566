import { parseColor, splitColors } from '../../../options/colors.js';
import { optionTable } from '../../../options/table.js';
import { make } from '../../dom.js';
import { controlOptions } from '../design.js';
import { edit } from '../edits.js';
import type { Gesture, State } from '../state.js';
import type { Build } from './widget.js';

const PALETTES: Record<string, string[]> = {
  Ice: ['#ffffff', '#a5d8ff', '#6f9bff'],
  Ember: ['#ffe2b0', '#ffa34d', '#ff5d47'],
  Aurora: ['#6dffc4', '#5ad1ff', '#c58bff'],
  Rose: ['#ffd9ec', '#ff7ac2', '#9d7bff'],
};

/** The only form that a colour picker takes. */
export function toHex(color: string): string {
  const bytes = (parseColor(color) ?? [0, 0, 0]).slice(0, 3).map((part) => Math.round(255 * part));
  return `#${bytes.map((byte) => byte.toString(16).padStart(2, '0')).join('')}`;
}

/** All that is picked while it is open is one gesture. */
export function colorPicker(
  label: string,
  pick: (color: string, gesture: Gesture) => void,
): HTMLInputElement {
  const input = make('input', { type: 'color', 'aria-label': label });
  let gesture: Gesture = {};
  input.addEventListener('click', () => {
    gesture = {};
  });
  input.addEventListener('input', () => pick(input.value, gesture));
  return input;
}

/** A picker for each of the option's colours, and for a list, some palettes to start from. */
export const swatches: Build = ({ name, label }, store) => {
  const isList = optionTable[name].kind === 'colors';
  const pickers = make('div');
  const element = make('div', { class: 'swatches' }, pickers);

  function colorsOf(state: State): readonly string[] {
    const value = controlOptions(state)[name] as string | string[];
    return value === 'stellar' ? [] : splitColors(value);
  }

  function addPicker(at: number): void {
    const named = isList ? `${label}: pick colour ${at + 1}` : `${label}: pick a colour`;
    const picker = colorPicker(named, (color, gesture) => {
      const value = isList ? colorsOf(store.state).with(at, color) : color;
      store.update(edit({ [name]: value }, gesture));
    });
    pickers.append(picker);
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
      pickers.querySelectorAll('input').forEach((input, at) => {
        input.value = toHex(colors[at]);
      });
    },
  };
};
