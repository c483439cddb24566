import glsl from '../../../shaders/features/spiral/orbit.glsl';
import type { Motion } from '../../contract/feature.js';
import { lensOf, lensTerms, megapixels, skySize } from '../../contract/sky.js';
import type { Frame, SomeUniforms } from '../../contract/sky.js';
import { PATTERN_TURNS, viewpointOf } from './viewpoint.js';

/** The stars around the galaxy: at most this share of the count, and these many in a million CSS pixels. */
const AROUND_SHARE = 0.06;
const AROUND_DENSITY = 2500;
/** They fill a whole sphere, of which about one part in this many is in view. */
const AROUND_OVERSCAN = 10;
/** That holds for the preset's focal length, which is this many sides of a square as large as the canvas. */
const PRESET_FOCAL = 1.2;

/** The share of `count` that is around the galaxy, and not in it. */
export const shareAround = ({ view, count }: Frame): number =>
  Math.min(
    AROUND_SHARE,
    (AROUND_DENSITY * megapixels(view)) / Math.max(count.end, count.target, 1),
  );

function camera(frame: Frame): SomeUniforms<typeof glsl> {
  const lens = lensOf(frame);
  const { focal, inside } = viewpointOf(frame);
  const crowding = (PRESET_FOCAL / focal) ** 2 * frame.view.width * frame.view.skyHeight;
  return {
    uAxes: lens.axes,
    uCamera: lensTerms(lens),
    uCrowding: crowding,
    uAroundLight: 1 - inside ** 4,
  };
}

/** The stars that follow `orbit` are those around the galaxy. pass.ts draws the galaxy itself. */
export const orbit: Motion<SomeUniforms<typeof glsl>> = {
  glsl,
  copies: 0,
  moving: camera,
  overscan: () => AROUND_OVERSCAN,
  pace: ({ view, look }) =>
    Math.abs(look.speed) * PATTERN_TURNS * Math.PI * look.zoom * Math.max(...skySize(view)),
  sortKey: (x, y) => Math.floor(y * 128) * 256 + Math.floor(x * 256),
};
