import { vi } from 'vitest';

const GL = WebGL2RenderingContext;

/** What browsers keep on their own side of the GPU's command buffer. */
const KEPT = [
  GL.DRAW_FRAMEBUFFER_BINDING,
  GL.READ_FRAMEBUFFER_BINDING,
  GL.VERTEX_ARRAY_BINDING,
  GL.TEXTURE_BINDING_2D,
  GL.UNPACK_FLIP_Y_WEBGL,
  GL.UNPACK_PREMULTIPLY_ALPHA_WEBGL,
];
const QUERY = /^(get(?!Extension$)|check|isEnabled|finish|readPixels|clientWaitSync)/;

/** Runs `work`, and lists the WebGL calls in it that can wait for the GPU. */
export function waitsDuring(work) {
  const names = Object.getOwnPropertyNames(GL.prototype).filter((name) => QUERY.test(name));
  const spies = names.map((name) => vi.spyOn(GL.prototype, name));
  try {
    work();
    return spies.flatMap(({ mock }, at) =>
      mock.calls
        .filter(([asked]) => names[at] !== 'getParameter' || !KEPT.includes(asked))
        .map((args) => `${names[at]}(${args})`),
    );
  } finally {
    for (const spy of spies) spy.mockRestore();
  }
}
