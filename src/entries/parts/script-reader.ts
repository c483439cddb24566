// The script tag's bundle has this in place of features/model/spawn.ts. The reader of models is
// large, so it is a file of its own beside the script, and is loaded only for a model.
const script = (globalThis.document?.currentScript as HTMLScriptElement | null)?.src;

/** It is never revoked, because WebKit reads it some time after the worker is made. */
let loaderUrl: string | undefined;

export function spawnReader(): Worker {
  const file = new URL('starfield-model.js', script || document.baseURI);
  // Unlike a worker's own script, an import may be of any origin, and names a file that is missing.
  const loader = `importScripts(${JSON.stringify(file)})`;
  loaderUrl ??= URL.createObjectURL(new Blob([loader], { type: 'text/javascript' }));
  return new Worker(loaderUrl);
}
