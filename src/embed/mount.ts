import { quote } from '../options/suggest.js';
import { mountInside } from './mount-inside.js';
import { borrowStyles, onAbort, setStyles } from './styles.js';

export type Target = Element | string | undefined;

export interface Mount {
  canvas: HTMLCanvasElement;
  /** Whether the library made the canvas. */
  owned: boolean;
}

const occupied = new WeakSet<Element>();

function findTarget(target: Target): HTMLElement | undefined {
  // `null` is nearly always a failed lookup, so it does not mean the page.
  if (target === undefined || target === 'body') return undefined;
  let found: unknown = target;
  try {
    if (typeof target === 'string') found = document.querySelector(target);
  } catch {
    found = null;
  }
  // By shape, not by class: an element in another frame has other classes.
  if ((found as Node | null)?.nodeType !== Node.ELEMENT_NODE) {
    const allowed = 'an element, or a selector that matches one';
    throw new TypeError(`target must be ${allowed}; got ${quote(target)}.`);
  }
  const element = found as HTMLElement;
  if (element.matches('img,video,iframe,input,textarea,select,svg,svg :not(foreignObject *)')) {
    throw new TypeError(`target must be able to hold a canvas; got <${element.localName}>.`);
  }
  return element === document.body || element === document.documentElement ? undefined : element;
}

function makeCanvas(signal: AbortSignal): HTMLCanvasElement {
  const canvas = document.createElement('canvas');
  canvas.setAttribute('aria-hidden', 'true');
  // `all` shuts out the page's rules for canvases and for children, such as margins and max-width.
  setStyles(canvas, { all: 'initial', position: 'absolute', top: '0', left: '0' });
  setStyles(canvas, { width: '100%', height: '100%', 'z-index': '-1', 'pointer-events': 'none' });
  setStyles(canvas, { visibility: 'inherit' });
  onAbort(signal, () => canvas.remove());
  return canvas;
}

function mountBehindPage(canvas: HTMLCanvasElement, signal: AbortSignal): void {
  const { body, documentElement: root } = document;
  if (!body) {
    addEventListener('DOMContentLoaded', () => mountBehindPage(canvas, signal), { signal });
    return;
  }
  setStyles(canvas, { position: 'fixed' });
  // The large viewport's height does not change when a phone's toolbar slides away.
  setStyles(canvas, { height: '100lvh' });
  body.append(canvas);

  // A body's background is painted under everything, unless the root has one of its own.
  const { backgroundColor, backgroundImage } = getComputedStyle(root);
  const bodyCovers = backgroundColor !== 'rgba(0, 0, 0, 0)' || backgroundImage !== 'none';
  const style = getComputedStyle(body);
  const trapsFixed =
    /paint|layout|strict|content|transform|filter|perspective/.test(
      style.contain + style.willChange,
    ) ||
    ['transform', 'translate', 'scale', 'rotate', 'filter', 'backdrop-filter', 'perspective'].some(
      (name) => !['', 'none'].includes(style.getPropertyValue(name)),
    );
  if (trapsFixed) {
    // In such a body a fixed canvas would scroll away, so it goes beside the body.
    root.append(canvas);
    if (!bodyCovers && style.contain === 'none') return;
    onAbort(
      signal,
      borrowStyles(body, { 'background-color': '#0000', 'background-image': 'none' }),
    );
  } else if (bodyCovers) {
    onAbort(signal, borrowStyles(body, { isolation: 'isolate' }));
  }
}

function adoptCanvas(canvas: HTMLCanvasElement, signal: AbortSignal): void {
  if (occupied.has(canvas)) {
    throw new TypeError('target is a canvas that already has a starfield; destroy that one first.');
  }
  occupied.add(canvas);
  // Where CSS gives no size, a canvas takes its buffer's, and would grow on every resize.
  const { width, height } = canvas;
  const pinned = { contain: 'size', 'contain-intrinsic-size': `${width}px ${height}px` };
  const ownRatio = /^\d/.test(getComputedStyle(canvas).aspectRatio);
  const ratio = !ownRatio && { 'aspect-ratio': `${width}/${height}` };
  const restoreStyles = borrowStyles(canvas, { ...pinned, ...ratio });
  const unlabelled = !canvas.matches('[role],[aria-label],[aria-labelledby],[aria-hidden]');
  if (unlabelled) canvas.setAttribute('aria-hidden', 'true');
  const implied = ['width', 'height'].filter((name) => !canvas.hasAttribute(name));
  onAbort(signal, () => {
    occupied.delete(canvas);
    restoreStyles();
    for (const name of unlabelled ? [...implied, 'aria-hidden'] : implied) {
      canvas.removeAttribute(name);
    }
  });
}

/** Puts a canvas in its place. Aborting the signal leaves the page as it was found. */
export function mount(target: Target, signal: AbortSignal): Mount {
  const element = findTarget(target);
  if (element?.localName === 'canvas') {
    adoptCanvas(element as HTMLCanvasElement, signal);
    return { canvas: element as HTMLCanvasElement, owned: false };
  }
  const canvas = makeCanvas(signal);
  if (element) mountInside(element, canvas, signal);
  else mountBehindPage(canvas, signal);
  return { canvas, owned: true };
}
