import vertex from '../../../shaders/features/sprites/burst.vert.glsl';
import fragment from '../../../shaders/features/sprites/sprite.frag.glsl';
import { starProgram } from '../../contract/drawing.js';
import type { MakePass } from '../../contract/feature.js';
import type { Frame, SomeUniforms } from '../../contract/sky.js';
import { Drawer, spriteDefines } from './drawer.js';
import type { Flight } from './flights.js';
import type { Atlas } from './messages.js';

/** A cannon keeps hundreds of small bursts in the air, so up to this many share a draw call. */
const BURSTS_IN_DRAW = 16;

/** Gathers bursts that differ only in how and when they were thrown. */
function batchesOf(flights: readonly Flight[]): Flight[][] {
  const batches: Flight[][] = [];
  const filling = new Map<Atlas, Map<string, Flight[]>>();
  for (const flight of flights) {
    const ofAtlas = filling.get(flight.atlas) ?? new Map<string, Flight[]>();
    let batch = ofAtlas.get(flight.likeness);
    if (!batch || batch.length === BURSTS_IN_DRAW) {
      batch = [];
      batches.push(batch);
      filling.set(flight.atlas, ofAtlas.set(flight.likeness, batch));
    }
    batch.push(flight);
  }
  return batches;
}

function uniformsOf(batch: Flight[], { view, look }: Frame): SomeUniforms<typeof vertex> {
  const { count, colors } = batch[0].burst;
  const inPixels = (length: number): number => length * view.pixelRatio;
  return {
    uPalette: colors ?? look.colors,
    uPieces: count,
    uStarts: batch.flatMap(({ burst }) => [...burst.at, burst.size].map(inPixels)),
    uThrows: batch.flatMap(({ burst }) => [
      burst.direction,
      burst.spread,
      burst.speed,
      burst.gravity,
    ]),
    uLives: batch.flatMap(({ age, burst, serial }) => [age, burst.seconds, serial % 2 ** 24]),
  };
}

/** The pieces of the bursts that are in the air. */
export const burstPass: MakePass = (kit) => {
  const drawer = new Drawer(kit);
  return {
    release: () => drawer.release(),
    job(first, plan) {
      if (first.underneath || !first.variant.includes('burst ')) return undefined;
      const defines = { ...spriteDefines(first, true), BURSTS_IN_DRAW };
      const program = starProgram(kit, first, plan, { vertex, fragment, defines });
      return {
        prepare: program.ready,
        load: program.load,
        draw(frame) {
          // A burst is no part of a loop, and so has one moment.
          program.eachMoment({ ...frame, layout: { ...frame.layout, loop: 0 } }, () => {
            for (const batch of batchesOf(frame.flights ?? [])) {
              const { atlas, burst } = batch[0];
              program.use(uniformsOf(batch, frame));
              drawer.draw(program, frame, atlas, batch.length * burst.count);
            }
          });
        },
      };
    },
  };
};
