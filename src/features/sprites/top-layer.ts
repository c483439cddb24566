// No z-index reaches over a modal dialog, but a popover that opens after it does.
import type { PageAccess } from '../../contract/feature.js';

/** This undoes the browser's own styles for a popover. As an animation, it leaves the canvas's alone. */
const PLAIN = { backgroundColor: 'transparent', borderWidth: 0, padding: 0, margin: 0 };

export interface TopLayer {
  /** Puts the canvas over whatever is open now. */
  enter(): void;
  leave(): void;
}

/** Gives nothing unless the field has the whole page. */
export function topLayerOf(page: PageAccess | undefined): TopLayer | undefined {
  if (!page?.canvas.showPopover || !page.target.matches('html, body')) return undefined;
  const { canvas } = page;
  let plainStyles: Animation | undefined;

  function leave(): void {
    canvas.popover = null;
    plainStyles?.cancel();
  }

  function enter(): void {
    leave();
    if (!canvas.isConnected) return;
    canvas.popover = 'manual';
    canvas.showPopover();
    plainStyles = canvas.animate([PLAIN, PLAIN], { fill: 'forwards' });
  }

  return { enter, leave };
}
