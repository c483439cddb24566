// Runs in the worker: the same engine, fed by messages.
import { startEngine } from '../engine/engine.js';
import type { Send } from '../engine/protocol.js';
import type { FromWorker, ToWorker } from './worker-messages.js';

let canvas: OffscreenCanvas;
let send: Send;
const post = (message: FromWorker): void => postMessage(message);

addEventListener('message', ({ data }: MessageEvent<ToWorker>) => {
  if (data.type !== 'start') return send(data);
  canvas = data.canvas ?? canvas;
  send = startEngine(canvas, data.setup, post);
});

// Tried on a spare canvas, because the page cannot take its own back.
const trial = new OffscreenCanvas(1, 1).getContext('webgl2');
trial?.getExtension('WEBGL_lose_context')?.loseContext();
post({ type: 'ready', canDraw: !!trial && typeof requestAnimationFrame === 'function' });
