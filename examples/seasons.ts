import { createStarfield } from 'starfield-gl';
import type { Options } from 'starfield-gl';
import 'starfield-gl/sprites';

/** A maple leaf, as any image would be given. */
const maple = (color: string): string => {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 40 40"><path fill="${color}" d="M20 0l4 8 4-2-2 12 6-6 1 4 6-1-2 7 3 2-10 7 1 4-10-2v7h-2v-7L9 35l1-4-10-7 3-2-2-7 6 1 1-4 6 6-2-12 4 2z"/><path fill="none" stroke="#0003" d="M20 7v26M7 20l13 12 13-12"/></svg>`;
  return `url(data:image/svg+xml,${encodeURIComponent(svg)})`;
};

// `null` hands an option back to its preset.
const SEASONS: Record<string, Options> = {
  spring: { preset: 'petals', sprites: null, tumble: null },
  summer: { preset: 'petals', sprites: '🌼🌻🍓🍋', tumble: 0 },
  autumn: { preset: 'petals', sprites: ['#e8542b', '#f59a23', '#c9372c'].map(maple), tumble: null },
  winter: { preset: 'snowflakes', sprites: null, tumble: null },
};

const find = <Found extends Element>(selector: string): Found =>
  document.querySelector(selector) as Found;
const chosen = (): Options => SEASONS[find<HTMLInputElement>('[name=season]:checked').value];

const weather = createStarfield('body', { ...chosen(), background: 'transparent', pointer: 1 });
find('fieldset').addEventListener('change', () => weather.setOptions(chosen(), { duration: 800 }));

const pause = find<HTMLInputElement>('#pause');
pause.addEventListener('change', () => weather.setOptions({ paused: pause.checked }));

// On the way back to a page that it did not keep, a browser refills the controls with no event.
addEventListener('pageshow', () => weather.setOptions({ ...chosen(), paused: pause.checked }));

// With no sprites of its own on screen, this layer draws nothing between bursts.
const confetti = createStarfield('body', { preset: 'confetti', count: 0, layer: 'front' });
find<HTMLButtonElement>('#order').addEventListener('click', (event) => {
  find<HTMLDialogElement>('dialog').showModal();
  void confetti.burst({ at: event, count: 220 });
});
