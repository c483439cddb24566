// A browser gives only the upright rectangle around a box. This finds the box itself, however it is turned.
import type { Box } from '../../../../contract/sky.js';
import { pathTo } from '../../../shared/flat-tree.js';

export interface Point {
  x: number;
  y: number;
}

/** A box as it is laid out, and the matrix from its own top left to the viewport. */
export interface Placement {
  matrix: DOMMatrix;
  width: number;
  height: number;
}

export interface Sides {
  top: number;
  right: number;
  bottom: number;
  left: number;
}

/** Near 45°, boxes of very different shapes have nearly the same rectangle around them. */
const LEAST_CERTAINTY = 0.2;

/** A computed length, such as `4px`, `50%` or `calc(100% - 4px)`. A keyword gives 0. */
export function lengthOf(css: string, whole = 0): number {
  let sum = 0;
  for (const [, number, unit] of css
    .replace('- ', '-')
    .matchAll(/(-?[\d.]+(?:e[-+]?\d+)?)(px|%)/g)) {
    sum += Number(number) * (unit === '%' ? whole / 100 : 1);
  }
  return sum;
}

/** Splits a computed value at the spaces and commas that are outside `calc()`. */
export const partsOf = (css: string): string[] => css.match(/calc\([^)]*\)|[^\s,]+/g) ?? [];

function rotationOf(css: string): string {
  const parts = partsOf(css);
  const angle = parts.pop();
  return parts.length === 3 ? `rotate3d(${parts},${angle})` : `rotate${parts.join()}(${angle})`;
}

/** An element's own `zoom`, `rotate`, `scale` and `transform`. */
export function transformOf(style: CSSStyleDeclaration, isPicture = false): DOMMatrix {
  const { display, rotate, scale, transform, zoom } = style;
  const matrix = new DOMMatrix().scale(Number(zoom) || 1);
  if (display === 'contents' || (display === 'inline' && !isPicture)) return matrix;
  const isSet = (value: string): boolean => Boolean(value) && value !== 'none';
  if (isSet(rotate)) matrix.multiplySelf(new DOMMatrix(rotationOf(rotate)));
  if (isSet(scale)) matrix.multiplySelf(new DOMMatrix(`scale(${partsOf(scale).slice(0, 2)})`));
  if (isSet(transform)) matrix.multiplySelf(new DOMMatrix(transform));
  return matrix;
}

/** Adds a transform to those around it. What it shifts is dropped, since the browser's rectangles have that. */
export function addTurn(outer: DOMMatrix, { a, b, c, d }: DOMMatrix): DOMMatrix {
  return outer.multiply(new DOMMatrix([a, b, c, d, 0, 0]));
}

/** Finds the box that, once turned, has this rectangle around it. `likelyHeight` settles a doubt. */
export function placeIn(rect: DOMRect, turn: DOMMatrix, likelyHeight: number): Placement {
  const [a, b, c, d] = [turn.a, turn.b, turn.c, turn.d].map(Math.abs);
  const determinant = a * d - b * c;
  const isCertain = Math.abs(determinant) > LEAST_CERTAINTY * (a * d + b * c);
  const height = isCertain ? (a * rect.height - b * rect.width) / determinant : likelyHeight;
  const width = (rect.width + rect.height - (c + d) * height) / (a + b);
  const matrix = new DOMMatrix()
    .translate(rect.x + rect.width / 2, rect.y + rect.height / 2)
    .multiply(turn)
    .translate(-width / 2, -height / 2);
  return { matrix, width, height };
}

export function placeElement(element: Element, turn: DOMMatrix): Placement {
  const height = (element as Partial<HTMLElement>).offsetHeight ?? element.clientHeight;
  return placeIn(element.getBoundingClientRect(), turn, height);
}

/** The matrix from the viewport to a canvas's own CSS pixels. */
export function fromViewportTo(canvas: Element): DOMMatrix {
  const turn = pathTo(canvas).reduce(
    (outer, element) => addTurn(outer, transformOf(getComputedStyle(element), element === canvas)),
    new DOMMatrix(),
  );
  return placeElement(canvas, turn).matrix.inverse();
}

/** The upright box around an element, in a canvas's own CSS pixels. */
export function boxOnCanvas(element: Element, canvas: Element): Box {
  const { x, y, width, height } = element.getBoundingClientRect();
  return boundsOf(cornersOf({ matrix: fromViewportTo(canvas).translate(x, y), width, height }));
}

/** Such as the sides of `padding-*` or of `border-*-width`. */
export function sidesOf(style: CSSStyleDeclaration, pattern: string): Sides {
  const lengthAt = (side: string): number =>
    lengthOf(style.getPropertyValue(pattern.replace('*', side)));
  return {
    top: lengthAt('top'),
    right: lengthAt('right'),
    bottom: lengthAt('bottom'),
    left: lengthAt('left'),
  };
}

export const partOf = ({ matrix }: Placement, [x, y, width, height]: Box): Placement => ({
  matrix: matrix.translate(x, y),
  width,
  height,
});

export const inset = (place: Placement, { top, right, bottom, left }: Sides): Placement =>
  partOf(place, [left, top, place.width - left - right, place.height - top - bottom]);

export const paddingBoxOf = (borderBox: Placement, style: CSSStyleDeclaration): Placement =>
  inset(borderBox, sidesOf(style, 'border-*-width'));

export const contentBoxOf = (borderBox: Placement, style: CSSStyleDeclaration): Placement =>
  inset(paddingBoxOf(borderBox, style), sidesOf(style, 'padding-*'));

export function cornersOf({ matrix, width, height }: Placement, margin = 0): Point[] {
  const corners = [
    { x: -margin, y: -margin },
    { x: width + margin, y: -margin },
    { x: width + margin, y: height + margin },
    { x: -margin, y: height + margin },
  ];
  return corners.map((corner) => matrix.transformPoint(corner));
}

export function boundsOf(points: Point[]): Box {
  const xs = points.map(({ x }) => x);
  const ys = points.map(({ y }) => y);
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  return [left, top, Math.max(...xs) - left, Math.max(...ys) - top];
}

/** The upright box around one box, in the units of another. */
export function boxWithin(outer: Placement, inner: Placement): Box {
  const matrix = outer.matrix.inverse().multiply(inner.matrix);
  return boundsOf(cornersOf({ ...inner, matrix }));
}

/** Its width or its height is negative if the boxes have nothing in common. */
export function overlapOf(boxes: Box[]): Box {
  const left = Math.max(...boxes.map(([x]) => x));
  const top = Math.max(...boxes.map(([, y]) => y));
  const right = Math.min(...boxes.map(([x, , width]) => x + width));
  const bottom = Math.min(...boxes.map(([, y, , height]) => y + height));
  return [left, top, right - left, bottom - top];
}
