import { onAbort, windowOf } from '../../contract/page.js';

const ATTRIBUTE = 'data-starry';

/** For each element, the fields whose stars stand in for it. */
const standIns = new WeakMap<Element, Set<object>>();

function mark(element: Element, field: object, stands: boolean): void {
  const fields = standIns.get(element) ?? new Set();
  standIns.set(element, fields);
  if (stands) fields.add(field);
  else fields.delete(field);
  element.toggleAttribute(ATTRIBUTE, fields.size > 0);
}

/**
 * Gives the function that takes the elements that a field's stars now stand in for, and marks them
 * with `data-starry`. In print and in forced colours the element itself must be read, so none is marked.
 */
export function starryMarker(target: Element, signal: AbortSignal): (elements: Element[]) => void {
  const view = windowOf(target);
  const plainMedia = view.matchMedia('print, (forced-colors: active)');
  let marked: Element[] = [];
  let printing = false;

  function show(elements = marked): void {
    const stand = !printing && !plainMedia.matches && !signal.aborted;
    for (const element of new Set([...marked, ...elements])) {
      mark(element, signal, stand && elements.includes(element));
    }
    marked = elements;
  }

  for (const type of ['beforeprint', 'afterprint']) {
    const listener = (): void => {
      printing = type === 'beforeprint';
      show();
    };
    view.addEventListener(type, listener, { signal });
  }
  plainMedia.addEventListener('change', () => show(), { signal });
  onAbort(signal, () => show([]));
  return show;
}
