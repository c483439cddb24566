import { onAbort } from '../../../contract/page.js';

/**
 * No event tells of every way in which an element can move, or of a font that is added once it has
 * loaded. Safari tells of no font at all. So figures are checked this often.
 */
const POLL_MS = 200;

/** A story can have hundreds of figures, so they all share one timer. */
const checks = new Set<() => void>();
let timer: ReturnType<typeof setInterval> | undefined;

function checkAll(): void {
  for (const check of checks) check();
}

export function poll(check: () => void, signal: AbortSignal): void {
  // With no document, nothing can change.
  if (signal.aborted || !globalThis.document) return;
  if (!checks.size) timer = setInterval(checkAll, POLL_MS);
  checks.add(check);
  onAbort(signal, () => {
    checks.delete(check);
    if (!checks.size) clearInterval(timer);
  });
}
