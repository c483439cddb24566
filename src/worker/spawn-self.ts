// The script tag's bundle has this in place of spawn.ts, and so holds the engine only once.

const WORKER_NAME = 'starfield-gl';

/** It is known only while the script first runs, so the entry itself must import this module. */
const source = (globalThis.document?.currentScript as HTMLScriptElement | null)?.src;

/** It is never revoked, because WebKit reads it some time after the worker is made. */
let loaderUrl: string | undefined;

/** Whether the script is running as the worker that `spawnWorker` made. */
export const isOwnWorker = (): boolean =>
  !globalThis.document && globalThis.self?.name === WORKER_NAME;

export function spawnWorker(): Worker {
  if (!source) throw new Error('A script that is written into the page has no file to start.');
  if (new URL(source).origin === window.origin) return new Worker(source, { name: WORKER_NAME });
  // A worker's own script must be of the page's origin, but it may import one from anywhere.
  const loader = `importScripts(${JSON.stringify(source)})`;
  loaderUrl ??= URL.createObjectURL(new Blob([loader], { type: 'text/javascript' }));
  return new Worker(loaderUrl, { name: WORKER_NAME });
}
