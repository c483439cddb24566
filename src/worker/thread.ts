import { startEngine } from '../engine/engine.js';
import type { Send } from '../engine/protocol.js';
import { resolveOptions } from '../options/resolve.js';
import { buildScene } from '../sky/scene.js';
import type { Scene } from '../sky/scene.js';
import type { FromWorker, ToWorker } from './messages.js';

/** Runs in the worker: it starts the same engine as a page would, and feeds it the page's messages. */
export function serveFields(): void {
  const fields = new Map<number, { canvas: OffscreenCanvas; send: Send }>();
  const post = (message: FromWorker): void => postMessage(message);

  // The worker has every feature, but the page sends only the options of those that it imported.
  const defaults = buildScene(resolveOptions({}));
  const withDefaults = ({ options, look }: Scene): Scene => ({
    options: { ...defaults.options, ...options },
    look: { ...defaults.look, ...look },
  });

  addEventListener('message', ({ data }: MessageEvent<ToWorker>) => {
    const { canvasId } = data;
    const field = fields.get(canvasId);
    if (data.type === 'forget') return fields.delete(canvasId);
    if (data.type === 'scene') data.scene = withDefaults(data.scene);
    if (data.type !== 'start') return field?.send(data);
    const canvas = (data.canvas ?? field?.canvas) as OffscreenCanvas;
    const setup = { ...data.setup, scene: withDefaults(data.setup.scene) };
    const send = startEngine(canvas, setup, (report) => post({ ...report, canvasId }));
    fields.set(canvasId, { canvas, send });
  });

  // Tried on a spare canvas, because the page cannot take its own back.
  const trial = new OffscreenCanvas(1, 1).getContext('webgl2');
  trial?.getExtension('WEBGL_lose_context')?.loseContext();
  post({ type: 'ready', canDraw: trial !== null && typeof requestAnimationFrame === 'function' });
}
