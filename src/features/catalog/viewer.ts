import { motionTraits } from '../../contract/options.js';
import { FOCAL_LENGTH, guardedBox, lensOf, motionOf } from '../../contract/sky.js';
import type { Frame, Lens } from '../../contract/sky.js';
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

/** A viewer whose lens spans the canvas exactly, with the canvas's size in CSS pixels. */
export interface Sight extends Viewer {
  width: number;
  height: number;
}

/** Whether the frame's motion goes through a world, in which stars can have places of their own. */
export const hasWorld = ({ layout }: Frame): boolean => Boolean(motionTraits[layout.motion].world);

/** The camera of the motion, which the invented stars are seen through too. */
export function viewerOf(frame: Frame): Viewer {
  const { view, layout, options } = frame;
  const lens = lensOf(frame);
  // A host's view may be scaled.
  const size = Math.hypot(...lens.axes.slice(0, 3));
  const axes = lens.axes.map((part) => part / size);
  const [, , , guardedHeight] = guardedBox(view);
  const focal = guardedHeight / 2 / lens.scale[1];
  const zoom = focal / FOCAL_LENGTH / Math.sqrt(view.width * view.skyHeight);
  const eye = motionOf(layout).world?.(frame).eye ?? [0, 0, 0];
  const position = eye.map((ranges) => ranges * layout.range);
  const { zenith } = options;
  const up = zenith === 'none' ? [0, 0, 0] : directionOf({ ra: zenith[0], dec: zenith[1] });
  return { ...lens, axes, position, exposure: EXPOSURE * zoom ** ZOOM_GAIN, up };
}

export function sightOf(frame: Frame): Sight {
  const { view, look } = frame;
  const viewer = viewerOf(frame);
  const [, , guardedWidth, guardedHeight] = guardedBox(view);
  const [scaleX, scaleY] = viewer.scale;
  return {
    ...viewer,
    scale: [(scaleX * view.width) / guardedWidth, (scaleY * view.height) / guardedHeight],
    exposure: viewer.exposure * look.brightness,
    width: view.width / view.pixelRatio,
    height: view.height / view.pixelRatio,
  };
}
