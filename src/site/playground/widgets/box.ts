import { writeValue } from '../../../options/text.js';
import { make } from '../../dom.js';
import { controlOptions } from '../design.js';
import { type } from '../edits.js';
import { redo, undo } from '../history.js';
import { historyKeyOf } from '../keys.js';
import type { Gesture, State } from '../state.js';
import type { Build } from './widget.js';

/** The sky follows these as they are typed, after each pause of this long. */
const LIVE = ['figure', 'sprites'];
const TYPING_PAUSE_MS = 250;

/** A box for any option. Numbers have no grouping, so that adding a digit gives what it seems to. */
export const box: Build = ({ name, placeholder = '' }, store) => {
  // A figure may have several lines.
  const input = make(name === 'figure' ? 'textarea' : 'input', {
    id: `option-${name}`,
    ...(name === 'figure' ? { rows: '1' } : { type: 'text' }),
    placeholder,
    autocomplete: 'off',
    autocapitalize: 'off',
    spellcheck: 'false',
    'aria-describedby': `refusal-${name} meaning-${name}`,
  }) as HTMLInputElement;
  const textOf = (state: State): string => writeValue(controlOptions(state)[name]);
  let gesture: Gesture = {};
  let previewTimer: ReturnType<typeof setTimeout> | undefined;

  function cancelPreview(): void {
    clearTimeout(previewTimer);
    previewTimer = undefined;
  }

  function preview(): void {
    cancelPreview();
    // Half an address must not be fetched, and half a word is not yet a mistake.
    if (/(url|element)\(/i.test(input.value)) return;
    const change = type(name, input.value, gesture)(store.state);
    if (change.design) store.update(change);
  }

  function dropTyping(): void {
    cancelPreview();
    input.value = textOf(store.state);
    store.update(({ refusals }) => ({ refusals: { ...refusals, [name]: undefined } }));
  }

  input.addEventListener('input', () => {
    cancelPreview();
    if (LIVE.includes(name)) previewTimer = setTimeout(preview, TYPING_PAUSE_MS);
  });
  input.addEventListener('change', () => {
    cancelPreview();
    store.update(type(name, input.value, gesture));
    gesture = {};
  });
  input.addEventListener('keydown', (event) => {
    if (event.key === 'Escape') return dropTyping();
    const step = historyKeyOf(event);
    if (!step) return;
    // The browser's own undo would change the box and leave the sky as it is.
    event.preventDefault();
    if (input.value === textOf(store.state)) store.update(step === 'redo' ? redo : undo);
    else if (step === 'undo') dropTyping();
  });

  return {
    element: input,
    show(state) {
      const refusal = state.refusals[name];
      const text = refusal?.typed ?? textOf(state);
      // A space that has just been typed is not yet part of the value, and must stay.
      const onlySpaceDiffers = document.activeElement === input && input.value.trim() === text;
      if (!previewTimer && !onlySpaceDiffers) input.value = text;
      input.ariaInvalid = String(Boolean(refusal));
    },
  };
};
