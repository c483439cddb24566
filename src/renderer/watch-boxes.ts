import { recordBoxes } from '../gl/boxes.js';
import type { Rectangle } from '../gl/boxes.js';

const SETTERS = ['viewport', 'scissor', 'enable', 'disable'] as const;
type Setter = (...values: number[]) => void;

interface Watch {
  watchers: number;
  stop(): void;
}

const watches = new WeakMap<WebGL2RenderingContext, Watch>();

/** Asks the context, which waits for the GPU. It finds changes that went round a watch. */
export function readBoxes(gl: WebGL2RenderingContext): void {
  recordBoxes(gl, {
    viewport: toRectangle(gl.getParameter(gl.VIEWPORT) as Int32Array),
    scissor: toRectangle(gl.getParameter(gl.SCISSOR_BOX) as Int32Array),
    scissored: gl.isEnabled(gl.SCISSOR_TEST),
  });
}

/**
 * Records the viewport and the scissor that a host sets, by wrapping the context's four methods
 * that set them. It gives a function that ends the watch, and the last to end puts the methods back.
 */
export function watchBoxes(gl: WebGL2RenderingContext): () => void {
  const watch = watches.get(gl) ?? startWatch(gl);
  watches.set(gl, watch);
  watch.watchers++;
  return () => {
    watch.watchers--;
    if (watch.watchers) return;
    watches.delete(gl);
    watch.stop();
  };
}

/** As WebGL does, this drops any fractions. */
const toRectangle = ([x, y, width, height]: Iterable<number>): Rectangle => [
  Math.trunc(x),
  Math.trunc(y),
  Math.trunc(width),
  Math.trunc(height),
];

function startWatch(gl: WebGL2RenderingContext): Watch {
  const methods = gl as unknown as Record<string, Setter>;
  const unwrappers = SETTERS.map((name) => {
    const original = methods[name];
    const wasOwn = Object.hasOwn(gl, name);
    const wrapper: Setter = (...values) => {
      original.apply(gl, values);
      if (name === 'viewport' || name === 'scissor') {
        recordBoxes(gl, { [name]: toRectangle(values) });
      } else if (values[0] === gl.SCISSOR_TEST) recordBoxes(gl, { scissored: name === 'enable' });
    };
    methods[name] = wrapper;
    return (): void => {
      // Someone who has wrapped it since would lose their wrapper.
      if (methods[name] !== wrapper) return;
      if (wasOwn) methods[name] = original;
      else Reflect.deleteProperty(gl, name);
    };
  });
  return {
    watchers: 0,
    stop() {
      for (const unwrap of unwrappers) unwrap();
    },
  };
}
