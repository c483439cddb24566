import fragment from '../../../shaders/features/avoid/dim.frag.glsl';
import vertex from '../../../shaders/features/avoid/dim.vert.glsl';
import { bindTexture, resetUnpacking, Target } from '../../contract/drawing.js';
import type { MakePass } from '../../contract/feature.js';
import { guardedBox } from '../../contract/sky.js';
import type { Box, Frame, View } from '../../contract/sky.js';
import { ScreenCopy } from '../shared/screen-copy.js';
import { grey, lightnessOf, over, slopeOf } from './contrast.js';
import { CELL, limitsOf, paintMask } from './mask.js';
import type { Cells } from './mask.js';

/** The buffer's pixels under some cells, from its bottom left, or nothing if there are none. */
function pixelsUnder(cells: Cells, { width, height, pixelRatio }: View): Box | undefined {
  const side = CELL * pixelRatio;
  const left = Math.floor(cells.left * side);
  const top = Math.floor(cells.top * side);
  const right = Math.min(Math.ceil(cells.right * side), width);
  const bottom = Math.min(Math.ceil(cells.bottom * side), height);
  return left < right && top < bottom
    ? [left, height - bottom, right - left, bottom - top]
    : undefined;
}

/**
 * Copies the picture near the text, and draws it again with its highlights compressed. Blending
 * could only fade all of it alike, which would cut a dark hole in gas that was faint enough already.
 */
export const avoidPass: MakePass = ({ gl, programs, quads, refuse }) => {
  const screen = new ScreenCopy(gl);
  const mask = new Target(gl, gl.RGBA8, gl.LINEAR);
  /** The frame that the mask was painted for, and the pixels that it changes. */
  let painted: { frame: Frame; area?: Box } | undefined;

  function repaint(frame: Frame, columns: number, rows: number): Box | undefined {
    if (!mask.resize(columns, rows)) {
      refuse('avoid');
      return undefined;
    }
    const { bytes, used } = paintMask(limitsOf(frame), columns, rows);
    bindTexture(gl, mask.texture as WebGLTexture);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_S, gl.CLAMP_TO_EDGE);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_T, gl.CLAMP_TO_EDGE);
    resetUnpacking(gl);
    gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, 0, columns, rows, gl.RGBA, gl.UNSIGNED_BYTE, bytes);
    return pixelsUnder(used, frame.view);
  }

  const isPaintedFor = ({ avoided, view, look, options }: Frame): boolean =>
    painted?.frame.view === view &&
    painted.frame.avoided === avoided &&
    painted.frame.options.layer === options.layer &&
    painted.frame.look.background.every((channel, at) => channel === look.background[at]);

  return {
    release() {
      screen.release();
      mask.release();
      painted = undefined;
    },
    job({ view, look, avoided }) {
      if (!avoided) return undefined;
      const program = programs.get({ vertex, fragment });
      const cellSide = CELL * view.pixelRatio;
      const columns = Math.ceil(view.width / cellSide);
      const rows = Math.ceil(view.height / cellSide);
      const steady = {
        uViewport: guardedBox(view),
        uMaskSpan: [columns * cellSide, rows * cellSide, view.height],
        uBackground: look.background,
        uLightness: lightnessOf(look.background),
        uSlope: slopeOf(over(look.background, grey(1))),
      };
      return {
        prepare: program.ready,
        draw(frame) {
          if (!isPaintedFor(frame)) painted = { frame, area: repaint(frame, columns, rows) };
          const area = painted?.area;
          if (!area) return;
          const picture = screen.take(view.width, view.height, area);
          if (!picture) return refuse('avoid');
          program.use({ ...steady, uArea: area, uPicture: picture, uMask: mask.texture });
          gl.disable(gl.BLEND);
          quads.draw(1);
          gl.enable(gl.BLEND);
        },
      };
    },
  };
};
