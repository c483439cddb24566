// A WebGL2 context that draws nothing. It adds up the time that a device would take over the
// vertices and pixels that it is sent, and notes what would be on its canvas. The times are a
// model's: they test the engine's logic, and say nothing of any real GPU.

/** The CSS pixels that one point covers, and one quad of a batch. */
const POINT_AREA = 4;
const QUAD_AREA = 30;
/** A pixel of a shader that sums octaves of noise costs as much as this many plain ones. */
const NOISE_WEIGHT = 20;
const COMPILE_MS = 40;

/** Every constant has a number of its own, with room for sums such as TEXTURE0 + 1. */
const constants = new Map();
function constant(name) {
  if (!constants.has(name)) constants.set(name, 1000 + 100 * constants.size);
  return constants.get(name);
}
const GL = new Proxy({}, { get: (_, name) => constant(name) });

/**
 * `clock.now` is the time in ms. `gpu` has a `name`, and what a vertex and a pixel cost in
 * nanoseconds. `cssWidth` gives the canvas's width on the page.
 */
export function createPretendedCanvas(gpu, clock, cssWidth) {
  const size = { width: 300, height: 150 };
  /** The vertices that have been drawn into each framebuffer since it was cleared. */
  const screen = { vertices: 0 };
  const state = { drawn: null, read: null, viewport: [0, 0, 0, 0], scissor: [0, 0, 0, 0] };
  const enabled = new Set();
  const canvas = new EventTarget();
  const tally = {
    /** What the GPU has been asked to do and the display has not yet taken. */
    workMs: 0,
    /** How long the page's thread has waited for the compiler. */
    blockedMs: 0,
    /** How many pictures have been put on the canvas. */
    pictures: 0,
    programs: 0,
    screen,
  };

  const spend = (vertices, pixels) => {
    tally.workMs += (vertices * gpu.vertexNs + pixels * gpu.pixelNs) / 1e6;
  };

  function coveredPixels() {
    const [, , width, height] = state.viewport;
    const [, , columns, rows] = enabled.has(GL.SCISSOR_TEST) ? state.scissor : state.viewport;
    return Math.min(width, columns) * Math.min(height, rows);
  }

  function draw(vertices, pixels) {
    spend(vertices, pixels * state.program.weight);
    (state.drawn ?? screen).vertices += vertices;
  }

  const inBufferPixels = (area) => area * (size.width / cssWidth()) ** 2;

  function startPicture() {
    (state.drawn ?? screen).vertices = 0;
    spend(0, size.width * size.height);
    if (!state.drawn) tally.pictures++;
  }

  const methods = {
    canvas,
    get drawingBufferWidth() {
      return size.width;
    },
    get drawingBufferHeight() {
      return size.height;
    },
    getParameter: (name) =>
      ({
        [GL.RENDERER]: gpu.name,
        [GL.MAX_VIEWPORT_DIMS]: [8192, 8192],
        [GL.MAX_TEXTURE_SIZE]: 8192,
        [GL.DRAW_FRAMEBUFFER_BINDING]: state.drawn,
        [GL.READ_FRAMEBUFFER_BINDING]: state.read,
      })[name],
    getExtension(name) {
      if (name === 'KHR_parallel_shader_compile') return gpu.compilesInParallel ? GL : null;
      return { loseContext() {} };
    },

    createShader: (type) => ({ type }),
    shaderSource: (shader, source) => Object.assign(shader, { source }),
    createProgram() {
      tally.programs++;
      return { weight: 1 };
    },
    deleteProgram: () => tally.programs--,
    attachShader(program, { type, source }) {
      if (type === GL.FRAGMENT_SHADER && /clouds\w*\(/.test(source)) program.weight = NOISE_WEIGHT;
    },
    linkProgram(program) {
      program.linkedAt = clock.now + COMPILE_MS;
      // Without the extension, later commands queue behind the compiler.
      if (!gpu.compilesInParallel) state.busyUntil = program.linkedAt;
    },
    getProgramParameter({ linkedAt }, name) {
      if (name === GL.COMPLETION_STATUS_KHR) return clock.now >= linkedAt;
      if (name !== GL.LINK_STATUS) return 0;
      tally.blockedMs += Math.max(linkedAt - clock.now, 0);
      return true;
    },
    useProgram: (program) => Object.assign(state, { program }),

    fenceSync: () => ({ passesAt: Math.max(clock.now + tally.workMs + 1, state.busyUntil ?? 0) }),
    getSyncParameter: ({ passesAt }) => (clock.now >= passesAt ? GL.SIGNALED : GL.UNSIGNALED),

    enable: (name) => enabled.add(name),
    disable: (name) => enabled.delete(name),
    viewport: (...viewport) => Object.assign(state, { viewport }),
    scissor: (...scissor) => Object.assign(state, { scissor }),
    createFramebuffer: () => ({ vertices: 0 }),
    bindFramebuffer(target, framebuffer) {
      if (target !== GL.READ_FRAMEBUFFER) state.drawn = framebuffer;
      if (target !== GL.DRAW_FRAMEBUFFER) state.read = framebuffer;
    },
    clear: startPicture,
    blitFramebuffer() {
      startPicture();
      (state.drawn ?? screen).vertices = (state.read ?? screen).vertices;
    },
    drawArrays: (mode, first, points) => methods.drawArraysInstanced(mode, first, points, 1),
    drawArraysInstanced(_mode, _first, points, instances) {
      draw(points * instances, points * instances * inBufferPixels(POINT_AREA));
    },
    drawElementsInstanced(_mode, indices, _type, _offset, instances) {
      const quads = (indices / 6) * instances;
      // A quad that is drawn alone fills the viewport.
      draw(4 * quads, quads === 1 ? coveredPixels() : quads * inBufferPixels(QUAD_AREA));
    },
  };

  const nothing = () => undefined;
  const newObject = () => ({});
  const gl = new Proxy(methods, {
    get(_, name) {
      if (name in methods) return methods[name];
      if (/^[A-Z]/.test(name)) return constant(name);
      return name.startsWith('create') ? newObject : nothing;
    },
  });

  for (const side of ['width', 'height']) {
    Object.defineProperty(canvas, side, {
      get: () => size[side],
      set(pixels) {
        size[side] = pixels;
        screen.vertices = 0;
      },
    });
  }
  canvas.getContext = (kind) => (kind === 'webgl2' ? gl : null);
  return { canvas, tally };
}
