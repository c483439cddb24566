// The uniforms that place and light a frame's figures.
import type glsl from '../../../shaders/features/figure/gather.glsl';
import type { UniformsOf } from '../../contract/drawing.js';
import { axesOf, buildPalette, clamp, fract, guardedBox, inWorld } from '../../contract/sky.js';
import type { Frame } from '../../contract/sky.js';
import type {} from '../shared/depth-of-field.js';
import type { Figures, Posed } from './figures.js';
import { shimmers } from './state.js';

/** The shimmer of a formed figure repeats after about this many seconds. */
const CYCLE_SECONDS = 9;
/** The most that a figure takes of the room about `center`, across and down. A solid one is fitted by its ball. */
const FLAT_FIT = [0.86, 0.66];
const SOLID_FIT = [0.9, 0.8];

let stellar: number[] | undefined;

/** How much a palette is that of black bodies, from 0 to 1. It changes smoothly as the palette is eased. */
function stellarShare(palette: readonly number[]): number {
  stellar ??= buildPalette();
  const gap = stellar.reduce((sum, channel, at) => sum + Math.abs(channel - palette[at]), 0);
  return clamp(1 - (20 * gap) / stellar.length);
}

interface Placement {
  /** In CSS pixels. */
  centre: number[];
  /** CSS pixels for each unit of the figure's table. */
  scale: number;
  /** The figure's own x, y and z, as seen with x right, y up and z at the viewer. */
  axes: number[];
}

/** In a loop, the figure makes a whole number of turns. */
function turnsAt({ spin, extraTurns }: Posed, { seconds, layout, look }: Frame): number {
  if (!layout.loop) return fract(spin * seconds + extraTurns);
  const turns = Math.max(Math.round(Math.abs(look.figureSpin) * layout.loop), 1);
  return fract((Math.sign(look.figureSpin) * turns * seconds) / layout.loop);
}

function axesAt(posed: Posed, frame: Frame): number[] {
  const [yaw, pitch, roll] = posed.turn;
  // `axesOf` turns a camera, which faces away from the viewer. A figure faces the viewer.
  const turned = axesOf({ yaw: -yaw, pitch: -pitch, roll });
  const spun = axesOf({ yaw: -360 * turnsAt(posed, frame), pitch: 0, roll: 0 });
  return [0, 3, 6].flatMap((column) => inWorld(turned, spun.slice(column)));
}

function placementOf(posed: Posed, frame: Frame, canvas: number[]): Placement {
  const { table, box } = posed.figure;
  if (box) {
    const [left, top, width] = box;
    const scale = width / table.width;
    const centre = [left + width / 2, top + (scale * table.height) / 2];
    return { centre, scale, axes: [1, 0, 0, 0, 1, 0, 0, 0, 1] };
  }
  const { center } = frame.look;
  const fit = table.solid ? SOLID_FIT : FLAT_FIT;
  const scales = [table.width, table.height].map((side, axis) => {
    const room = (1 - 1.8 * Math.abs(center[axis] - 0.5)) * canvas[axis];
    return (room * fit[axis]) / side;
  });
  return {
    centre: center.map((at, axis) => at * canvas[axis]),
    scale: posed.scale * Math.min(...scales),
    axes: axesAt(posed, frame),
  };
}

/** `rows` has the first row, in the texture, of the table of each of the two figures. */
export function figureUniforms(
  frame: Frame,
  figures: Figures,
  rows: number[],
): Partial<UniformsOf<typeof glsl>> {
  const { view, look, layout } = frame;
  const ratio = view.pixelRatio;
  const canvas = [view.width / ratio, view.skyHeight / ratio];
  const [left, top, width, height] = guardedBox(view);
  const cycle = layout.loop / Math.ceil(layout.loop / CYCLE_SECONDS) || CYCLE_SECONDS;
  const sides = [figures.to, figures.from].map((posed) => ({
    ...posed.figure.table,
    ...placementOf(posed, frame, canvas),
    ownColors: posed.ownColors,
  }));
  return {
    uFigureAxes: sides.flatMap(({ axes }) => axes),
    uFigureBox: sides.flatMap((side) => [
      ...side.centre,
      side.scale * side.width,
      side.scale * side.height,
    ]),
    uFigureGrain: sides.flatMap(({ scale, area, stroke }) => [
      scale,
      area * scale ** 2,
      stroke * scale,
    ]),
    uFigureTable: sides.flatMap((side, at) => [
      rows[at],
      Number(side.solid),
      Number(side.ownColors),
    ]),
    uFigureStellar: stellarShare(look.colors),
    uFigurePixelRatio: ratio,
    uFigureCycle: shimmers(frame) ? fract(frame.seconds / cycle) : 0,
    // These two options come with the feature that reads models.
    uFigureLens: [look.blur ?? 0, look.focus ?? 0],
    uGatherView: [(left + width / 2) / ratio, (top + height / 2) / ratio, ...canvas],
    uGather: figures.gather,
    uMorph: figures.morph,
  };
}
