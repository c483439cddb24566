// What the engine is told of each keyframe. It gets only what the keyframes change, so that the
// caller's other options go on easing underneath.
import type { ResolvedOptions } from '../../contract/options.js';
import { partsOf } from '../../contract/sky.js';
import type { Parts, Scene } from '../../contract/sky.js';
import type { Stop } from './keyframes.js';

export interface Key extends Omit<Stop, 'patch'> {
  options: ResolvedOptions;
  /** Of those options and of their look, the ones that some keyframe changes. */
  changed: Partial<ResolvedOptions>;
  parts: Parts;
}

type Entries<Value> = Iterable<[name: string, value: Value]>;

/**
 * Remembers the names that some keyframe has given another value than the caller's own. A name
 * stays known, so that the caller's ease towards the keyframes' value does not show through them.
 */
class ChangedNames {
  readonly #names = new Set<string>();

  /** Gives each keyframe's entries, less those that no keyframe changes. */
  filter<Value>(own: Entries<Value>, keyframes: Entries<Value>[]): [string, Value][][] {
    const ownText = new Map([...own].map(([name, value]) => [name, JSON.stringify(value)]));
    const lists = keyframes.map((entries) => [...entries]);
    for (const [name, value] of lists.flat()) {
      if (this.#names.has(name)) continue;
      if (JSON.stringify(value) !== ownText.get(name)) this.#names.add(name);
    }
    return lists.map((entries) => entries.filter(([name]) => this.#names.has(name)));
  }
}

/** Gives the function that makes these keyframes' keys from the caller's own scene and their scenes. */
export function keyMaker(stops: readonly Stop[]): (own: Scene, scenes: Scene[]) => Key[] {
  const optionNames = new ChangedNames();
  const partPaths = new ChangedNames();
  return (own, scenes) => {
    const changed = optionNames.filter(
      Object.entries(own.options),
      scenes.map(({ options }) => Object.entries(options)),
    );
    const parts = partPaths.filter(
      partsOf(own.look),
      scenes.map(({ look }) => partsOf(look)),
    );
    return stops.map(({ offset, curve }, at) => ({
      offset,
      curve,
      options: scenes[at].options,
      changed: Object.fromEntries(changed[at]),
      parts: new Map(parts[at]),
    }));
  };
}
