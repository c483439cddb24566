import type { Controller, ControllerHost, Feature } from '../../contract/feature.js';
import { parseColor } from '../../contract/options.js';
import { followTheme } from './probes.js';
import { underlay } from './underlay.js';

function controller({ page, refresh, fail, signal }: ControllerHost): Controller {
  if (!page) return {};
  const { canvas, layer, setStyles } = page;
  const applyTheme = followTheme(layer, refresh, fail, signal);
  let gradient = '';
  return {
    rewrite(options) {
      const themed = applyTheme(options);
      // CSS paints a gradient, under a sky that is transparent.
      gradient = parseColor(themed.background) ? '' : themed.background;
      setStyles({ 'background-image': gradient });
      return gradient ? { ...themed, background: '#0000' } : themed;
    },
    snapshot: (stars) =>
      gradient ? underlay(stars, gradient, canvas.clientWidth || canvas.width) : stars,
  };
}

/** Colours from the page's CSS, such as `var(--accent)`, and gradient backgrounds. */
export const theme: Feature = { name: 'theme', controller };
