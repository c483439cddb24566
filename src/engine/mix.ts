// How a look is interpolated. Eases and keyframes both come here, so they give the same pictures.
import { clamp } from '../options/clamp.js';
import { steadyMorph } from '../options/spec.js';
import type { Morph, NumberSpec } from '../options/spec.js';
import { optionNames, specOf } from '../options/table.js';
import type { Look } from '../sky/frame.js';

type Numbers = number | readonly number[];

/** One value of a look. */
export type Part = Numbers | Morph;

/**
 * A look's values by path. A path is an option's name or, for an option that holds values by name,
 * such as `uniforms`, the two names with a dot between them.
 */
export type Parts = Map<string, Part>;

export function mix<Value extends Numbers>(from: Value, to: Value, share: number): Value {
  if (typeof from === 'number') return (from + ((to as number) - from) * share) as Value;
  return from.map((part, at) => mix(part, (to as number[])[at], share)) as Numbers as Value;
}

export function partsOf(look: Look): Parts {
  const parts: Parts = new Map();
  for (const [name, value] of Object.entries(look)) {
    if (!specOf(name)?.byName) parts.set(name, value as Part);
    else for (const [member, part] of Object.entries(value)) parts.set(`${name}.${member}`, part);
  }
  return parts;
}

export function lookOf(parts: Iterable<[string, Part]>): Look {
  const look: Record<string, Part | Record<string, Part>> = {};
  for (const name of optionNames) if (specOf(name)?.byName) look[name] = {};
  for (const [path, part] of parts) {
    const [name, member] = path.split('.');
    if (member) (look[name] as Record<string, Part>)[member] = part;
    else look[name] = part;
  }
  return look as Look;
}

export function dimmed(look: Look, gain: number): Look {
  if (gain === 1) return look;
  return { ...look, brightness: look.brightness * gain, presence: (look.presence ?? 1) * gain };
}

/** Gives a sky the values that all the skies of a dissolve share, such as the background. */
export function withSharedOf(source: Look, look: Look): Look {
  const shared = Object.entries(source).filter(([name]) => specOf(name)?.shared);
  return { ...look, ...Object.fromEntries(shared) };
}

function morphAt(from: string, to: string, share: number): Morph {
  if (share <= 0 || from === to) return steadyMorph(from);
  return share >= 1 ? steadyMorph(to) : { from, to, share };
}

/** Only two values can be shown at once, so a morph that is under way first goes to one of its ends. */
function mixMorphs(start: Morph, goal: string, share: number): Morph {
  const { from, to } = start;
  if (goal === to) return morphAt(from, to, mix(start.share, 1, share));
  if (goal === from) return morphAt(from, to, mix(start.share, 0, share));
  const nearerEnd = Math.round(start.share);
  const detour = Math.abs(nearerEnd - start.share);
  if (share < detour) return morphAt(from, to, mix(start.share, nearerEnd, share / detour));
  return morphAt(nearerEnd ? to : from, goal, (share - detour) / (1 - detour));
}

/** The value of a look's part, a share of the way from one value to another. */
export function mixPart(path: string, from: Part, to: Part, share: number): Part {
  const spec = specOf(path);
  if (spec?.change === 'morph') return mixMorphs(from as Morph, (to as Morph).to, share);
  // A value by name may change its kind, as when a new shader declares the name anew.
  if ((from as number[]).length !== (to as number[]).length) return to;
  const { min = 0, max = 1, unit, byRatio } = (spec ?? {}) as Partial<NumberSpec>;
  const value = byRatio
    ? (from as number) * ((to as number) / (from as number)) ** share
    : mix(from as Numbers, to as Numbers, share);
  // An easing may overshoot, which must not give a negative size or a colour past white.
  const overshoots = share < 0 || share > 1;
  if (!overshoots || !spec || unit === 'deg') return value;
  return typeof value === 'number'
    ? clamp(value, min, max)
    : value.map((part) => clamp(part, min, max));
}
