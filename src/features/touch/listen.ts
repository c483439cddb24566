import type { Point } from '../../contract/options.js';
import { windowOf } from '../../contract/page.js';
import { samePlace } from './pull.js';

type Position = Pick<Touch, 'clientX' | 'clientY'>;

/**
 * Reports the pointer's place on the canvas, or null while it is elsewhere, and each press there.
 * It listens passively on the window, so it works under any content and takes nothing from the page.
 */
export function listenToPointer(
  canvas: HTMLCanvasElement,
  onMove: (at: Point | null) => void,
  onPress: (at: Point) => void,
  signal: AbortSignal,
): void {
  let position: Position | undefined;
  let at: Point | null = null;

  function move(next?: Position): void {
    const last = at;
    position = next;
    at = null;
    if (next) {
      // By fractions of the box, so that a CSS scale or zoom makes no difference.
      const box = canvas.getBoundingClientRect();
      const x = (next.clientX - box.left) / box.width;
      const y = (next.clientY - box.top) / box.height;
      if (x >= 0 && x <= 1 && y >= 0 && y <= 1) {
        at = [x * canvas.clientWidth, y * canvas.clientHeight];
      }
    }
    if (!samePlace(at, last)) onMove(at);
  }

  function moveOrPress(event: PointerEvent): void {
    move(event);
    // A finger presses when it lifts, because one that goes on to scroll is cancelled before that.
    const pressing = event.pointerType === 'touch' ? 'pointerup' : 'pointerdown';
    if (at && event.type === pressing && !event.button) onPress(at);
  }

  function on<Type extends keyof WindowEventMap>(
    types: Type[],
    listener: (event: WindowEventMap[Type]) => void,
  ): void {
    for (const type of types) {
      windowOf(canvas).addEventListener(type, listener, { capture: true, passive: true, signal });
    }
  }

  on(['pointermove', 'pointerdown', 'pointerup'], moveOrPress);
  on(['pointerout'], ({ relatedTarget }) => {
    // No event comes from inside a frame, so to enter one is to leave.
    if (!relatedTarget || (relatedTarget as Element).localName === 'iframe') move();
  });
  // Once a finger scrolls the page, only touch events say where it is.
  on(['touchmove', 'touchend', 'touchcancel'], ({ touches }) => move(touches[0]));
  on(['scroll'], () => move(position));
}
