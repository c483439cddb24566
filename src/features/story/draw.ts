import type { Feature, FeatureState, Sky, Stage, StateHost } from '../../contract/feature.js';
import { layoutOf } from '../../contract/sky.js';
import type { Count, Layout, Look } from '../../contract/sky.js';
import type { Key } from './keys.js';
import { storyOptions } from './options.js';
import { Travel } from './travel.js';
import { stageAt } from './stage.js';
import type { PlacedKey } from './stage.js';

function state(host: StateHost): FeatureState<Key[]> {
  let keys: Omit<PlacedKey, 'stars'>[] = [];
  /** The last stage, and all that it was made from. */
  let last: { inputs: unknown[]; stage: Stage } | undefined;
  const travel = new Travel();

  const timed = <Staged extends Sky>(sky: Staged): Staged => ({
    ...sky,
    progressAt: (own, view) => travel.progressOf(sky, own, view),
  });

  function stage(look: Look, count: Count): Stage | undefined {
    if (!keys.length) return undefined;
    const stepped = host.reducedMotion();
    const counts = keys.map(({ options }) => host.countOf(options));
    const inputs = [keys, look, count, stepped, ...counts];
    if (!last || inputs.some((input, at) => input !== last?.inputs[at])) {
      const placed = keys.map((key, at) => ({ ...key, stars: counts[at] }));
      const staged = stageAt(placed, { look, count }, stepped);
      last = { inputs, stage: { ...timed(staged), others: staged.others.map(timed) } };
    }
    return last.stage;
  }

  return {
    receive(sent) {
      const present = host.stage();
      // A sky that is already there keeps its layout object, and with it its GPU memory.
      const known = [...keys.map(({ layout }) => layout), present.layout];
      const layouts = new Map<string, Layout>(known.map((each) => [JSON.stringify(each), each]));
      keys = sent.map((key) => {
        // A worker knows more options than the page has imported.
        const options = { ...present.options, ...key.options };
        const layout = layoutOf(options);
        const text = JSON.stringify(layout);
        if (!layouts.has(text)) layouts.set(text, layout);
        return { ...key, options, layout: layouts.get(text) as Layout };
      });
    },
    advance(elapsed, seconds, view) {
      const skies = keys.length ? [host.stage(), ...host.stage().others] : [];
      travel.advance(skies, view, elapsed, seconds);
    },
    stage,
  };
}

export const storyInEngine: Feature = { ...storyOptions, state };
