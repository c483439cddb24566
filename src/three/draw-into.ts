import { Vector4 } from 'three';
import type { Material, WebGLRenderer, WebGLRenderTarget } from 'three';
import { recordBoxes, wholeBoxes } from '../gl/boxes.js';

/** The sky's shaders bind their textures to the first few units, and these are put back. */
const TEXTURE_UNITS = 4;

/**
 * Runs the sky's raw GL calls into a target in the middle of a three.js frame, then restores the GL
 * state that three.js has cached. Its own `resetState` would undo a mask pass and reversed depth.
 * `blended` is a material that blends as the sky does.
 */
export function drawInto(
  three: WebGLRenderer,
  target: WebGLRenderTarget,
  blended: Material,
  draw: () => void,
): void {
  const gl = three.getContext() as WebGL2RenderingContext;
  const { state } = three;
  const before = [
    three.getRenderTarget(),
    three.getActiveCubeFace(),
    three.getActiveMipmapLevel(),
  ] as const;
  const viewport = three.getCurrentViewport(new Vector4());
  three.setRenderTarget(target);
  recordBoxes(gl, wholeBoxes(target.width, target.height));
  state.setMaterial(blended, false, 0);
  state.buffers.depth.setTest(false);

  const unpacking = [gl.UNPACK_FLIP_Y_WEBGL, gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL];
  // The browser keeps these and the texture bindings on its own side, so none waits for the GPU.
  const [vertexArray, ...unpacked] = [gl.VERTEX_ARRAY_BINDING, ...unpacking].map((name) =>
    gl.getParameter(name),
  );
  const units = Array.from({ length: TEXTURE_UNITS }, (_, at) => gl.TEXTURE0 + at);
  const textures = units.map((used) => {
    gl.activeTexture(used);
    return gl.getParameter(gl.TEXTURE_BINDING_2D);
  });
  try {
    gl.clearBufferfv(gl.COLOR, 0, [0, 0, 0, 0]);
    draw();
  } finally {
    units.forEach((used, at) => {
      gl.activeTexture(used);
      gl.bindTexture(gl.TEXTURE_2D, textures[at]);
    });
    // three.js skips a call that it thinks changes nothing, and it cannot skip the second of these.
    state.activeTexture(gl.TEXTURE1);
    state.activeTexture(gl.TEXTURE0);
    unpacking.forEach((name, at) => gl.pixelStorei(name, unpacked[at]));
    gl.bindVertexArray(vertexArray);
    gl.viewport(0, 0, target.width, target.height);
    state.useProgram(null as unknown as WebGLProgram);
    three.setRenderTarget(...before);
    state.viewport(viewport);
  }
}
