export const QUADS_IN_BATCH = 1024;

export interface QuadBatch {
  /** Attribute 0 is a corner's x and y, as 0 or 1, and the number of its quad. */
  draw(quads: number, instances?: number): void;
  destroy(): void;
}

function createBuffer(gl: WebGL2RenderingContext, target: GLenum, data: BufferSource): WebGLBuffer {
  const buffer = gl.createBuffer();
  gl.bindBuffer(target, buffer);
  gl.bufferData(target, data, gl.STATIC_DRAW);
  return buffer;
}

/** The geometry of everything but points. Some drivers emulate a draw that has no attribute 0. */
export function createQuadBatch(gl: WebGL2RenderingContext): QuadBatch {
  const corners = new Float32Array(12 * QUADS_IN_BATCH);
  const indices = new Uint16Array(6 * QUADS_IN_BATCH);
  for (let quad = 0; quad < QUADS_IN_BATCH; quad++) {
    corners.set([0, 0, quad, 1, 0, quad, 0, 1, quad, 1, 1, quad], 12 * quad);
    indices.set(
      [0, 1, 2, 2, 1, 3].map((corner) => 4 * quad + corner),
      6 * quad,
    );
  }
  const vertexArray = gl.createVertexArray();
  gl.bindVertexArray(vertexArray);
  const buffers = [
    createBuffer(gl, gl.ARRAY_BUFFER, corners),
    createBuffer(gl, gl.ELEMENT_ARRAY_BUFFER, indices),
  ];
  gl.enableVertexAttribArray(0);
  gl.vertexAttribPointer(0, 3, gl.FLOAT, false, 0, 0);
  gl.bindVertexArray(null);
  return {
    draw(quads, instances = 1) {
      gl.bindVertexArray(vertexArray);
      gl.drawElementsInstanced(gl.TRIANGLES, 6 * quads, gl.UNSIGNED_SHORT, 0, instances);
    },
    destroy() {
      gl.deleteVertexArray(vertexArray);
      for (const buffer of buffers) gl.deleteBuffer(buffer);
    },
  };
}
