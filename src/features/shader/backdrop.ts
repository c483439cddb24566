import glsl from '../../../shaders/features/shader/backdrop.frag.glsl';
import enlarging from '../../../shaders/features/shader/enlarge.frag.glsl';
import vertex from '../../../shaders/lib/screen.glsl';
import { Target } from '../../contract/drawing.js';
import type { MakePass } from '../../contract/feature.js';
import { guardedBox, inWorld } from '../../contract/sky.js';
import type { Frame } from '../../contract/sky.js';
import { cameraOf } from './camera.js';
import { backdropClock } from './clock.js';
import { codeKeeper } from './code-keeper.js';
import { ownUniforms } from './program.js';

/** `uRays`: from a place in clip space to a direction in the world. */
function raysOf(frame: Frame): number[] {
  const { axes, scale, shift } = cameraOf(frame);
  const columns = [
    [scale[0], 0, 0],
    [0, scale[1], 0],
    [...shift, -1],
  ];
  return columns.flatMap((column) => inWorld(axes, column));
}

/** A shader's `backdrop`. While frames are late, it is shaded at a smaller size and enlarged. */
export const backdropPass: MakePass = ({ gl, programs, quads }) => {
  const { codeOf, explain } = codeKeeper(['backdrop']);
  const small = new Target(gl, gl.RGBA8, gl.LINEAR);
  return {
    explain,
    release: () => small.release(),
    job(first) {
      const code = codeOf(first);
      if (!code.has.length) return undefined;
      const fragment = [...glsl, ...code.glsl];
      const program = programs.get<object, object>({ vertex, fragment, defines: code.defines });

      function shade(frame: Frame): void {
        program.use({
          ...ownUniforms(code, frame),
          uOwnClock: backdropClock(frame),
          uRays: raysOf(frame),
          uOpacity: frame.look.presence ?? 1,
        });
        quads.draw(1);
      }

      return {
        prepare: program.ready,
        usesDetail: () => true,
        draw(frame) {
          const [, , width, height] = guardedBox(frame.view);
          const scale = Math.sqrt(frame.detail ?? 1);
          if (scale < 1 && small.resize(Math.ceil(width * scale), Math.ceil(height * scale))) {
            small.drawInto(() => shade(frame));
            programs.get({ vertex, fragment: enlarging }).use({ uSmall: small.texture });
            quads.draw(1);
          } else {
            shade(frame);
          }
        },
      };
    },
  };
};
