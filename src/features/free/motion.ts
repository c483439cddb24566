import glsl from '../../../shaders/features/free/free.glsl';
import type { Motion } from '../../contract/feature.js';
import { axesOf, cornerPace, lensTerms, SWAY_REACH } from '../../contract/sky.js';
import type { SomeUniforms } from '../../contract/sky.js';
import { RANGES_A_SECOND, viewpointOf } from './viewpoint.js';
import { CELLS_IN_ROW } from '../shared/cell-list.js';
import { CELLS_TO_RANGE, cellsInView, eyeInCells, FAR_EDGE } from './cells.js';

/** Few stars that the eye would follow are nearer than this, in ranges. */
const PACE_DISTANCE = 0.5;

/** The stars stand still in an endless world. passes.ts draws them, cell by cell. */
export const freeMotion: Motion<SomeUniforms<typeof glsl>> = {
  glsl,
  copies: 0,
  ownPasses: true,
  defines: () => ({ CELLS_TO_RANGE, CELLS_IN_ROW, FAR_EDGE }),
  steady: ({ look }) => ({ uSway: [SWAY_REACH * look.sway, 0] }),
  moving(frame) {
    const viewpoint = viewpointOf(frame);
    return {
      uCamera: lensTerms(viewpoint),
      uAxes: viewpoint.axes,
      uEyeInCells: eyeInCells(viewpoint),
      uSmearAxes: viewpoint.smearAxes,
      uSmearShift: viewpoint.smearShift,
      uCellsInView: cellsInView(frame),
    };
  },
  world: (frame) => ({
    eye: viewpointOf(frame).eye,
    volume: cellsInView(frame) / CELLS_TO_RANGE ** 3,
  }),
  velocity: (_, look) =>
    axesOf(look)
      .slice(6)
      .map((backward) => -backward * RANGES_A_SECOND),
  pace: (frame) => (frame.eye && !frame.look.sway ? 0 : cornerPace(frame) / PACE_DISTANCE),
};
