// Counts what passes through to the real browser APIs, on the page or in a worker.

const counts = { draws: 0, uploads: 0, frameRequests: 0, sizeWrites: 0 };
const glObjects = new Set();
let lastLoser;

export function spy(owner, name, after) {
  const real = owner[name];
  owner[name] = function (...args) {
    const result = real.apply(this, args);
    after(args, result, this);
    return result;
  };
}

const gl = WebGL2RenderingContext.prototype;
for (const name of ['drawArrays', 'drawArraysInstanced', 'drawElements', 'drawElementsInstanced']) {
  spy(gl, name, () => counts.draws++);
}
for (const name of ['bufferData', 'bufferSubData', 'texImage2D', 'texSubImage2D', 'texStorage2D']) {
  spy(gl, name, () => counts.uploads++);
}
for (const kind of [
  'Buffer',
  'Texture',
  'Program',
  'Shader',
  'VertexArray',
  'Framebuffer',
  'Renderbuffer',
]) {
  spy(
    gl,
    `create${kind}`,
    (_, object, context) => object && glObjects.add(Object.assign(object, { context })),
  );
  spy(gl, `delete${kind}`, ([object]) => glObjects.delete(object));
}
// A context takes its profile from its renderer's name. Only the name is pretended: it really draws.
const { getParameter } = gl;
gl.getParameter = function (name) {
  return (name === this.RENDERER && globalThis.pretendedRenderer) || getParameter.call(this, name);
};
/** Waits for a tick without counting as a request. */
export const uncountedTick = globalThis.requestAnimationFrame.bind(globalThis);
spy(globalThis, 'requestAnimationFrame', () => counts.frameRequests++);

for (const Canvas of [globalThis.HTMLCanvasElement, OffscreenCanvas].filter(Boolean)) {
  spy(Canvas.prototype, 'getContext', ([kind], context, canvas) => {
    if (kind !== 'webgl2' || !context) return;
    lastLoser = context.getExtension('WEBGL_lose_context') ?? lastLoser;
    canvas.addEventListener('webglcontextlost', forgetObjects);
  });
  for (const side of ['width', 'height']) {
    const property = Object.getOwnPropertyDescriptor(Canvas.prototype, side);
    spy(property, 'set', () => counts.sizeWrites++);
    Object.defineProperty(Canvas.prototype, side, property);
  }
}

/** A lost context takes its objects with it. */
export function forgetObjects({ target }) {
  for (const object of glObjects) if (object.context.canvas === target) glObjects.delete(object);
}

export const probe = {
  counts: () => ({ ...counts, glObjects: glObjects.size }),
  lose: () => lastLoser.loseContext(),
  restore: () => lastLoser.restoreContext(),
};

if (!globalThis.document) {
  addEventListener('message', (event) => {
    if (!event.data.probe) return;
    event.stopImmediatePropagation();
    event.ports[0].postMessage(probe[event.data.probe]());
  });
}
