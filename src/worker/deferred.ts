import type { Command, Send, StartEngine } from '../engine/protocol.js';
import { messageOf } from '../options/suggest.js';

export type Start = StartEngine<HTMLCanvasElement>;

/** Starts an engine that has yet to be loaded or chosen, and keeps its commands until then. */
export const deferred =
  (load: () => Promise<Start>): Start =>
  (canvas, setup, report) => {
    const waiting: Command[] = [];
    let deliver: Send = (command) => waiting.push(command);
    load().then(
      (start) => {
        if (waiting.some(({ type }) => type === 'destroy')) return;
        deliver = start(canvas, setup, report);
        for (const command of waiting) deliver(command);
      },
      (error) => {
        report({ type: 'activity', activity: 'unsupported' });
        report({ type: 'error', message: `The engine did not load: ${messageOf(error)}` });
        deliver = (command) => report({ type: 'answer', id: (command as { id?: number }).id });
        for (const command of waiting) deliver(command);
      },
    );
    return (command) => deliver(command);
  };
