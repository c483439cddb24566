import type { Feature } from '../../contract/feature.js';
import { checkNames, readSeconds } from '../../contract/options.js';
import type { Options } from '../../contract/options.js';

const JUMP_MS = 2400;

interface Methods {
  /** Jumps through hyperspace to the sky that `to` gives, over `duration` ms. It never rejects. */
  jump(settings?: { duration?: number; to?: Options }): Promise<void>;
}

declare module '../../engine/controller.js' {
  interface FeatureMethods extends Methods {}
}

export const jumpOnPage: Feature = {
  name: 'jump',
  controller: (host) => ({
    methods: {
      jump(settings = {}) {
        checkNames('the jump', settings, ['duration', 'to']);
        const { duration = JUMP_MS, to = {} } = settings;
        host.setOptions(to, { seconds: readSeconds(duration), jump: true });
        return host.finished();
      },
    } satisfies Methods,
  }),
};
