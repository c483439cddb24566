import { parseColor, splitColors } from '../../options/colors.js';
import { resolveOptions } from '../../options/resolve.js';
import { quote } from '../../options/suggest.js';
import { optionNames, optionTable } from '../../options/table.js';
import type { OptionSpec, ResolvedOptions } from '../../options/table.js';
import { setSheet } from '../../embed/styles.js';

/** A canvas can parse these too, but not by the target's colour scheme. */
const FOLLOWS_SCHEME = /light-dark|canvas|text|field|button|accent/i;

/**
 * A probe holds one colour as a shadow, or one gradient as a background. Whatever changes its value
 * starts a transition, and so an event: a class, a media query, a new sheet, a move in the page.
 * A shadow, unlike a `color`, computes to `none` when its variable is missing.
 */
const PROBE_STYLES =
  'i{display:contents;forced-color-adjust:none;transition:1ms;' +
  'transition-property:color,box-shadow,background-image;transition-behavior:allow-discrete}' +
  '@starting-style{i{color:#0000}}';

type Colors = string | readonly string[];

/**
 * Gives the function that turns each colour of the options into the one that it is now at the
 * target. `background` may come out as a gradient. `onChange` says when to call it again.
 */
export function followTheme(
  layer: () => ShadowRoot,
  onChange: () => void,
  onError: (message: string) => void,
  signal: AbortSignal,
): (options: ResolvedOptions) => ResolvedOptions {
  const probes = new Map<string, HTMLElement>();
  const failing = new WeakSet<HTMLElement>();
  let root: ShadowRoot | undefined;
  let last: ResolvedOptions | undefined;

  function addProbe(text: string): HTMLElement {
    if (!root) {
      setSheet((root = layer()), PROBE_STYLES);
      root.addEventListener('transitionrun', onChange, { signal });
    }
    const probe = root.appendChild(document.createElement('i'));
    probe.style.boxShadow = `0 0 0 0 ${text}`;
    probe.style.backgroundImage = text;
    probes.set(text, probe);
    return probe;
  }

  /** Undefined for a colour that does not resolve. */
  function read(name: string, text: string, unused: Set<string>): string | undefined {
    if (parseColor(text) && !FOLLOWS_SCHEME.test(text)) return text;
    unused.delete(text);
    const probe = probes.get(text) ?? addProbe(text);
    for (const transition of probe.getAnimations()) transition.finish();
    const { boxShadow, backgroundImage } = getComputedStyle(probe);
    const color = boxShadow.replaceAll(' 0px', '');
    // An option may come from a link, so it must never fetch anything, even by way of a variable.
    const gradient =
      name === 'background' &&
      backgroundImage.includes('gradient(') &&
      !/url\(|image-set\(/.test(backgroundImage);
    const value = gradient ? backgroundImage : parseColor(color) && color;
    if (value) failing.delete(probe);
    // Outside a document there is no style at all yet, which is no fault.
    else if (color && !failing.has(probe)) {
      failing.add(probe);
      onError(`${name} has ${quote(text)}, which is not a colour at the target.`);
    }
    return value;
  }

  return (options) => {
    const good: Record<string, unknown> =
      last ?? resolveOptions({ preset: options.preset, layer: options.layer });
    const resolved: Record<string, unknown> = { ...options };
    const unused = new Set(probes.keys());
    for (const name of optionNames) {
      const spec: OptionSpec = optionTable[name];
      const value = options[name] as Colors;
      if (spec.kind === 'color') resolved[name] = read(name, value as string, unused) ?? good[name];
      if (spec.kind !== 'colors' || value === 'stellar') continue;
      const before = good[name] === 'stellar' ? [] : splitColors(good[name] as Colors);
      const colors = splitColors(value).flatMap(
        (text, at) => read(name, text, unused) ?? before[at] ?? [],
      );
      resolved[name] = colors.length ? colors : good[name];
    }
    for (const text of unused) {
      probes.get(text)?.remove();
      probes.delete(text);
    }
    return (last = resolved as ResolvedOptions);
  };
}
