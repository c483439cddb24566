const TYPED_IN = 'input[type=text], textarea, select, [contenteditable]';

let tabbed = true;
addEventListener('pointerdown', () => {
  tabbed = false;
});
addEventListener('keydown', ({ key }) => {
  if (key === 'Tab') tabbed = true;
});

/** A control that was clicked keeps the focus, but only one that was tabbed to expects the keys. */
export const focusCameByTab = (): boolean => tabbed;

/** Whether a key press is typing, or belongs to a dialog, and so is no shortcut. */
export const isTyping = ({ target }: KeyboardEvent): boolean =>
  Boolean((target as Element).closest(TYPED_IN) ?? document.querySelector('dialog[open]'));

/** The key in lower case, or nothing if it belongs to a control or to the browser. */
export function shortcutOf(event: KeyboardEvent): string {
  const modified = event.ctrlKey || event.metaKey || event.altKey;
  return modified || isTyping(event) ? '' : event.key.toLowerCase();
}

/** Whether a key press asks to undo or to redo. */
export function historyKeyOf(event: KeyboardEvent): 'undo' | 'redo' | undefined {
  if (!(event.ctrlKey || event.metaKey) || event.altKey) return undefined;
  const key = event.key.toLowerCase();
  if (key === 'z') return event.shiftKey ? 'redo' : 'undo';
  return key === 'y' ? 'redo' : undefined;
}
