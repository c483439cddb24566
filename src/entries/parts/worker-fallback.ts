// `starfield-gl/worker` loads this only if it has to draw on the page's thread after all.
import { startEngine } from '../../engine/engine.js';
import { register } from '../../options/registry.js';
import { space } from './space.js';
import { standard } from './standard.js';

export function loadEngine(): typeof startEngine {
  register(...standard, ...space);
  return startEngine;
}
