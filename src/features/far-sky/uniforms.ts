import type bake from '../../../shaders/features/far-sky/bake.frag.glsl';
import type vertex from '../../../shaders/features/far-sky/sky.vert.glsl';
import type { UniformsOf } from '../../contract/drawing.js';
import {
  axesOf,
  fract,
  fractionsOf,
  GUARD,
  guardedBox,
  inWorld,
  lensOf,
  seenBy,
} from '../../contract/sky.js';
import type { Frame } from '../../contract/sky.js';

export type FarSky = Omit<
  UniformsOf<typeof vertex> & UniformsOf<typeof bake>,
  'uLayers' | 'uOctaves'
>;

/** The gas goes round its course in this time, or in a whole fraction of a `loop`. */
const FLOW_SECONDS = 16;
/** How far it swings at `flow` 1, in radians for each second of that time. */
const FLOW_REACH = 0.0025;

/** `uFlow`. The period is fixed and `flow` sets the reach, so easing it makes the gas jump nowhere. */
export function flowOf({ view, layout: { loop }, look, seconds }: Frame, sky: FarSky): number[] {
  const [, , width, height] = guardedBox(view);
  const period = loop / Math.ceil(loop / FLOW_SECONDS) || FLOW_SECONDS;
  // The Milky Way is in the same texture, and should hold still.
  const radians = (FLOW_REACH * period * look.flow * look.nebula) / (look.nebula + look.galaxy);
  // Nothing is baked beyond the guard.
  const pixels = Math.min(radians * sky.uFocal * view.pixelRatio, GUARD);
  return [pixels / width, pixels / height, 2 * Math.PI * fract(seconds / period)];
}

/** Everything that the far sky's picture depends on. */
export function farSkyOf(frame: Frame): FarSky {
  const { view, layout, look } = frame;
  const [x, y, z, side, rise, slant] = fractionsOf(layout.seed, 6).map((part) => 2 * part - 1);
  // The seed puts the galaxy's centre somewhere in view, and slants its band.
  const galaxy =
    frame.galacticAxes ??
    axesOf({
      yaw: 17 * side,
      pitch: 9 * rise,
      roll: Math.sign(slant) * 12 + 55 * slant,
    });
  const { axes, scale, shift } = lensOf(frame);
  const inGalaxy = (...ray: number[]): number[] => seenBy(galaxy, inWorld(axes, ray));
  return {
    uRays: [
      ...inGalaxy(2 * scale[0], 0, 0),
      ...inGalaxy(0, 2 * scale[1], 0),
      ...inGalaxy(shift[0] - scale[0], shift[1] - scale[1], -1),
    ],
    uFocal: guardedBox(view)[3] / 2 / scale[1] / view.pixelRatio,
    uSeedOffset: [30 * x, 30 * y, 30 * z],
    uStrengths: [look.galaxy, look.nebula],
    uGasColors: look.nebulaColors,
  };
}
