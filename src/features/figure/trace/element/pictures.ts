// Reads an `<img>`, an `<svg>` or a `<canvas>` as its box shows it.
import { loadImage } from '../../../shared/pictures.js';
import { lengthOf, partOf, partsOf } from './geometry.js';
import type { Placement } from './geometry.js';
import type { Tint } from './lettering.js';
import type { Picture } from './piece.js';
import { imageOfSvg } from './svg.js';

/** An SVG keeps its shape even under `object-fit: fill`. */
const SVG_URL = /^data:image\/svg|\.svg($|[?#])/i;

type Size = Pick<Placement, 'width' | 'height'>;

export const isPicture = (element: Element): boolean => element.matches('img, svg, canvas');

/** Where `object-fit` and `object-position` put a picture of this size. */
function fit(
  box: Placement,
  { width, height }: Size,
  style: CSSStyleDeclaration,
  keepsShape = false,
): Placement {
  const contain = Math.min(box.width / width, box.height / height);
  const scales: Record<string, number> = {
    contain,
    cover: Math.max(box.width / width, box.height / height),
    none: 1,
    'scale-down': Math.min(contain, 1),
  };
  const scale = scales[style.objectFit] ?? (keepsShape ? contain : 0);
  if (!scale || !width || !height) return box;
  const [across, down] = partsOf(style.objectPosition);
  const x = lengthOf(across, box.width - scale * width);
  const y = lengthOf(down, box.height - scale * height);
  return partOf(box, [x, y, scale * width, scale * height]);
}

/** Gives nothing for an image that has not loaded, since the page shows none either. */
export function pictureOf(
  element: Element,
  contentBox: Placement,
  tint: Tint,
): { picture: Picture; place: Placement } | undefined {
  const style = getComputedStyle(element);
  if (element.matches('svg')) {
    // Its box tells of a symbol that has come late.
    const { width, height } = (element as SVGSVGElement).getBBox();
    const name = [
      element.innerHTML,
      width,
      height,
      tint(style.color),
      style.fill,
      style.stroke,
    ].join();
    const load: Picture['load'] = (signal) => imageOfSvg(element, contentBox, tint, signal);
    return { picture: { name, load }, place: contentBox };
  }
  if (element.matches('canvas')) {
    const canvas = element as HTMLCanvasElement;
    if (!canvas.width || !canvas.height) return undefined;
    const picture = { name: `${canvas.width} ${canvas.height}`, load: async () => canvas };
    return { picture, place: fit(contentBox, canvas, style) };
  }
  const { currentSrc, complete, naturalWidth, naturalHeight } = element as HTMLImageElement;
  if (!currentSrc || !complete) return undefined;
  const size = { width: naturalWidth, height: naturalHeight };
  return {
    picture: { name: currentSrc, load: (signal) => loadImage(currentSrc, signal) },
    place: fit(contentBox, size, style, SVG_URL.test(currentSrc)),
  };
}
