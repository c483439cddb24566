import { quote } from '../../options/suggest.js';
import type { Motion } from '../../options/table.js';
import type { Eye } from '../../sky/frame.js';
import { cameraKindOf } from '../../sky/lens.js';

/** A host's matrices, or the CSS pixels that its 2D camera has moved to the right and down. */
export type Camera = Eye | { offset: ArrayLike<number> };

/** Throws unless the motion can follow this camera. Gives a plain copy, since hosts reuse arrays. */
export function readCamera(camera: Camera | null, motion: Motion): Camera | null {
  if (camera === null) return null;
  const followed = cameraKindOf(motion);
  if (!followed) throw new TypeError(`motion "${motion}" takes no camera.`);
  function numbers(name: string, length: number): number[] {
    const given = (camera as unknown as Record<string, number[]>)?.[name];
    const list = given?.length === length && Array.from(given);
    if (list && list.every(Number.isFinite)) return list;
    throw new TypeError(
      `Under motion "${motion}", camera.${name} must be ${length} finite numbers; got ${quote(list || given)}.`,
    );
  }
  if (followed === 'offset') return { offset: numbers('offset', 2) };

  const [view, projection] = [numbers('view', 16), numbers('projection', 16)];
  // The sky expects a right-handed camera that faces along -z, so any flipped axis is flipped back.
  const signs = [projection[0], projection[5], -projection[11], view[15]].map(Math.sign);
  if (signs.includes(0)) throw new RangeError('camera must be a perspective one.');
  return {
    view: view.map((part, at) => part * signs[at % 4]),
    projection: projection.map((part, at) => part * signs[at >> 2]),
  };
}
