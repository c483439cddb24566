import { specOf } from '../options/table.js';
import type { Options } from '../options/table.js';

/**
 * The patch by which these values take the place of earlier ones. A patch to an option such as
 * `uniforms` keeps the names that it leaves out, but an attribute or a prop is the whole value.
 */
export function replacing(before: Options, values: Options): Options {
  const entries = Object.entries(values).map(([name, value]) => {
    const earlier = before[name as keyof Options];
    if (!specOf(name)?.byName || !earlier || !value || typeof value !== 'object') {
      return [name, value];
    }
    const cleared = Object.fromEntries(Object.keys(earlier).map((member) => [member, null]));
    return [name, { ...cleared, ...value }];
  });
  return Object.fromEntries(entries);
}
