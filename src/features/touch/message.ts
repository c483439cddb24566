import type { Point } from '../../contract/options.js';

/**
 * What the controller tells the state: where the visitor's `pointer` is, where `setPointer` has put
 * its `standIn`, or where a `ripple` starts. Places are CSS pixels from the canvas's top left.
 */
export type Message = [kind: 'pointer' | 'standIn', at: Point | null] | [kind: 'ripple', at: Point];
