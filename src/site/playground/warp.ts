import { byId, setEnabled } from '../dom.js';
import { focusCameByTab, shortcutOf } from './keys.js';
import { hintFor, holdWarp, isPlaying } from './playback.js';
import type { Playground } from './state.js';

/** The sky warps while W, Space, the warp button or the sky itself is held. */
export function setUpWarp(store: Playground): void {
  const button = byId('warp');
  const holders = { key: false, pointer: false };
  function hold(change: Partial<typeof holders>): void {
    Object.assign(holders, change);
    store.update(holdWarp(holders.key || holders.pointer));
  }

  function isWarpKey(event: KeyboardEvent): boolean {
    const key = shortcutOf(event);
    if (event.target === button) return ['w', ' ', 'enter'].includes(key);
    const pressable = (event.target as Element).matches('button, summary, [type=checkbox]');
    return key === 'w' || (key === ' ' && !(focusCameByTab() && pressable));
  }

  addEventListener('keydown', (event) => {
    if (!isWarpKey(event)) return;
    event.preventDefault();
    hold({ key: true });
  });
  addEventListener('keyup', (event) => {
    // Firefox presses a button when Space comes up.
    if (isWarpKey(event)) event.preventDefault();
    if (/^(w| |enter)$/i.test(event.key)) hold({ key: false });
  });
  for (const surface of [button, byId('stage')]) {
    surface.addEventListener('pointerdown', (event) => {
      const typing = (event.target as HTMLElement).isContentEditable;
      const taken = surface !== button && hintFor(store.state) !== 'warp';
      hold({ pointer: event.button === 0 && !typing && !taken });
    });
    // A long touch would open a menu in the middle of the warp.
    surface.addEventListener('contextmenu', (event) => {
      if (store.state.warping) event.preventDefault();
    });
  }
  for (const type of ['pointerup', 'pointercancel']) {
    addEventListener(type, () => hold({ pointer: false }));
  }
  addEventListener('blur', () => hold({ key: false, pointer: false }));

  store.watch(['warping', 'design', 'prefersStill', 'moveAnyway'], (state) => {
    button.ariaPressed = String(state.warping);
    setEnabled(button, isPlaying(state));
  });
}
