// Asks the browser what a piece of CSS, such as `var(--accent)`, comes to at the target.
import { mayFetch, parseColor } from '../../contract/options.js';
import { setSheet } from '../../contract/page.js';

/**
 * A probe holds one colour as a shadow, or one gradient as a background. Whatever changes its value
 * starts a transition, and so an event: a class, a media query, a new sheet, a move in the page.
 * A shadow, unlike a `color`, computes to `none` when its variable is missing.
 */
const PROBE_STYLES = `
i {
  display: contents; forced-color-adjust: none; transition: 1ms;
  transition-property: color, box-shadow, background-image; transition-behavior: allow-discrete;
}
@starting-style { i { color: #0000 } }`;

/** It has neither a colour nor a gradient if the CSS does not resolve. */
export interface Reading {
  color?: string;
  gradient?: string;
  /** Outside a document, there is no style at all to read. */
  inDocument: boolean;
}

export interface Probes {
  read(css: string): Reading;
  /** From now on, a change in the value of any of these, and of no other, is reported. */
  watch(list: ReadonlySet<string>): void;
}

function readProbe(probe: HTMLElement): Reading {
  for (const transition of probe.getAnimations()) transition.finish();
  const { boxShadow, backgroundImage } = getComputedStyle(probe);
  const color = boxShadow.replaceAll(' 0px', '');
  const isGradient = backgroundImage.includes('gradient(') && !mayFetch(backgroundImage);
  return {
    color: parseColor(color) && color,
    gradient: isGradient ? backgroundImage : undefined,
    inDocument: boxShadow !== '',
  };
}

export function createProbes(
  layer: () => ShadowRoot,
  onChange: () => void,
  signal: AbortSignal,
): Probes {
  const watched = new Map<string, HTMLElement>();
  let root: ShadowRoot | undefined;

  function addProbe(css: string): HTMLElement {
    if (!root) {
      root = layer();
      setSheet(root, PROBE_STYLES);
      root.addEventListener('transitionrun', onChange, { signal });
    }
    const probe = root.appendChild(document.createElement('i'));
    probe.style.boxShadow = `0 0 0 0 ${css}`;
    probe.style.backgroundImage = css;
    return probe;
  }

  return {
    read(css) {
      const probe = watched.get(css) ?? addProbe(css);
      const reading = readProbe(probe);
      if (!watched.has(css)) probe.remove();
      return reading;
    },
    watch(list) {
      for (const [css, probe] of watched) {
        if (list.has(css)) continue;
        probe.remove();
        watched.delete(css);
      }
      for (const css of list) {
        if (!watched.has(css)) watched.set(css, addProbe(css));
      }
    },
  };
}
