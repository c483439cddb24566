import { Painter } from '../render/painter.js';
import type { Frame } from '../sky/frame.js';
import { GUARD } from '../sky/geometry.js';

/** A larger sky is judged from this many stars. */
const SAMPLE = 100_000;

export interface Census {
  count: number;
  /** The stars that the GPU was given, and those of them that landed in the view with any light. */
  sent: number;
  inView: number;
}

/**
 * Has the real passes draw every star as a point, and reads back where the GPU puts each one.
 * No call is left out, since a pass may place its stars by a texture that it has baked.
 * Only the points of a steady frame are counted, so points that a bake draws are not.
 */
export function takeCensus(gl: WebGL2RenderingContext, frame: Frame): Census {
  const count = Math.min(frame.count.end, SAMPLE);
  const census = { count, sent: 0, inView: 0 };
  const [reachX, reachY] = [frame.view.width, frame.view.height].map(
    (side) => side / (side + 2 * GUARD),
  );

  let counting = false;

  /** With 4 `corners`, each four vertices are one quad, which is counted by its first corner. */
  function drawAndCount(
    mode: GLenum,
    first: number,
    stars: number,
    instances = 1,
    corners = 1,
  ): void {
    if (!counting || mode !== gl.POINTS) {
      return gl.drawArraysInstanced(mode, first, stars, instances);
    }
    const places = new Float32Array(4 * stars * instances);
    if (!places.length) return;
    const buffer = gl.createBuffer();
    gl.bindBufferBase(gl.TRANSFORM_FEEDBACK_BUFFER, 0, buffer);
    gl.bufferData(gl.TRANSFORM_FEEDBACK_BUFFER, places.byteLength, gl.STREAM_READ);
    gl.beginTransformFeedback(mode);
    gl.drawArraysInstanced(mode, first, stars, instances);
    gl.endTransformFeedback();
    gl.getBufferSubData(gl.TRANSFORM_FEEDBACK_BUFFER, 0, places);
    gl.bindBufferBase(gl.TRANSFORM_FEEDBACK_BUFFER, 0, null);
    gl.deleteBuffer(buffer);
    census.sent += (stars * instances) / corners;
    for (let at = 0; at < places.length; at += 4 * corners) {
      if (Math.abs(places[at]) <= reachX && Math.abs(places[at + 1]) <= reachY) census.inView++;
    }
  }

  const replaced: Record<string | symbol, unknown> = {
    drawArrays: drawAndCount,
    drawArraysInstanced: drawAndCount,
    // Sprites are always quads. Transform feedback takes no indexed draw, so their corners go as points.
    drawElementsInstanced(...draw: Parameters<typeof gl.drawElementsInstanced>) {
      const [, indices, , , instances] = draw;
      if (!counting || !(frame.layout as { sprites?: string }).sprites) {
        gl.drawElementsInstanced(...draw);
      } else {
        drawAndCount(gl.POINTS, 0, (indices / 6) * 4, instances, 4);
      }
    },
    linkProgram(program: WebGLProgram) {
      gl.transformFeedbackVaryings(program, ['gl_Position'], gl.INTERLEAVED_ATTRIBS);
      gl.linkProgram(program);
    },
  };
  const watched = new Proxy(gl, {
    get(_, name) {
      const member: unknown = Reflect.get(gl, name);
      const isMethod = typeof member === 'function';
      return replaced[name] ?? (isMethod ? member.bind(gl) : member);
    },
  });
  const painter = new Painter(watched, () => {}, 'points');
  try {
    // The far sky has no counted star in it, and is slow to bake.
    const look = { ...frame.look, trail: 0, galaxy: 0, nebula: 0 };
    const sample = { ...frame, look, count: { solid: count, end: count, target: count } };
    painter.finish(sample);
    painter.draw(sample);
    counting = true;
    painter.draw(sample);
  } finally {
    painter.destroy();
  }
  return census;
}

/** The share of `count` that is on screen. Streaks count as points. */
export function shareOnScreen(gl: WebGL2RenderingContext, frame: Frame): number {
  const { count, inView } = takeCensus(gl, frame);
  return inView / count;
}
