import type { Starfield } from '../embed/handle.js';
import { hasCss } from '../options/colors.js';

/** `fixed` marks the button of a sky behind the whole page. */
export const BUTTON_STYLES = `
button {
  position: absolute; z-index: 1; inset: auto 12px 12px auto; width: 44px; height: 44px; padding: 0;
  border: 1px solid #fff8; border-radius: 50%; background: #000b; color: #fff; cursor: pointer;
}
button.fixed { position: fixed }
button:focus-visible { outline: 2px solid #fff; box-shadow: 0 0 0 5px #000 }
button::before {
  content: ''; display: block; width: 14px; height: 14px; margin: auto; background: currentcolor;
  forced-color-adjust: none; clip-path: path('M1 0h4v14H1zM9 0h4v14H9z');
}
button[aria-pressed='true']::before { clip-path: path('M2 0l12 7-12 7z') }
@media (forced-colors: active) {
  button { background: ButtonFace }
  button::before { background: ButtonText }
}`;

/** A button for the end of a shadow root that has BUTTON_STYLES. */
export function addPauseButton(root: ShadowRoot, onClick: () => void): HTMLButtonElement {
  const button = root.appendChild(document.createElement('button'));
  button.type = 'button';
  // By this class, the field keeps it in place in a pane that scrolls.
  button.className = 'starfield-button';
  button.setAttribute('part', 'button');
  button.addEventListener('click', onClick);
  return button;
}

export function showPauseButton(
  button: HTMLButtonElement,
  field: Starfield | null,
  { page, label }: { page?: boolean; label?: string | null },
): void {
  // Without WebGL2 there is nothing to pause. An imitation of a page, such as jsdom, keeps the button.
  button.hidden = field?.state === 'unsupported' && hasCss();
  button.title = label || 'Pause background animation';
  button.classList.toggle('fixed', page ?? false);
  button.setAttribute('aria-label', button.title);
  button.setAttribute('aria-pressed', String(field?.options.paused ?? false));
}
