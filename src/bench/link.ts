// The playground's links. They are read here because the benchmark takes them too.
import { applyPatch } from '../options/resolve.js';
import { messageOf, quote } from '../options/suggest.js';
import { specOf } from '../options/table.js';
import type { Options, OptionSpec } from '../options/table.js';
import { kebabCase, readOption, readValue, writeValue } from '../options/text.js';

export interface Design {
  options: Options;
  /** Whether radial and fly are shown side by side. */
  compare: boolean;
}

/** How far a paused sky had got, as numbers. src/site/playground/moment.ts gives their meanings. */
export type Moment = readonly number[];

export interface Link extends Design {
  moment?: Moment | undefined;
}

const COMPARE: OptionSpec = { kind: 'boolean', default: false };
/** Added to links by the sites that they are shared on. */
const TRACKING = /^(utm_.*|fbclid|gclid|msclkid|igshid|ref)$/i;
/** A "#" that starts no value and no hex colour, and so is a true fragment's. */
const FRAGMENT = /(?<![=,;+ '"[(]|%(?:2[0278C]|3B|5B))#(?![\da-f]{3,8}\b(?![-_=]))\??/i;

/** To a browser, a typed colour's "#" makes the rest a fragment, so the two are read as one. */
function parametersOf(href: string): URLSearchParams {
  const [query, ...fragments] = (/[?#].*/.exec(href)?.[0] ?? '').split(FRAGMENT);
  const text = [query, ...fragments.filter((fragment) => fragment.includes('='))].join('&');
  // Elsewhere "+" means a space, but not in "2e+5".
  return new URLSearchParams(text.replace(/(=[\d.]+e)\+(?=\d)/gi, '$1%2B'));
}

function readMoment(text: string): Moment {
  // The first number is a time, which is never negative.
  const numbers = /^\d{1,9}(\.\d+)?(_-?\d{1,9}(\.\d+)?){0,11}$/;
  if (numbers.test(text.trim())) return text.split('_').map(Number);
  throw new TypeError(
    `moment must be the numbers that the playground writes when it is paused; got ${quote(text)}.`,
  );
}

/** A value by name, such as a uniform's, may be wrong beside the other options. Those are left out. */
function withFittingMembers(options: Options, problems: string[]): Options {
  const entries = Object.entries(options);
  let fitting: Options = Object.fromEntries(entries.filter(([name]) => !specOf(name)?.byName));
  for (const [name, members] of entries.filter(([name]) => specOf(name)?.byName)) {
    for (const [member, value] of Object.entries(members as object)) {
      try {
        fitting = applyPatch(fitting, { [name]: { [member]: value } });
      } catch (error) {
        problems.push(messageOf(error));
      }
    }
  }
  return fitting;
}

/** Reads every parameter that it can, and gives a message for each that it cannot. */
export function readLink(href: string): Link & { problems: string[] } {
  const design: Link = { options: {}, compare: false };
  const problems: string[] = [];
  for (const [name, text] of parametersOf(href)) {
    try {
      const key = name.toLowerCase();
      if (key === 'compare') design.compare = readValue(name, COMPARE, text) as boolean;
      else if (key === 'moment') design.moment = readMoment(text);
      else if (!TRACKING.test(name)) Object.assign(design.options, readOption(name, text));
    } catch (error) {
      problems.push(messageOf(error));
    }
  }
  return { ...design, options: withFittingMembers(design.options, problems), problems };
}

export function writeQuery({ options, compare, moment }: Link): string {
  const query = new URLSearchParams();
  for (const [name, value] of Object.entries(options)) {
    if (value != null) query.set(kebabCase(name), writeValue(value));
  }
  if (compare) query.set('compare', 'true');
  if (moment?.length) query.set('moment', moment.join('_'));
  return query.size ? `?${query}` : '';
}
