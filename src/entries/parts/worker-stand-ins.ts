// `starfield-gl/worker` gives the page its features' options, but leaves their shaders in the worker.
// The options are then valid for a sky on the page's thread too, which these stand-ins look after.
import type { Feature, MakePass } from '../../contract/feature.js';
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
    ({ motionTraits, motions }) => motionTraits && !motions,
  );
  const loadingPass: MakePass = () => {
    load();
    return { job: () => undefined };
  };
  return [
    { name: 'worker', passes: { far: loadingPass } },
    ...waiting.map(({ name, motionTraits = {} }) => ({
      name,
      motions: Object.fromEntries(
        Object.keys(motionTraits).map((motion) => [motion, DRAWS_NOTHING]),
      ),
    })),
  ];
}
