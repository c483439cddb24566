import { createBufferFromTypedArray, createProgramInfo, setUniforms } from 'twgl.js';
import traceVertex from '../../shaders/bench/trace.vert.glsl';
import type { Frame } from '../../src/sky/frame.js';
import { GUARD } from '../../src/sky/geometry.js';
import { planFrame } from '../../src/sky/plan.js';
import { assemble } from '../../src/gl/programs.js';
import {
  starDefines,
  starGlsl,
  movingUniforms,
  steadyUniforms,
} from '../../src/sky/star-uniforms.js';

export interface TracedStar {
  /** In buffer pixels from the top left. */
  x: number;
  y: number;
  tailX: number;
  tailY: number;
  world: [x: number, y: number, z: number];
  onScreen: boolean;
}

/** Runs the real motion shader on these stars and reads back where it puts them. */
export function traceStars(
  gl: WebGL2RenderingContext,
  frame: Frame,
  stars: Uint32Array,
): TracedStar[] {
  const stages = assemble({
    vertex: [...starGlsl(frame), ...traceVertex],
    fragment: ['void main() {}'],
    defines: { ...starDefines(frame), QUADS: true },
  });
  const info = createProgramInfo(
    gl,
    stages.map((parts) => parts.join('\n')),
    {
      transformFeedbackVaryings: ['vWorld', 'vScreen'],
      transformFeedbackMode: gl.INTERLEAVED_ATTRIBS,
    },
  );
  if (!info) throw new Error('The tracing shader did not compile.');
  const count = stars.length / 2;
  const results = new Float32Array(8 * count);
  const output = createBufferFromTypedArray(gl, results, gl.ARRAY_BUFFER, gl.STREAM_READ);
  const input = createBufferFromTypedArray(gl, stars);
  const vertexArray = gl.createVertexArray();
  gl.bindVertexArray(vertexArray);
  gl.enableVertexAttribArray(0);
  gl.vertexAttribIPointer(0, 2, gl.UNSIGNED_INT, 0, 0);
  gl.useProgram(info.program);
  setUniforms(info, {
    ...steadyUniforms(frame, planFrame(frame, 'quads')),
    ...movingUniforms(frame, true),
  });

  gl.bindBufferBase(gl.TRANSFORM_FEEDBACK_BUFFER, 0, output);
  gl.enable(gl.RASTERIZER_DISCARD);
  gl.beginTransformFeedback(gl.POINTS);
  gl.drawArrays(gl.POINTS, 0, count);
  gl.endTransformFeedback();
  gl.disable(gl.RASTERIZER_DISCARD);
  gl.getBufferSubData(gl.TRANSFORM_FEEDBACK_BUFFER, 0, results);
  gl.bindBufferBase(gl.TRANSFORM_FEEDBACK_BUFFER, 0, null);
  gl.useProgram(null);
  for (const shader of gl.getAttachedShaders(info.program) ?? []) gl.deleteShader(shader);
  gl.deleteProgram(info.program);
  gl.deleteVertexArray(vertexArray);
  gl.deleteBuffer(input);
  gl.deleteBuffer(output);

  const { width, height } = frame.view;
  const toX = (clip: number): number => width / 2 + clip * (width / 2 + GUARD);
  const toY = (clip: number): number => height / 2 - clip * (height / 2 + GUARD);
  return Array.from({ length: count }, (_, star) => {
    const [worldX, worldY, z, live, headX, headY, tailX, tailY] = results.subarray(
      8 * star,
      8 * star + 8,
    );
    const [x, y] = [toX(headX), toY(headY)];
    const onScreen = live > 0 && x >= 0 && x <= width && y >= 0 && y <= height;
    return { x, y, tailX: toX(tailX), tailY: toY(tailY), world: [worldX, worldY, z], onScreen };
  });
}
