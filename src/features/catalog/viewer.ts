import type { Frame } from '../../sky/frame.js';
import { guardedBox } from '../../sky/geometry.js';
import { motionOf } from '../../sky/kinds.js';
import { FOCAL_LENGTH, lensOf } from '../../sky/lens.js';
import type { Lens } from '../../sky/lens.js';
import { directionOf } from './astronomy.js';

/** The light of a star of magnitude 0 at `zoom` 1, in smallest sprites. */
const EXPOSURE = 180;
/** Light grows as this power of the zoom, which keeps about as many stars on screen. */
const ZOOM_GAIN = 1.5;

/** All that decides where a star is drawn, and how bright. It can be posted from a worker. */
export interface Viewer extends Lens {
  /** In world units. */
  position: number[];
  /** Turns a flux into light, before `brightness`. */
  exposure: number;
  /** The direction of the zenith, or zeros if there is no horizon. */
  up: number[];
}

/** The camera of `free`, which the invented stars are seen through too. */
export function viewerOf(frame: Frame): Viewer {
  const { view, layout, options } = frame;
  const lens = lensOf(frame);
  // A host's view may be scaled.
  const size = Math.hypot(...lens.axes.slice(0, 3));
  const axes = lens.axes.map((part) => part / size);
  const focal = guardedBox(view)[3] / 2 / lens.scale[1];
  const zoom = focal / FOCAL_LENGTH / Math.sqrt(view.width * view.skyHeight);
  const eye = motionOf(layout).world?.(frame).eye ?? [0, 0, 0];
  const position = eye.map((ranges) => ranges * layout.range);
  const [ra, dec] = options.zenith as readonly number[];
  const up = options.zenith === 'none' ? [0, 0, 0] : directionOf({ ra, dec });
  return { ...lens, axes, position, exposure: EXPOSURE * zoom ** ZOOM_GAIN, up };
}
