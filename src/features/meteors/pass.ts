import vertex from '../../../shaders/features/meteors/meteor.vert.glsl';
import fragment from '../../../shaders/passes/quads.frag.glsl';
import type { MakePass } from '../../contract/feature.js';
import { guardedBox, inkOf, starDefines } from '../../contract/sky.js';
import { meteorsAt } from './schedule.js';

/** Shooting stars, in the first of the stars' colours. */
export const meteorsPass: MakePass = ({ programs, quads }) => ({
  job(first) {
    const { view, look } = first;
    if (!look.meteors) return undefined;
    const defines = { ...starDefines(first), STREAKS: true, HALOS: true };
    const program = programs.get({ vertex, fragment, defines });
    const [left, top, width, height] = guardedBox(view);
    const ratio = view.pixelRatio;
    return {
      prepare: program.ready,
      load: () =>
        program.use({ uHalfView: [width / 2, height / 2], uRadius: ratio, uInk: inkOf(look) }),
      draw(frame) {
        for (const { head, toTail, light } of meteorsAt(frame)) {
          const [x, y] = [(head[0] * ratio - left) / width, (head[1] * ratio - top) / height];
          program.use({
            uMeteor: [2 * x - 1, 1 - 2 * y, toTail[0] * ratio, -toTail[1] * ratio],
            uMeteorLight: [...look.colors.slice(0, 3), light * Math.min(5 * look.brightness, 1)],
          });
          quads.draw(1);
        }
      },
    };
  },
});
