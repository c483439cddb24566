import type { Feature } from '../../contract/feature.js';
import { farSkyOptions } from './options.js';
import { farSkyPass } from './pass.js';

/** At `flow` 1, the gas moves by a step that can just be seen in about this time. */
const FLOW_HOLD_MS = 20;

/** The Milky Way and the nebula, behind the stars. */
export const farSky: Feature = {
  ...farSkyOptions,
  offers: { gasColors: (look) => look.nebulaColors },
  passes: { far: farSkyPass },
  state: () => ({
    holdMs: ({ look }) => (look.nebula && look.flow ? FLOW_HOLD_MS / look.flow : Infinity),
  }),
};
