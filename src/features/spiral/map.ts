import vertex from '../../../shaders/lib/screen.glsl';
import fragment from '../../../shaders/features/spiral/map.frag.glsl';
import { Target } from '../../contract/drawing.js';
import type { Kit } from '../../contract/feature.js';
import { fractionsOf } from '../../contract/sky.js';
import type { SomeUniforms } from '../../contract/sky.js';
import { DISC_EDGE } from './viewpoint.js';

/** The map holds light up to LIGHT_RANGE, and dust that is DUST_RANGE times as deep. */
export const mapConstants = { DISC_EDGE, LIGHT_RANGE: 2.5, DUST_RANGE: 6 };

export interface BakedMap {
  target: Target;
  /** Bakes about this many more pixels; true once the map is whole, or has no memory and so no texture. */
  bake(seed: number, side: number, pixels: number): boolean;
}

/** Most galaxies have two arms. `chance` is from 0 to 1. */
function armCount(chance: number): number {
  if (chance < 0.6) return 2;
  return chance < 0.85 ? 3 : 4;
}

function designOf(seed: number): SomeUniforms<typeof fragment> {
  const [x, y, z, arms, winding, ragged] = fractionsOf(seed + 7, 6);
  const count = armCount(arms);
  return {
    uMapOffset: [60 * x, 60 * y, 60 * z],
    uArms: count,
    uWinding: (4 + 1.8 * winding) * (2 / count) ** 0.4,
    uRaggedness: 0.5 + 0.7 * ragged,
  };
}

/** The arms, the young stars and the dust, baked once for each seed. With `detail`, plain noise. */
export function createMap({ gl, programs, quads, refuse }: Kit, detail = false): BakedMap {
  const target = new Target(gl, gl.RGBA8, gl.LINEAR);
  let bakedSeed: number | undefined;
  let bakedTexture: WebGLTexture | null = null;
  let rowsBaked = 0;
  return {
    target,
    bake(seed, side, pixels) {
      if (!target.resize(side, side)) {
        refuse("the galaxy's map");
        return true;
      }
      if (seed !== bakedSeed || target.texture !== bakedTexture) rowsBaked = 0;
      bakedSeed = seed;
      bakedTexture = target.texture;
      const rows = Math.min(Math.ceil(pixels / side), side - rowsBaked);
      if (!rows) return rowsBaked === side;

      const defines = { ...mapConstants, DETAIL: detail };
      const program = programs.get({ vertex, fragment, defines });
      if (program.ready() || pixels === Infinity) {
        program.use(designOf(seed));
        // All four channels are data.
        gl.disable(gl.BLEND);
        target.drawInto(() => quads.draw(1), rowsBaked, rows);
        gl.enable(gl.BLEND);
        rowsBaked += rows;
      }
      return rowsBaked === side;
    },
  };
}
