import { offered } from '../../contract/feature.js';
import type { Controller, ControllerHost, Feature } from '../../contract/feature.js';
import { presets } from '../../contract/options.js';
import type { ResolvedOptions } from '../../contract/options.js';
import { readBurst } from './burst.js';
import type { BurstSettings, Launch } from './burst.js';
import { Library, sideFor } from './library.js';
import type { Recipe } from './library.js';
import { hasSprites } from './list.js';
import { fieldKey } from './messages.js';
import type { Message } from './messages.js';
import { spritesOptions } from './options.js';
import { topLayerOf } from './top-layer.js';

interface Methods {
  /** Throws pieces into the air, and resolves when they are gone. Bad settings throw; it never rejects. */
  burst(settings?: BurstSettings): Promise<void>;
}

declare module '../../engine/controller.js' {
  interface FeatureMethods extends Methods {}
}

/** The largest sprite of a field, and of a burst, in times `size`. The shaders keep to these. */
const FIELD_SCALE = 8;
const BURST_SCALE = 2;
const PRESS_BURST = { count: 40, spread: 360, speed: 0.3, duration: 1800 };

/** A preset for stars would give a great many specks. A size or a density that was asked for still wins. */
function sizedForSprites(options: ResolvedOptions, host: ControllerHost): ResolvedOptions {
  if (presets[options.preset].sprites) return options;
  const stars = host.optionsWith({ preset: options.preset });
  const petals = host.optionsWith({ preset: 'petals' });
  // A keyframe's own value is not among the caller's options, and shows by differing from them.
  const choose = (name: 'size' | 'density'): number =>
    options[name] === stars[name] ? petals[name] : options[name];
  return { ...options, size: choose('size'), density: choose('density') };
}

/** A finger presses when it lifts, because one that goes on to scroll is cancelled before that. */
function isPress({ pointerType, type, button }: PointerEvent): boolean {
  return button === 0 && type === (pointerType === 'touch' ? 'pointerup' : 'pointerdown');
}

function controller(host: ControllerHost<Message>): Controller {
  const { page, signal } = host;
  const library = new Library(host);
  const topLayer = topLayerOf(page);
  /** The field's atlases, and what they were worked out from. */
  let field: { inUse?: unknown; ratio?: number; recipes: Map<string, Recipe> } = {
    recipes: new Map(),
  };
  /** The atlases of the bursts that are in the air, each with their number. */
  const flying = new Map<string, Recipe & { bursts: number }>();

  function rewrite(options: ResolvedOptions): ResolvedOptions {
    if (!hasSprites(options.sprites) || library.fault) return { ...options, sprites: '' };
    // A layout is compared by identity, so its list is text.
    return sizedForSprites({ ...options, sprites: String(options.sprites) }, host);
  }

  function pixelRatio(): number {
    const { devicePixelRatio } = host.size();
    return page ? Math.min(devicePixelRatio, host.options().pixelRatio) : devicePixelRatio;
  }

  /** Keyframes that share a list share its atlas, which is as large as any of them needs. */
  function fieldRecipes(inUse: readonly ResolvedOptions[], ratio: number): Map<string, Recipe> {
    const recipes = new Map<string, Recipe>();
    for (const options of inUse) {
      const { sprites, seed, size, depth } = rewrite(options);
      if (!sprites) continue;
      const key = fieldKey(sprites, seed);
      const needed = sideFor(size * ratio * Math.min(depth, FIELD_SCALE));
      const side = Math.max(needed, recipes.get(key)?.side ?? 0);
      recipes.set(key, { list: options.sprites, seed, side });
    }
    return recipes;
  }

  const useAtlases = (): void => library.use(new Map([...field.recipes, ...flying]));

  function update(): void {
    const inUse = host.optionsInUse();
    const ratio = pixelRatio();
    if (inUse === field.inUse && ratio === field.ratio) return;
    field = { inUse, ratio, recipes: fieldRecipes(inUse, ratio) };
    useAtlases();
  }

  function countBursts(key: string, recipe: Recipe, change: number): void {
    const before = flying.get(key)?.bursts ?? 0;
    const bursts = before + change;
    if (bursts) flying.set(key, { ...recipe, bursts });
    else flying.delete(key);
    if (!before || !bursts) useAtlases();
  }

  async function launch({ list, ...burst }: Launch): Promise<void> {
    // A burst has an atlas of its own, so that it and the field look the same with or without each other.
    const { seed, layer } = host.options();
    const recipe = { list, seed, side: sideFor(burst.size * pixelRatio() * BURST_SCALE) };
    const atlasKey = `burst ${recipe.side} ${fieldKey(list, seed)}`;
    countBursts(atlasKey, recipe, 1);
    if (layer === 'front') topLayer?.enter();
    await host.ask({ ...burst, type: 'burst', atlasKey });
    countBursts(atlasKey, recipe, -1);
    if (!flying.size) topLayer?.leave();
  }

  function burst(settings: BurstSettings = {}): Promise<void> {
    return launch(readBurst(settings, host));
  }

  function onPointer(event: PointerEvent): void {
    const bursts = offered('pressAction').some((actionOf) => actionOf(host.options()) === 'burst');
    if (bursts && isPress(event)) void burst({ ...PRESS_BURST, at: event });
  }
  for (const type of ['pointerdown', 'pointerup'] as const) {
    page?.target.addEventListener(type, onPointer, { capture: true, signal });
  }

  return { methods: { burst } satisfies Methods, rewrite, update, ready: () => library.ready() };
}

export const spritesOnPage: Feature = { ...spritesOptions, controller };
