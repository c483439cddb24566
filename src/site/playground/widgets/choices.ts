// Inputs that pick one of a few values.
import type { ChoiceSpec } from '../../../options/spec.js';
import { optionTable } from '../../../options/table.js';
import type { Options } from '../../../options/table.js';
import { make } from '../../dom.js';
import type { Control } from '../controls.js';
import { controlOptions } from '../design.js';
import { edit } from '../edits.js';
import { titleOf } from '../looks.js';
import type { Playground } from '../state.js';
import type { Build, Widget } from './widget.js';

/** Each names a font that most devices have, and a family for the rest. */
const FONTS = {
  Sans: 'bold system-ui, sans-serif',
  Serif: 'bold Georgia, serif',
  Italic: 'italic Georgia, serif',
  Mono: 'bold Menlo, Consolas, monospace',
};

function radioBar(control: Control, values: readonly string[], store: Playground): Widget {
  const { name, label, choices: labels } = control;
  const radios = values.map((value) => make('input', { type: 'radio', name, value }));
  const element = make('div', { class: 'choices', role: 'radiogroup', 'aria-label': label });
  for (const radio of radios) {
    element.append(make('label', {}, radio, labels?.[radio.value] ?? titleOf(radio.value)));
    radio.addEventListener('change', () => store.update(edit({ [name]: radio.value })));
  }
  return {
    element,
    show(state) {
      const chosen = controlOptions(state)[name];
      for (const radio of radios) radio.checked = radio.value === chosen;
    },
  };
}

export const choices: Build = (control, store) =>
  radioBar(control, (optionTable[control.name] as ChoiceSpec).choices, store);

/** The black hole's own row says whether it follows the pointer. */
export const hoverChoices: Build = (control, store) => {
  const values = optionTable.hover.choices.filter((value) => value !== 'black-hole');
  return radioBar(control, values, store);
};

export const fonts: Build = (control, store) => {
  const titles = Object.fromEntries(Object.entries(FONTS).map(([title, font]) => [font, title]));
  const bar = { ...control, label: `${control.label}: common ones`, choices: titles };
  return radioBar(bar, Object.values(FONTS), store);
};

export const tick: Build = ({ name }, store) => {
  const input = make('input', { id: `option-${name}`, type: 'checkbox' });
  input.addEventListener('change', () => store.update(edit({ [name]: input.checked })));
  return {
    element: input,
    show(state) {
      input.checked = Boolean(controlOptions(state)[name]);
    },
  };
};

export const holeFollowsPointer: Build = (_, store) => {
  const input = make('input', { type: 'checkbox' });
  input.addEventListener('change', () => {
    const patch: Options = { hover: input.checked ? 'black-hole' : undefined };
    store.update(edit(patch));
  });
  return {
    element: make('label', { class: 'tick' }, input, 'It follows the pointer'),
    show(state) {
      input.checked = controlOptions(state).hover === 'black-hole';
    },
  };
};
