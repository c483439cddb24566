import { createLayer } from './layer.js';
import { mountInside } from './mount-inside.js';
import { mountOnPage } from './mount-page.js';
import { borrowStyles, onAbort, setStyles } from './styles.js';
import type { Styles } from './styles.js';

export type Target = Element | string | undefined;

export interface Mount {
  canvas: HTMLCanvasElement;
  /** Whether the library made the canvas. */
  owned: boolean;
  /** Gives a shadow root that inherits the target's styles. */
  layer(): ShadowRoot;
  /** Sets the canvas's own look. An empty value takes a property back. */
  restyle(styles: Styles, front: boolean): void;
}

const occupied = new WeakSet<Element>();

function addCanvas(target: HTMLElement, signal: AbortSignal): Mount {
  const layer = createLayer(target.ownerDocument, signal);
  const canvas = layer.appendChild(target.ownerDocument.createElement('canvas'));
  canvas.setAttribute('aria-hidden', 'true');
  canvas.setAttribute('part', 'canvas');
  canvas.style.cssText =
    'position:absolute;top:0;left:0;width:100%;height:100%;pointer-events:none;' +
    '-webkit-print-color-adjust:exact;print-color-adjust:exact';
  if (target.matches('html,body')) {
    mountOnPage(layer, canvas, signal);
  } else {
    setStyles(canvas, { 'border-radius': 'inherit', overflow: 'clip' });
    mountInside(target, layer, canvas, signal);
  }
  return {
    canvas,
    owned: true,
    layer: () => layer,
    restyle: (styles, front) =>
      setStyles(canvas, { ...styles, 'z-index': front ? '2147483647' : '-1' }),
  };
}

function adoptCanvas(canvas: HTMLCanvasElement, signal: AbortSignal): Mount {
  if (occupied.has(canvas)) {
    throw new TypeError('target is a canvas that already has a starfield; destroy that one first.');
  }
  occupied.add(canvas);
  // Where CSS gives no size, a canvas takes its buffer's, and would grow on every resize.
  const { width, height } = canvas;
  const pinned: Styles = { contain: 'size', 'contain-intrinsic-size': `${width}px ${height}px` };
  const hasOwnRatio = /^\d/.test(getComputedStyle(canvas).aspectRatio);
  if (!hasOwnRatio) pinned['aspect-ratio'] = `${width}/${height}`;
  let giveBack: (() => void) | undefined;
  const unlabelled = !canvas.matches('[role],[aria-label],[aria-labelledby],[aria-hidden]');
  if (unlabelled) canvas.setAttribute('aria-hidden', 'true');
  const added = ['width', 'height'].filter((name) => !canvas.hasAttribute(name));
  if (unlabelled) added.push('aria-hidden');
  onAbort(signal, () => {
    occupied.delete(canvas);
    giveBack?.();
    for (const name of added) canvas.removeAttribute(name);
  });
  const layer = createLayer(canvas.ownerDocument, signal);
  return {
    canvas,
    owned: false,
    layer() {
      canvas.append(layer.host);
      return layer;
    },
    restyle(styles, front) {
      giveBack?.();
      giveBack = borrowStyles(canvas, {
        ...pinned,
        ...styles,
        'pointer-events': front ? 'none' : '',
      });
    },
  };
}

/** Puts a canvas in its place. Aborting the signal leaves the page as it was found. */
export function mount(target: HTMLElement, signal: AbortSignal): Mount {
  return target.localName === 'canvas'
    ? adoptCanvas(target as HTMLCanvasElement, signal)
    : addCanvas(target, signal);
}
