// Dragging, pinching, the wheel and the keys, as moves of the sky in CSS pixels.

export interface Gestures {
  drag(right: number, down: number): void;
  zoom(factor: number): void;
  tap(x: number, y: number): void;
}

/** A press that moves less than this many pixels is a tap. */
const TAP_PIXELS = 6;
const KEY_PIXELS = 40;

export function watchGestures(element: HTMLElement, { drag, zoom, tap }: Gestures): void {
  const pointers = new Map<number, PointerEvent>();
  let travelled = 0;
  const between = (a: PointerEvent, b: PointerEvent): number => Math.hypot(a.x - b.x, a.y - b.y);

  element.addEventListener('pointerdown', (event) => {
    if (event.button) return;
    travelled = pointers.size ? Infinity : 0;
    pointers.set(event.pointerId, event);
    element.setPointerCapture(event.pointerId);
  });
  element.addEventListener('pointermove', (event) => {
    const last = pointers.get(event.pointerId);
    if (!last) return;
    const other = [...pointers.values()].find((pointer) => pointer !== last);
    pointers.set(event.pointerId, event);
    travelled += between(event, last);
    if (other) zoom(between(event, other) / between(last, other) || 1);
    drag((event.x - last.x) / pointers.size, (event.y - last.y) / pointers.size);
  });
  element.addEventListener('pointerup', (event) => {
    if (pointers.delete(event.pointerId) && travelled < TAP_PIXELS) tap(event.x, event.y);
  });
  element.addEventListener('pointercancel', (event) => pointers.delete(event.pointerId));
  element.addEventListener('wheel', (event) => {
    event.preventDefault();
    zoom(Math.exp(-event.deltaY / (event.ctrlKey ? 100 : 600)));
  });

  const keys: Record<string, (() => void) | undefined> = {
    ArrowLeft: () => drag(KEY_PIXELS, 0),
    ArrowRight: () => drag(-KEY_PIXELS, 0),
    ArrowUp: () => drag(0, KEY_PIXELS),
    ArrowDown: () => drag(0, -KEY_PIXELS),
    '+': () => zoom(1.25),
    '=': () => zoom(1.25),
    '-': () => zoom(0.8),
  };
  element.addEventListener('keydown', (event) => {
    if (!event.ctrlKey && !event.metaKey && !event.altKey) keys[event.key]?.();
  });
}
