/** Lets the page run. A timer would do, but a tab in the background gets one a second at best. */
export function nextTask(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
}

/** Lets the page run until the GPU has caught up, where reading its work would block. */
export async function gpuIdle(gl: WebGL2RenderingContext, signal?: AbortSignal): Promise<void> {
  const fence = gl.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0);
  gl.flush();
  await nextTask();
  const busy = (): boolean =>
    fence !== null && gl.getSyncParameter(fence, gl.SYNC_STATUS) === gl.UNSIGNALED;
  // A hidden page's timers are throttled, and nobody notices if it blocks, so it does not wait.
  while (busy() && !signal?.aborted && !globalThis.document?.hidden) {
    await new Promise((resolve) => setTimeout(resolve, 1));
  }
  gl.deleteSync(fence);
}

/** Rejects as soon as the signal is aborted, for work that cannot itself be stopped. */
export function unlessAborted<Result>(
  work: Promise<Result>,
  signal?: AbortSignal,
): Promise<Result> {
  return new Promise((resolve, reject) => {
    const abort = (): void => reject(signal?.reason);
    if (signal?.aborted) abort();
    signal?.addEventListener('abort', abort);
    work.then(resolve, reject).finally(() => signal?.removeEventListener('abort', abort));
  });
}
