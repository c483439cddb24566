// `starfield-gl/worker` gives the page its features' options, but leaves their shaders in the worker.
// The options are then valid for a sky on the page's thread too, which these stand-ins look after.
import type { Feature } from '../../features/feature.js';
import { featureList } from '../../options/registry.js';
import type { Motion } from '../../sky/motion.js';

const DRAWS_NOTHING: Motion = {
  glsl: [],
  copies: 0,
  ownPasses: true,
  moving: () => ({}),
  pace: () => 0,
};

/** The first sky that draws on the page's thread calls `load`, which must register the real features. */
export function standIns(load: () => void): Feature[] {
  const waiting = featureList<Feature>().filter(
    ({ choices, motions }) => choices?.motion && !motions,
  );
  return [
    { name: 'worker', passes: { cleanup: () => (load(), { job: () => undefined }) } },
    ...waiting.map(({ name, choices }) => ({
      name,
      motions: Object.fromEntries(choices?.motion?.map((motion) => [motion, DRAWS_NOTHING]) ?? []),
    })),
  ];
}
