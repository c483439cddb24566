// Reads the outlines to which an element cuts its content.
import { cornersOf, inset, lengthOf, paddingBoxOf, partOf, partsOf } from './geometry.js';
import type { Placement, Point } from './geometry.js';

/** A polygon in the viewport. */
export type Clip = Point[];

/** In CSS pixels. It stands in for no limit. */
const FAR = 100_000;
/** Clockwise, from the angle 0. */
const CORNERS = [
  { name: 'bottom-right', across: 1, down: 1 },
  { name: 'bottom-left', across: 0, down: 1 },
  { name: 'top-left', across: 0, down: 0 },
  { name: 'top-right', across: 1, down: 0 },
];
const ARC_STEPS = 8;

/** A box whose sides have crossed holds nothing. */
const outlineOf = (place: Placement): Clip =>
  cornersOf({ ...place, width: Math.max(place.width, 0), height: Math.max(place.height, 0) });

function overflowClip(box: Placement, style: CSSStyleDeclaration): Clip | undefined {
  if (style.overflow === 'visible' || style.display === 'inline') return undefined;
  const across = style.overflowX === 'visible' ? -FAR : 0;
  const down = style.overflowY === 'visible' ? -FAR : 0;
  const open = { top: down, right: across, bottom: down, left: across };
  return outlineOf(inset(paddingBoxOf(box, style), open));
}

/** The old `clip: rect(…)`, which many labels for screen readers still use. */
function rectClip(box: Placement, style: CSSStyleDeclaration): Clip | undefined {
  const values = /^rect\((.*)\)$/.exec(style.getPropertyValue('clip'))?.[1];
  if (!values || !/absolute|fixed/.test(style.position)) return undefined;
  const whole = [0, box.width, box.height, 0];
  const [top, right, bottom, left] = partsOf(values).map((value, side) =>
    value === 'auto' ? whole[side] : lengthOf(value),
  );
  return outlineOf(partOf(box, [left, top, right - left, bottom - top]));
}

/** Of the shapes of `clip-path`, it knows those that have straight sides. */
function pathClip(box: Placement, { clipPath }: CSSStyleDeclaration): Clip | undefined {
  const [, shape, values = ''] = /^(inset|polygon)\((.*)\)/.exec(clipPath) ?? [];
  const { matrix, width, height } = box;
  const lengths = partsOf(values.replace(/round.*|evenodd|nonzero/g, ''));
  if (shape === 'inset') {
    const [top, right = top, bottom = top, left = right] = lengths;
    const sides = {
      top: lengthOf(top, height),
      right: lengthOf(right, width),
      bottom: lengthOf(bottom, height),
      left: lengthOf(left, width),
    };
    return outlineOf(inset(box, sides));
  }
  if (shape !== 'polygon') return undefined;
  return Array.from({ length: lengths.length / 2 }, (_, at) =>
    matrix.transformPoint({
      x: lengthOf(lengths[2 * at], width),
      y: lengthOf(lengths[2 * at + 1], height),
    }),
  );
}

export const clipsOf = (box: Placement, style: CSSStyleDeclaration): Clip[] =>
  [overflowClip, rectClip, pathClip]
    .map((read) => read(box, style))
    .filter((clip) => clip !== undefined);

/** A picture's box, with the corners that `border-radius` gives it. */
export function roundedOutlineOf(box: Placement, style: CSSStyleDeclaration): Clip {
  const { matrix, width, height } = box;
  return CORNERS.flatMap(({ name, across, down }, quarter) => {
    const [first, second = first] = partsOf(style.getPropertyValue(`border-${name}-radius`));
    const [wide, tall] = [lengthOf(first, width), lengthOf(second, height)];
    const shrink = Math.min(width / 2 / wide, height / 2 / tall, 1);
    return Array.from({ length: ARC_STEPS + 1 }, (_, step) => {
      const angle = (Math.PI / 2) * (quarter + step / ARC_STEPS);
      return matrix.transformPoint({
        x: across * width + shrink * wide * (1 - 2 * across + Math.cos(angle)),
        y: down * height + shrink * tall * (1 - 2 * down + Math.sin(angle)),
      });
    });
  });
}
