import vertex from '../../../shaders/features/figure/front.vert.glsl';
import glsl from '../../../shaders/features/figure/gather.glsl';
import fragment from '../../../shaders/passes/points.frag.glsl';
import {
  createTexture,
  OutOfMemory,
  StarBuffer,
  starProgram,
  uploadRows,
} from '../../contract/drawing.js';
import type { MakePass, Modifier } from '../../contract/feature.js';
import { cameraKindOf, countFade, fract, guardedBox } from '../../contract/sky.js';
import type { Frame, Some } from '../../contract/sky.js';
import type { Message } from './message.js';
import { shimmers } from './state.js';
import type { Figures } from './state.js';
import { buildTable, TABLE_ROWS, TABLE_WIDTH } from './table.js';
import type { Table } from './table.js';

/** The fewest and the most stars that are added for a figure in front of the scene. */
const FEWEST_IN_FRONT = 12_000;
const MOST_IN_FRONT = 100_000;
/** The shimmer of a formed figure repeats after about this many seconds. */
const CYCLE_SECONDS = 9;
/** The most that fitted text or a fitted image takes of the room about `center`, across and down. */
const FIT = [0.86, 0.66];

const inFront = ({ layout }: Frame): boolean => cameraKindOf(layout.motion) === 'view';

/** The uniforms of gather.glsl, but for its texture. */
function uniformsOf(frame: Frame, [arriving, leaving, morph, serial]: Figures): Some<typeof glsl> {
  const { view, look, layout } = frame;
  const ratio = view.pixelRatio;
  const size = [view.width / ratio, view.skyHeight / ratio];
  const [left, top, width, height] = guardedBox(view);
  const cycle = layout.loop / Math.ceil(layout.loop / CYCLE_SECONDS) || CYCLE_SECONDS;
  return {
    uSpotFigures: [arriving ?? leaving, leaving ?? arriving].flatMap((figure) => {
      const [bitmap, box, , [, area, stroke]] = figure as [ImageData, Message[1], number, Table];
      const sides = [bitmap.width, bitmap.height];
      const fits = look.center.map(
        (at, axis) => ((1 - 1.8 * Math.abs(at - 0.5)) * FIT[axis] * size[axis]) / sides[axis],
      );
      const scale = box ? box[2] / sides[0] : Math.min(...fits);
      const [x, y] =
        box ?? look.center.map((at, axis) => at * size[axis] - (scale * sides[axis]) / 2);
      const row = ((serial + +(figure === leaving)) % 2) * TABLE_ROWS;
      return [
        x,
        y,
        scale * sides[0],
        scale,
        area * scale * scale,
        stroke * scale,
        scale * sides[1],
        row,
      ];
    }),
    uSpotLook: [
      ratio,
      fract(frame.seconds / cycle) * +shimmers(frame),
      +(frame.options.figureColors === 'own'),
    ],
    uGatherView: [(left + width / 2) / ratio, (top + height / 2) / ratio, ...size],
    // With only one figure, the morph is from the sky or to it.
    uGather:
      arriving && leaving
        ? [look.gather, morph]
        : [look.gather * (arriving ? morph : 1 - morph), 1],
  };
}

/** Bends the sky's stars into the figure or, over a 3D scene, draws stars of its own. */
export const figurePass: MakePass = (kit) => {
  const { gl } = kit;
  const store = new StarBuffer(gl);
  /** It has room for two tables, so that a new figure allocates nothing. */
  let texture: WebGLTexture | undefined;
  let uploaded: unknown[] = [];

  const modifierOf = ({ figures, look }: Frame): Modifier | undefined =>
    figures && look.gather
      ? {
          step: 'gather',
          adjust: 'gatherStar',
          glsl,
          defines: { UNDERWAY: look.gather < 1 || figures[2] !== 1 },
          uniforms: (frame) => ({
            // While the next figure is being prepared, this one is still drawn.
            ...uniformsOf(frame, frame.figures?.[3] === figures[3] ? frame.figures : figures),
            uSpots: texture,
          }),
        }
      : undefined;

  return {
    modifier: (first) => (inFront(first) ? undefined : modifierOf(first)),
    release() {
      store.release();
      gl.deleteTexture(texture ?? null);
      texture = undefined;
      uploaded = [];
    },
    job(first, plan) {
      const { figures, count } = first;
      if (!figures) return undefined;
      const [solid, end, target] = [count.solid, count.end, count.target].map((stars) =>
        Math.min(Math.max(Math.ceil(stars), FEWEST_IN_FRONT), MOST_IN_FRONT),
      );
      // Where another feature has taken every star, as sprites do, none can leave for the figure.
      const modifier = (inFront(first) || !plan.share) && modifierOf(first);
      const program = modifier
        ? starProgram(
            kit,
            first,
            { ...plan, modifiers: [...plan.modifiers, modifier] },
            { vertex, fragment },
          )
        : undefined;
      return {
        prepare(budget) {
          texture ??= createTexture(gl, gl.RG32UI, TABLE_WIDTH, 2 * TABLE_ROWS);
          if (!texture) throw new OutOfMemory();
          for (const side of [0, 1] as const) {
            const figure = figures[side];
            const half = (figures[3] + side) % 2;
            if (!figure || uploaded[half] === figure) continue;
            uploaded[half] = figure;
            const [words] = (figure[3] ??= buildTable(figure[0] as ImageData));
            uploadRows(gl, texture, half * TABLE_ROWS, TABLE_WIDTH, words);
          }
          return (
            !program || (store.prepare(first, Math.max(end, target), budget) && program.ready())
          );
        },
        load: () => program?.load({ uCountFade: countFade(solid, end) }),
        draw: (frame) =>
          program?.eachMoment(frame, () => {
            gl.bindVertexArray(store.vertexArray);
            gl.drawArrays(gl.POINTS, 0, store.filled);
          }),
      };
    },
  };
};
