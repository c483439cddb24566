import type { Feature } from '../../contract/feature.js';
import { messageOf } from '../../contract/options.js';
import { nameModel } from '../shared/pictures.js';
import type { Surface } from '../shared/surface.js';
import type { Answer } from './answer.js';
import { modelOptions } from './options.js';

/** A worker reads the file, so that the page's thread is never held. It is loaded when a model is first asked for. */
async function readInWorker(address: string, signal: AbortSignal): Promise<Surface> {
  const { spawnReader } = await import('./spawn.js');
  signal.throwIfAborted();
  const worker = spawnReader();
  const reading = new AbortController();
  try {
    return await new Promise((resolve, reject) => {
      signal.addEventListener('abort', () => reject(signal.reason), { signal: reading.signal });
      worker.addEventListener('message', ({ data }: MessageEvent<Answer>) => {
        if ('surface' in data) resolve(data.surface);
        else reject(new Error(data.fault));
      });
      worker.addEventListener('error', (event) => {
        // Otherwise it would reach the page's own error handlers.
        event.preventDefault();
        const cause = event.message || "the page's policy may need worker-src blob:";
        reject(new Error(`could not be read, since its worker failed: ${cause}`));
      });
      worker.postMessage(address);
    });
  } finally {
    reading.abort();
    worker.terminate();
  }
}

async function readModel(url: string, signal: AbortSignal): Promise<Surface> {
  try {
    const address = new URL(url, globalThis.document?.baseURI ?? location.href);
    return await readInWorker(address.href, signal);
  } catch (error) {
    signal.throwIfAborted();
    throw new Error(`${nameModel(url)} ${messageOf(error).replace(/\.$/, '')}.`, { cause: error });
  }
}

/** Reads glTF models, for figures. */
export const model: Feature = { ...modelOptions, offers: { readModel } };
