import type { Box, Frame } from '../../contract/sky.js';

/** In radii of the ring: where the bend has faded to nothing, and the edge of the shadow. */
export const BEND_REACH = 3.4;
export const SHADOW_EDGE = 0.55;
/** With no `blackHole`, the one that `hover` brings has a ring of this share of `hoverRadius`. */
const HOVER_RING = 1 / 3;

/** The black hole's centre and its ring's radius, in buffer pixels from the view's top left. */
export interface Hole {
  x: number;
  y: number;
  ring: number;
}

export function holeOf({ view, look, holePull }: Frame): Hole {
  const { width, skyHeight, pixelRatio } = view;
  const { at, share } = holePull ?? { at: [0, 0], share: 0 };
  const ring = look.blackHole * Math.min(width, skyHeight);
  // One that only `hover` brings grows and shrinks where the pointer is.
  const pulled = (home: number, to: number): number =>
    home + (to * pixelRatio - home) * (ring ? share : 1);
  return {
    x: pulled(look.center[0] * width, at[0]),
    y: pulled(look.center[1] * skyHeight, at[1]),
    ring: ring || HOVER_RING * look.hoverRadius * look.hoverStrength * pixelRatio * share,
  };
}

/** The part of a box that is within some distance of a place along both axes. It may be empty. */
export function boxNear([left, top, width, height]: Box, x: number, y: number, reach: number): Box {
  const [fromX, fromY] = [Math.max(x - reach, left), Math.max(y - reach, top)].map(Math.floor);
  const toX = Math.ceil(Math.min(x + reach, left + width));
  const toY = Math.ceil(Math.min(y + reach, top + height));
  return [fromX, fromY, Math.max(toX - fromX, 0), Math.max(toY - fromY, 0)];
}

/** The box whose light the black hole bends into a tile, unless the tile holds all of that itself. */
export function sourceBox(frame: Frame, tile: Box): Box | undefined {
  const { x, y, ring } = holeOf(frame);
  const { width, height } = frame.view;
  const bent = boxNear(tile, x, y, BEND_REACH * ring);
  if (!bent[2] || !bent[3] || (tile[2] >= width && tile[3] >= height)) return undefined;
  const gaps = [x, y].map((at, axis) =>
    Math.max(bent[axis] - at, at - bent[axis] - bent[axis + 2], 0),
  );
  // Light comes from the side of the centre, and from no further away than this.
  const bend = (ring * ring) / Math.max(Math.hypot(...gaps), SHADOW_EDGE * ring);
  // Inside the ring it comes from beyond the centre.
  const beyond = Math.max(bend - SHADOW_EDGE * ring, 0);
  const [[left, right], [top, bottom]] = [x, y].map((at, axis) => {
    const [low, high] = [bent[axis], bent[axis] + bent[axis + 2]];
    return [
      Math.max(Math.floor(Math.min(low, Math.max(low - bend, at - beyond))) - 2, 0),
      Math.min(
        Math.ceil(Math.max(high, Math.min(high + bend, at + beyond))) + 2,
        axis ? height : width,
      ),
    ];
  });
  return [left, top, right - left, bottom - top];
}
