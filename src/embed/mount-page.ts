import { insertLayer } from './layer.js';
import { borrowStyles, onAbort, setStyles } from './styles.js';

/** With any of these on the body, a fixed canvas inside it would scroll away. */
const TRAPS = 'transform translate scale rotate filter backdrop-filter perspective'.split(' ');

const trapsFixed = (style: CSSStyleDeclaration): boolean =>
  /paint|layout|strict|content/.test(style.contain) ||
  TRAPS.some((name) => style.willChange.includes(name)) ||
  TRAPS.some((name) => (style.getPropertyValue(name) || 'none') !== 'none');

/** A body's background is painted under everything, unless it is contained or the root has one. */
function passesBackgroundOn(body: HTMLElement): boolean {
  const { backgroundColor, backgroundImage } = getComputedStyle(body.ownerDocument.documentElement);
  const rootIsBare = backgroundColor === 'rgba(0, 0, 0, 0)' && backgroundImage === 'none';
  return rootIsBare && getComputedStyle(body).contain === 'none';
}

/** Keeps the canvas fixed over the viewport, in whichever body the document has now. */
export function mountOnPage(
  layer: ShadowRoot,
  canvas: HTMLCanvasElement,
  signal: AbortSignal,
): void {
  const document = canvas.ownerDocument;
  const root = document.documentElement;
  let undo: (() => void) | undefined;

  function place(): void {
    const { body } = document;
    undo?.();
    undo = undefined;
    if (!body) return;
    changes.observe(body, { childList: true });
    if (trapsFixed(getComputedStyle(body))) {
      root.append(layer.host);
      if (passesBackgroundOn(body)) return;
      undo = borrowStyles(body, { 'background-color': '#0000', 'background-image': 'none' });
    } else {
      insertLayer(layer, body);
      // This keeps the canvas over any background that the body has or gets. As an animation,
      // it leaves no attribute for a framework to trip over or wipe.
      const isolation = body.animate({ isolation: 'isolate' }, { fill: 'forwards' });
      isolation.persist();
      undo = () => isolation.cancel();
    }
  }

  // The large viewport's height does not change when a phone's toolbar slides away.
  setStyles(canvas, { position: 'fixed', height: '100lvh' });
  // It runs before the next paint, so a swap of the body never shows.
  const changes = new MutationObserver(() => {
    if (!layer.isConnected) place();
  });
  changes.observe(root, { childList: true });
  place();
  onAbort(signal, () => {
    changes.disconnect();
    undo?.();
  });
}
