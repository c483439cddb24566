import vertex from '../../../shaders/features/sprites/field.vert.glsl';
import fragment from '../../../shaders/features/sprites/sprite.frag.glsl';
import { starProgram } from '../../contract/drawing.js';
import type { MakePass } from '../../contract/feature.js';
import { fract, motionOf } from '../../contract/sky.js';
import type { Frame } from '../../contract/sky.js';
import { Drawer, spriteDefines, TURN_CYCLE } from './drawer.js';
import { fieldAtlas } from './state.js';

/** The sprites lie at this many depths, so that they can be drawn from far to near. */
const SHEETS = 256;
/** Where depths change, each slice of depth is a draw of every sprite, so many sprites get fewer slices. */
const MOST_SLICES = 32;
const FEWEST_SLICES = 3;
/** A 3D world's sprites fill a cube of this volume in ranges, most of which is out of view. */
const WORLD_VOLUME = 8;
const MOST_OVERSCAN = 100;

/** A motion with passes of its own has no place for sprites, unless it is a world to put them in. */
function drawsSprites({ layout }: Frame): boolean {
  const { ownPasses, world } = motionOf(layout);
  return layout.sprites !== '' && (world !== undefined || !ownPasses);
}

function slicesOf({ layout }: Frame, inSheet: number): number {
  // No depth ever changes under `drift`.
  if (layout.motion === 'drift') return 1;
  return Math.max(Math.floor(MOST_SLICES / Math.sqrt(Math.max(inSheet, 1))), FEWEST_SLICES);
}

/** How far `spin` and `tumble` are through their cycle. Each moment of a loop has its own time. */
function cyclesOf({ layout, look, seconds, spun = 0, tumbled = 0 }: Frame): number[] {
  const turns = layout.loop ? [look.spin * seconds, look.tumble * seconds] : [spun, tumbled];
  return turns.map((turn) => fract(turn / TURN_CYCLE));
}

/** Pictures in place of the motion's stars. */
export const fieldPass: MakePass = (kit) => {
  const drawer = new Drawer(kit);
  return {
    release: () => drawer.release(),
    share: (first) => (drawsSprites(first) ? 1 : 0),
    job(first, starsPlan) {
      if (!drawsSprites(first)) return undefined;
      const { layout, look, count } = first;
      const { glsl, world } = motionOf(layout);
      const overscan = world
        ? Math.min(WORLD_VOLUME / world(first).volume, MOST_OVERSCAN)
        : starsPlan.overscan;
      const plan = { ...starsPlan, share: 1, overscan };
      const inSheet = Math.ceil((count.end * overscan) / SHEETS);
      const slices = slicesOf(first, inSheet);
      const takesColors = !first.variant.includes('own-colors ');
      const defines = { ...spriteDefines(first, takesColors), SHEETS, WORLD: world !== undefined };
      const program = starProgram(kit, first, plan, { vertex, fragment, defines }, glsl);
      // The last sky stays until this one has a picture to show.
      const waits = count.end > 0 && first.variant.includes('awaited ');
      return {
        prepare: () => program.ready() && !waits,
        load() {
          program.load({
            uInSheet: inSheet,
            uSlices: slices,
            uTurnRates: [look.spin, look.tumble],
          });
        },
        draw(frame) {
          const atlas = fieldAtlas(frame.atlases, layout);
          if (!atlas) return;
          program.eachMoment(frame, (moment) => {
            program.use({
              uTurnCycles: cyclesOf(moment),
              uEyeInCube: world?.(moment).eye.map((ranges) => fract(ranges / 2)),
            });
            drawer.draw(program, frame, atlas, inSheet * SHEETS * slices);
          });
        },
      };
    },
  };
};
