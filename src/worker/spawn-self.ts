// The script tag's bundle has this in place of spawn.ts, and so holds the engine only once.
import { WORKER_NAME } from './messages.js';

const source = (globalThis.document?.currentScript as HTMLScriptElement | null)?.src;

export function spawnWorker(): Worker {
  if (!source) throw new Error('A script that is written into the page has no file to start.');
  if (new URL(source).origin === origin) return new Worker(source, { name: WORKER_NAME });
  // A worker's own script must be of the page's origin, but it may import one from anywhere.
  const loader = new Blob([`importScripts(${JSON.stringify(source)})`], {
    type: 'text/javascript',
  });
  const url = URL.createObjectURL(loader);
  try {
    return new Worker(url, { name: WORKER_NAME });
  } finally {
    URL.revokeObjectURL(url);
  }
}
