// Finds the colours in a set of options that depend on the page, and puts their values in.
import { optionNames, parseColor, specOf, splitColors } from '../../contract/options.js';
import type { OptionName, ResolvedOptions } from '../../contract/options.js';

/** A canvas can parse these too, but not by the target's colour scheme. */
const FOLLOWS_SCHEME = /light-dark|canvas|text|field|button|accent/i;

/** One colour of one option. */
export interface Themed {
  name: OptionName;
  css: string;
}

const isThemed = (css: string): boolean => !parseColor(css) || FOLLOWS_SCHEME.test(css);

/** It is empty for an option that holds no CSS colour. */
function colorsOf(options: ResolvedOptions, name: OptionName): readonly string[] {
  const kind = specOf(name)?.kind;
  const value = options[name] as string | readonly string[] | undefined;
  if (value === undefined || value === 'stellar') return [];
  if (kind === 'color') return [value as string];
  return kind === 'colors' ? splitColors(value) : [];
}

export const findThemed = (options: ResolvedOptions): Themed[] =>
  optionNames.flatMap((name) =>
    colorsOf(options, name)
      .filter(isThemed)
      .map((css) => ({ name, css })),
  );

/** A colour that has no value is replaced by the one in the same place in `fallback`. */
export function fillThemed(
  options: ResolvedOptions,
  valueOf: (themed: Themed) => string | undefined,
  fallback: ResolvedOptions,
): ResolvedOptions {
  const filled: Record<string, unknown> = { ...options };
  for (const name of new Set(findThemed(options).map((themed) => themed.name))) {
    const spares = colorsOf(fallback, name);
    const colors = colorsOf(options, name).flatMap((css, at) =>
      isThemed(css) ? (valueOf({ name, css }) ?? spares[at] ?? []) : css,
    );
    if (!colors.length) filled[name] = fallback[name];
    else filled[name] = specOf(name)?.kind === 'color' ? colors[0] : colors;
  }
  return filled as ResolvedOptions;
}
