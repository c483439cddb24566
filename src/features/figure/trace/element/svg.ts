// Turns an inline SVG into an image. An image has none of the page's styles, and sees none of its elements.
import { loadImage } from '../../../shared/pictures.js';
import type { Placement } from './geometry.js';
import type { Tint } from './lettering.js';

/** An element takes these from its parent or, in a symbol, from the `<use>` that shows it. */
const INHERITED =
  'color fill fill-opacity fill-rule clip-rule stroke stroke-width stroke-opacity stroke-linecap stroke-linejoin stroke-dasharray stroke-dashoffset paint-order visibility font-family font-size font-style font-weight letter-spacing text-anchor'.split(
    ' ',
  );
const NOT_INHERITED =
  'opacity clip-path mask-image stop-color stop-opacity vector-effect transform transform-box transform-origin rotate scale translate'.split(
    ' ',
  );
const REFERENCE = /url\(["']?(#[^"')]+)/g;

const withDescendants = (element: Element): Element[] => [
  element,
  ...element.querySelectorAll('*'),
];

/** Copies an element, with the page's styles written into it. `isShownElsewhere` is for a symbol. */
function copyStyled(original: Element, tint: Tint, isShownElsewhere: boolean): SVGElement {
  const copy = original.cloneNode(true) as SVGElement;
  const copies = withDescendants(copy) as SVGElement[];
  for (const [at, element] of withDescendants(original).entries()) {
    const style = getComputedStyle(element);
    const parent = isShownElsewhere && getComputedStyle(element.parentElement ?? element);
    const target = copies[at].style;
    for (const name of INHERITED) {
      const value = style.getPropertyValue(name);
      if (parent && value === parent.getPropertyValue(name)) continue;
      const isCurrent = name !== 'color' && value === style.color;
      target.setProperty(name, isCurrent ? 'currentcolor' : value);
    }
    if (target.color) target.color = tint(style.color);
    if (style.display === 'none' && !element.matches('symbol, defs')) target.display = 'none';
    // The box of the SVG itself has been placed, clipped and faded already.
    if (at === 0 && !isShownElsewhere) continue;
    for (const name of NOT_INHERITED) {
      const value = style.getPropertyValue(name);
      // Some browsers compute no transform from the attribute, which must then be left to work.
      if (value !== 'none') target.setProperty(name, value);
    }
  }
  return copy;
}

const linkOf = (element: Element): string =>
  element.getAttribute('href') ?? element.getAttribute('xlink:href') ?? '';

/** The fragments, such as `#logo`, by which an element and its descendants refer to others. */
const fragmentsIn = (root: Element): string[] =>
  withDescendants(root).flatMap((element) => {
    const values = [...element.attributes].map(({ value }) => value).join(' ');
    const fragments = Array.from(values.matchAll(REFERENCE), ([, fragment]) => fragment);
    return linkOf(element).startsWith('#') ? [linkOf(element), ...fragments] : fragments;
  });

/** Unlike `DOMParser`, this needs no policy under Trusted Types. */
function loadSvgDocument(url: string): Promise<Document> {
  return new Promise((resolve, reject) => {
    const request = new XMLHttpRequest();
    request.open('GET', url);
    request.overrideMimeType('image/svg+xml');
    request.addEventListener('loadend', () => {
      if (request.status === 200 && request.responseXML) resolve(request.responseXML);
      else reject(new Error(`The SVG "${url}" did not load.`));
    });
    request.send();
  });
}

export async function imageOfSvg(
  svg: Element,
  { width, height }: Placement,
  tint: Tint,
  signal: AbortSignal,
): Promise<HTMLImageElement> {
  const copy = copyStyled(svg, tint, false);
  const plainBox = { opacity: 1, margin: 0, padding: 0, border: 0, background: 'none' };
  const unmoved = { transform: 'none', rotate: 'none', scale: 'none', translate: 'none' };
  Object.assign(copy.style, plainBox, unmoved, { width: `${width}px`, height: `${height}px` });
  copy.setAttribute('width', String(width));
  copy.setAttribute('height', String(height));
  const definitions = copy.appendChild(svg.ownerDocument.createElementNS(svg.namespaceURI, 'defs'));

  // A set's iterator also visits what is added on the way.
  const fragments = new Set(fragmentsIn(copy));
  for (const fragment of fragments) {
    const selector = `#${CSS.escape(fragment.slice(1))}`;
    const original = (svg.getRootNode() as Document).querySelector(selector);
    if (!original || copy.querySelector(selector)) continue;
    const added = definitions.appendChild(copyStyled(original, tint, true));
    for (const next of fragmentsIn(added)) fragments.add(next);
  }

  const files = new Set<string>();
  for (const use of copy.querySelectorAll('use')) {
    const [file, id] = linkOf(use).split('#');
    if (file) files.add(file);
    use.setAttribute('href', `#${id}`);
  }
  for (const sheet of await Promise.all([...files].map(loadSvgDocument))) {
    definitions.append(sheet.documentElement);
  }

  const markup = new XMLSerializer().serializeToString(copy);
  return loadImage(`data:image/svg+xml,${encodeURIComponent(markup)}`, signal);
}
