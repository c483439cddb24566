import { startEngine } from '../engine/engine.js';
import type { Options } from '../options/table.js';
import { createField } from './field.js';
import type { Starfield } from './handle.js';
import type { Target } from './mount.js';

/** Puts a starfield behind the page, behind a container's content, or on a canvas. */
export function createStarfield(target?: Target, options: Options = {}): Starfield {
  return createField(startEngine, target, options);
}
