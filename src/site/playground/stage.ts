// Starts the skies once the code for their design has loaded, and stands for them meanwhile.
import { byId } from '../dom.js';
import { drawnOptions } from './design.js';
import { loadFeatures, loadFeaturesFor } from './features.js';
import { report } from './messages.js';
import { arrangePage } from './page-layout.js';
import { startSkies } from './skies.js';
import type { Stage } from './skies.js';
import type { Playground } from './state.js';

export function setUpStage(store: Playground): Stage {
  store.watch(['design', 'sampleText'], arrangePage);
  const loadForDesign = (): Promise<void> => loadFeaturesFor(drawnOptions(store.state));

  async function start(): Promise<Stage> {
    await loadForDesign();
    return startSkies(store);
  }
  const started = start();
  started.catch((error) => store.update(report(error)));

  /** The skies, with the present design on them. */
  async function skies(): Promise<Stage> {
    await loadForDesign();
    return started;
  }

  // A visitor who reaches for the panel is about to need the rest. Any failure is told of then.
  for (const type of ['pointerenter', 'focusin']) {
    byId('panel').addEventListener(type, () => loadFeatures().catch(() => {}), { once: true });
  }

  return {
    snapshot: async () => (await skies()).snapshot(),
    moment: async () => (await skies()).moment(),
    async burst() {
      await loadFeatures();
      return (await skies()).burst();
    },
  };
}
