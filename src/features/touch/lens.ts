import fragment from '../../../shaders/features/touch/lens.frag.glsl';
import vertex from '../../../shaders/features/touch/lens.vert.glsl';
import { boxesOf } from '../../contract/drawing.js';
import type { MakePass } from '../../contract/feature.js';
import { drawnBox, GUARD, guardedBox } from '../../contract/sky.js';
import type { Box, Frame } from '../../contract/sky.js';
import type { TileSource } from '../shared/tile-sources.js';
import { BEND_REACH, boxNear, holeOf, SHADOW_EDGE } from './hole.js';
import { ScreenCopy } from '../shared/screen-copy.js';

/** Each zone is drawn as a ring of this many quads. */
const SECTORS = 24;
/** Most of the disc needs only the bend, so it has a cheaper shader. The two overlap a little. */
const ZONES = [
  { INNER_RADIUS: 1.6, OUTER_RADIUS: BEND_REACH, NEAR_HOLE: false },
  { INNER_RADIUS: 0, OUTER_RADIUS: 1.62, NEAR_HOLE: true },
];

/** The black hole: it copies the finished picture, and draws a disc of it again, bent. */
export const lensPass: MakePass = ({ gl, programs, quads, refuse }) => {
  const screen = new ScreenCopy(gl);

  /** Copies the part of the drawn picture that is within reach of the hole. */
  function copyNear({ view }: Frame, x: number, y: number, reach: number): TileSource[] {
    const drawn = drawnBox(view);
    const [left, top, width, height] = boxNear(drawn, x, y, reach + 2);
    if (!width || !height) return [];
    // The viewport says where a host has put the picture. WebGL counts rows from the bottom.
    const [cornerX, cornerY] = boxesOf(gl).viewport.map((at) => at + GUARD);
    const [columns, rows] = [cornerX + drawn[2], cornerY + drawn[3]];
    const box: Box = [drawn[0] - cornerX, drawn[1], columns, rows];
    const [column, row] = [left - box[0], rows - (top - box[1]) - height];
    // A viewport may hang over the framebuffer's edge.
    const [fromX, fromY] = [Math.max(column, 0), Math.max(row, 0)];
    const [across, up] = [column + width - fromX, row + height - fromY];
    if (across <= 0 || up <= 0) return [];
    const texture = screen.take(columns, rows, [fromX, fromY, across, up]);
    if (!texture) {
      refuse('a copy of this framebuffer, or cannot copy its format, so there is no black hole');
    }
    return texture ? [{ box, texture }] : [];
  }

  return {
    release: () => screen.release(),
    job({ view, look, holePull, tileSources }) {
      if (!look.blackHole && !holePull) return undefined;
      const defines = { BEND_REACH, SHADOW_EDGE, SECTORS, IN_PARTS: Boolean(tileSources?.length) };
      const zones = ZONES.map((zone) =>
        programs.get({ vertex, fragment, defines: { ...defines, ...zone } }),
      );
      return {
        prepare: () => zones.map((program) => program.ready()).every(Boolean),
        draw(frame) {
          const { x, y, ring } = holeOf(frame);
          if (ring < 0.1) return;
          const sources = frame.tileSources ?? copyNear(frame, x, y, BEND_REACH * ring);
          /** From the shaders' units, which are radii from the hole, to fractions of a box. */
          const toFractions = ([left, top, width, height]: Box): number[] => [
            ring / width,
            -ring / height,
            (x - left) / width,
            1 - (y - top) / height,
          ];
          const sky = [0.5 - x, 0.5 - y, view.width - 0.5 - x, view.height - 0.5 - y];
          gl.disable(gl.BLEND);
          for (const program of zones) {
            for (const { box, texture } of sources) {
              program.use({
                uToViewport: toFractions(guardedBox(view)),
                uToPicture: toFractions(box),
                uSky: sky.map((pixels) => pixels / ring),
                uRing: ring,
                uPicture: texture,
                uBackground: look.background,
              });
              quads.draw(SECTORS);
            }
          }
          gl.enable(gl.BLEND);
        },
      };
    },
  };
};
