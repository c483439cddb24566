// Where a free camera is and how it is moving. All of it is in doubles, and the shader is given
// only what is relative to the eye, so the sky is as steady far from the origin as near it.
import {
  axesOf,
  inWorld,
  lensOf,
  POINTER_REACH,
  seenBy,
  TRAIL_SECONDS,
} from '../../contract/sky.js';
import type { Eye, Frame, Lens, Vector } from '../../contract/sky.js';
import { edgesOf } from '../shared/cell-list.js';

/** At speed 1. */
export const RANGES_A_SECOND = 0.1;
/** In ranges. It keeps a cut from one place to another from smearing the whole sky. */
const LONGEST_SMEAR = 0.3;

interface Placement extends Lens {
  /** In ranges. */
  eye: Vector;
  /** A star's streak, as seen by the camera, is `seenBy(smearAxes, star - eye) + smearShift`. */
  smearAxes: number[];
  smearShift: number[];
}

export interface Viewpoint extends Placement {
  solidAngle: number;
}

const sum = (a: Vector, b: Vector, scale = 1): number[] =>
  a.map((part, at) => part + scale * b[at]);
const scaled = (a: Vector, scale: number): number[] => a.map((part) => part * scale);

function solidAngle({ view }: Frame, whole: Lens): number {
  const [left, right, bottom, top] = edgesOf(whole, [view.width, view.height], 0);
  const toCorner = (x: number, y: number): number => Math.atan((x * y) / Math.hypot(1, x, y));
  return (
    toCorner(right, top) - toCorner(left, top) - toCorner(right, bottom) + toCorner(left, bottom)
  );
}

function hostsViewpoint(
  { layout, cameraRates }: Frame,
  { view }: Eye,
  lens: Lens,
  exposure: number,
): Placement {
  const size = Math.hypot(...lens.axes.slice(0, 3));
  const axes = scaled(lens.axes, 1 / size);
  const moved = [view[12] / size, view[13] / size, view[14] / size];
  // The second round takes up any rounding in the host's rotation, which is large from far away.
  let eye = [0, 0, 0];
  for (let round = 0; round < 2; round++) {
    eye = sum(eye, inWorld(axes, sum(seenBy(axes, eye), moved)), -1);
  }

  const earlier = (at: number): number =>
    cameraRates?.length === 16 ? (-exposure * cameraRates[at]) / size : 0;
  const smearAxes = [0, 4, 8, 1, 5, 9, 2, 6, 10].map(earlier);
  const smearShift = sum(seenBy(smearAxes, eye), [12, 13, 14].map(earlier));
  const [inRanges, smear] = [eye, smearShift].map((units) => scaled(units, 1 / layout.range));
  return { ...lens, axes, eye: inRanges, smearAxes, smearShift: smear };
}

function ownViewpoint(frame: Frame, lens: Lens, whole: Lens, exposure: number): Placement {
  const { layout, look, drifted, scrolled, pointer, cameraRates } = frame;
  const lean = POINTER_REACH * look.pointer;
  const sunk = (2 * scrolled * whole.scale[1]) / layout.depth;
  const angles = [look.yaw, look.pitch, look.roll];
  const [yaw, pitch, roll] =
    cameraRates?.length === 3 ? sum(angles, cameraRates, -exposure) : angles;
  // Scrolling moves along the world's own vertical, or turning would swing the eye about.
  const eye = sum(sum(drifted, [0, -sunk, 0]), inWorld(lens.axes, [...pointer, 0]), lean);
  return {
    ...lens,
    eye,
    smearAxes: sum(axesOf({ yaw, pitch, roll }), lens.axes, -1),
    smearShift: [0, 0, -exposure * look.speed * RANGES_A_SECOND],
  };
}

let last: { frame: Frame; viewpoint: Viewpoint } | undefined;

/** Both passes ask for it several times a frame, so the last answer is kept. */
export function viewpointOf(frame: Frame): Viewpoint {
  if (last?.frame === frame) return last.viewpoint;
  const lens = lensOf(frame);
  const exposure = frame.look.trail * TRAIL_SECONDS;
  // The whole view's lens, even when a tile of it is being drawn.
  const { tile, ...view } = frame.view;
  const whole = tile ? lensOf({ ...frame, view }) : lens;
  const placement = frame.eye
    ? hostsViewpoint(frame, frame.eye, lens, exposure)
    : ownViewpoint(frame, lens, whole, exposure);
  const { smearShift } = placement;
  const kept = Math.min(LONGEST_SMEAR / Math.hypot(...smearShift), 1);
  const viewpoint = {
    ...placement,
    smearShift: scaled(smearShift, kept),
    solidAngle: solidAngle(frame, whole),
  };
  last = { frame, viewpoint };
  return viewpoint;
}
