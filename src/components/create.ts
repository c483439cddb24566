import { createField } from '../embed/field.js';
import type { Starfield } from '../embed/handle.js';
import { startEngine } from '../engine/engine.js';
import type { Options } from '../options/table.js';
import { deferred } from '../worker/deferred.js';

/** The worker's code is fetched only when a field asks for it. If it cannot be, the page draws. */
const startInWorker = deferred(() =>
  import('../worker/start.js').then(
    ({ inWorker }) => inWorker(startEngine),
    () => startEngine,
  ),
);

/** The field of an element or a component. */
export function createComponentField(
  container: HTMLElement,
  options: Options,
  { page, worker }: { page?: boolean | null; worker?: boolean | null },
): Starfield {
  const target = page ? container.ownerDocument.documentElement : container;
  return createField(worker ? startInWorker : startEngine, target, options);
}
