// What `flow` adds to a frame of the nebula, in full-screen textures.
import { figureOf, runHeat, skyPeer } from '../heat.js';
import type { Figure } from '../heat.js';
import { oneTexture } from '../rivals/texture.js';

/** So few stars that the far sky is nearly the whole frame. */
const NEBULA = { preset: 'nebula', count: 300 } as const;

export async function run(rounds: number): Promise<Figure[]> {
  const { still, flowing, texture } = await runHeat(
    {
      still: await skyPeer({ ...NEBULA, flow: 0 }),
      flowing: await skyPeer({ ...NEBULA, flow: 1 }),
      texture: await oneTexture(0),
    },
    rounds,
  );
  const inTextures = (ms: (round: number) => number): number[] =>
    texture.map(({ wallMs }, round) => ms(round) / wallMs);
  return [
    figureOf(
      'A still nebula, in full-screen textures',
      '×',
      inTextures((round) => still[round].wallMs),
    ),
    figureOf(
      'What flow adds, in full-screen textures',
      '×',
      inTextures((round) => flowing[round].wallMs - still[round].wallMs),
    ),
  ];
}
