import { clamp, easeInOut, fract, guardedBox, inWorld, lensOf } from '../../contract/sky.js';
import type { Frame, Lens, Vector } from '../../contract/sky.js';

/** Turns of the arms in a second at `speed` 1. */
export const PATTERN_TURNS = 1 / 120;
/** The disc ends at this radius. */
export const DISC_EDGE = 1.2;

/** The camera in the galaxy's own space, which turns with the arms. The disc lies in y = 0. */
export interface Viewpoint extends Lens {
  eye: Vector;
  /** In buffer pixels. */
  focal: number;
  /** How far the arms have turned in the world, from 0 to 1. */
  turned: number;
  /** The share of the galaxy's stars that are near ones: 0 from afar, and 1 close above the disc. */
  near: number;
  /** It goes from 0 to 1 as the eye sinks into the disc. */
  inside: number;
  /** 0 while every ray crosses the disc steeply, and 1 once its thickness shows. */
  grazing: number;
}

/** A smooth step from 0 at `from` to 1 at `to`. */
function ramp(from: number, to: number, value: number): number {
  return easeInOut(clamp((value - from) / (to - from)));
}

/** A camera's axes, seen from a galaxy that has made this many turns about y. */
function turnAxes(axes: Vector, turns: number): number[] {
  const cos = Math.cos(2 * Math.PI * turns);
  const sin = Math.sin(2 * Math.PI * turns);
  const rotation = [cos, 0, -sin, 0, 1, 0, sin, 0, cos];
  return [0, 3, 6].flatMap((column) => inWorld(rotation, axes.slice(column)));
}

/** Where a host has put its camera, or else `distance` back from `pivot`. */
function eyeOf({ eye, look }: Frame, axes: Vector): Vector {
  if (eye) return inWorld(axes, [-eye.view[12], -eye.view[13], -eye.view[14]]);
  const [x, y, z] = inWorld(axes, [0, 0, look.distance]);
  return [x + look.pivot[0], y, z - look.pivot[1]];
}

export function viewpointOf(frame: Frame): Viewpoint {
  const lens = lensOf(frame);
  // In a loop the arms stand still, and the stars go on passing through them.
  const turned = frame.layout.loop ? 0 : fract(frame.travel * PATTERN_TURNS);
  const axes = turnAxes(lens.axes, turned);
  const eye = eyeOf(frame, axes);
  const [x, y, z] = eye;
  // Roughly how far off the nearest stars in view are. It depends on the eye alone, so that a
  // host's camera gets the same sky.
  const radius = Math.hypot(x, z);
  const away = Math.hypot(1.6 * y, Math.max(radius - 0.9, 0));
  const near = ramp(1.1, 0.5, away);
  return {
    ...lens,
    axes,
    eye,
    focal: guardedBox(frame.view)[3] / 2 / lens.scale[1],
    turned,
    near,
    inside: ramp(0.16, 0.015, away),
    grazing: Math.max(ramp(0.2, 0.1, Math.abs(y) / (radius + DISC_EDGE)), near),
  };
}
