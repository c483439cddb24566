import { createField } from '../embed/field.js';
import type { Starfield } from '../embed/handle.js';
import type { Target } from '../embed/mount.js';
import { register } from '../options/registry.js';
import type { Options } from '../options/table.js';
import { deferred } from '../worker/deferred.js';
import type { Start } from '../worker/deferred.js';
import { inWorker } from '../worker/start.js';
import { workerPage } from './parts/worker-page.js';
import { standIns } from './parts/worker-stand-ins.js';

let engine: Promise<Start> | undefined;

function loadEngine(): Promise<Start> {
  engine ??= import('./parts/worker-fallback.js').then((loaded) => loaded.loadEngine());
  return engine;
}

register(...workerPage);
register(...standIns(loadEngine));

const startEngine = inWorker(deferred(loadEngine));

/** Like the main entry's, but the stars keep moving while the page's thread is blocked. */
export function createStarfield(target?: Target, options: Options = {}): Starfield {
  return createField(startEngine, target, options);
}

export { presets } from '../options/table.js';

export type { Starfield, Target, Options };
