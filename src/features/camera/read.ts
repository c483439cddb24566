import { motionTraits, quote } from '../../contract/options.js';
import { cameraKindOf } from '../../contract/sky.js';
import type { Eye } from '../../contract/sky.js';

/** A host's matrices, or the CSS pixels that its 2D camera has moved to the right and down. */
export type Camera = Eye | { offset: ArrayLike<number> };

type Members = Partial<Record<'offset' | 'view' | 'projection', ArrayLike<number>>>;

const SHAPES = { offset: '{ offset }', view: '{ view, projection }' };

/** Throws if the camera is plainly of the kind that other motions take. */
function refuseOtherKind(camera: Members, motion: string, wanted: 'offset' | 'view'): void {
  const other = wanted === 'view' ? 'offset' : 'view';
  if (camera?.[wanted] || !camera?.[other]) return;
  const takers = Object.entries(motionTraits)
    .filter(([, traits]) => traits.camera === other && !traits.internal)
    .map(([name]) => `"${name}"`);
  const elsewhere = takers.join(' or ') || `"free", from 'starfield-gl/space'`;
  throw new TypeError(
    `Under motion "${motion}", the camera must be ${SHAPES[wanted]}. One with ${SHAPES[other]} needs motion ${elsewhere}.`,
  );
}

/** Throws unless the motion can follow this camera. Gives a plain copy, since hosts reuse arrays. */
export function readCamera(camera: Camera | null, motion: string): Camera | null {
  if (camera === null) return null;
  const followed = cameraKindOf(motion);
  if (!followed) throw new TypeError(`motion "${motion}" takes no camera.`);
  refuseOtherKind(camera, motion, followed);

  function numbers(name: keyof Members, length: number): number[] {
    const given = (camera as Members | undefined)?.[name];
    const list = given?.length === length ? Array.from(given) : undefined;
    if (list?.every(Number.isFinite)) return list;
    throw new TypeError(
      `Under motion "${motion}", camera.${name} must be ${length} finite numbers; got ${quote(list ?? given)}.`,
    );
  }
  if (followed === 'offset') return { offset: numbers('offset', 2) };

  const view = numbers('view', 16);
  const projection = numbers('projection', 16);
  // The sky expects a right-handed camera that faces along -z, so any flipped axis is flipped back.
  const signs = [projection[0], projection[5], -projection[11], view[15]].map(Math.sign);
  if (signs.includes(0)) throw new RangeError('camera must be a perspective one.');
  return {
    view: view.map((part, at) => part * signs[at % 4]),
    projection: projection.map((part, at) => part * signs[Math.floor(at / 4)]),
  };
}
