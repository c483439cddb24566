import type { Controller, ControllerHost, Feature } from '../../contract/feature.js';
import { isGradient, quote, resolveOptions } from '../../contract/options.js';
import type { ResolvedOptions } from '../../contract/options.js';
import { fillThemed, findThemed } from './colors.js';
import type { Themed } from './colors.js';
import { createProbes } from './probes.js';
import { underlay } from './underlay.js';

function controller(host: ControllerHost): Controller {
  if (!host.page) return {};
  const { canvas, layer } = host.page;
  const probes = createProbes(layer, host.refresh, host.signal);
  /** The options as they were last drawn. A colour that stops resolving keeps its value from here. */
  let lastGood: ResolvedOptions | undefined;
  let inUse: readonly ResolvedOptions[] | undefined;
  let reported = new Set<string>();

  /** `background` may come out as a gradient, which the field paints under a clear sky. */
  function valueOf({ name, css }: Themed): string | undefined {
    const { color, gradient } = probes.read(css);
    return name === 'background' ? (gradient ?? color) : color;
  }

  function rewrite(options: ResolvedOptions): ResolvedOptions {
    const { preset, layer } = options;
    return fillThemed(options, valueOf, lastGood ?? resolveOptions({ preset, layer }));
  }

  /** Each fault is reported once, for as long as it lasts. */
  function reportFaults(options: ResolvedOptions): void {
    const faults = new Set(
      findThemed(options)
        .filter((themed) => !valueOf(themed) && probes.read(themed.css).inDocument)
        .map(({ name, css }) => `${name} has ${quote(css)}, which is not a colour at the target.`),
    );
    for (const message of faults) {
      if (!reported.has(message)) host.fail(message);
    }
    reported = faults;
  }

  return {
    rewrite,
    update(options) {
      if (inUse !== host.optionsInUse()) {
        inUse = host.optionsInUse();
        probes.watch(new Set(inUse.flatMap(findThemed).map(({ css }) => css)));
      }
      reportFaults(options);
      lastGood = rewrite(options);
    },
    snapshot(stars) {
      const { background } = host.drawnOptions();
      if (!isGradient(background)) return stars;
      return underlay(stars, background, canvas.clientWidth || canvas.width);
    },
  };
}

/** Colours from the page's CSS, such as `var(--accent)`, and gradient backgrounds. */
export const theme: Feature = { name: 'theme', controller };
