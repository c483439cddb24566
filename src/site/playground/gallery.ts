import { byId, make, setText } from '../dom.js';
import { chooseLook } from './edits.js';
import { FIRST_LOOKS, LOOKS } from './looks.js';
import type { Look } from './looks.js';
import type { Playground } from './state.js';

const thumbnails = import.meta.glob<string>('./thumbnails/*.webp', {
  eager: true,
  query: '?no-inline',
  import: 'default',
});

function tile(look: Look, store: Playground): HTMLElement {
  const picture = make('span', { class: 'picture' });
  const url = thumbnails[`./thumbnails/${look.name}.webp`];
  // A preset that has no picture yet gets a plain tile.
  if (url) picture.style.backgroundImage = `url("${url}")`;
  const attributes = { class: FIRST_LOOKS.includes(look.name) ? 'first' : 'folded' };
  const button = make('button', attributes, picture, look.title);
  button.addEventListener('click', () => store.update(chooseLook(look)));
  store.watch(['look'], (state) => {
    button.ariaPressed = String(state.look === look);
  });
  return button;
}

/** A tile for each look, and one that unfolds those that a newcomer is not shown. */
export function setUpGallery(store: Playground): void {
  const more = byId('more-looks');
  const tiles = LOOKS.map((look) => tile(look, store));
  more.before(...tiles.slice(0, FIRST_LOOKS.length));
  more.after(...tiles.slice(FIRST_LOOKS.length));
  more.addEventListener('click', () => store.update(({ allLooks }) => ({ allLooks: !allLooks })));
  store.watch(['allLooks'], ({ allLooks }) => {
    more.ariaExpanded = String(allLooks);
    setText(byId('more-count'), allLooks ? '−' : `+${LOOKS.length - FIRST_LOOKS.length}`);
    setText(byId('more-label'), allLooks ? 'Fewer looks' : 'More looks');
  });
}
