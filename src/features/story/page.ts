import type { Controller, ControllerHost, Feature, Keyframed } from '../../contract/feature.js';
import { quote } from '../../contract/options.js';
import { onAbort } from '../../contract/page.js';
import type { Options, ResolvedOptions } from '../../contract/options.js';
import { locate, readKeyframes } from './keyframes.js';
import type { Keyframe, Stop } from './keyframes.js';
import { keyMaker } from './keys.js';
import type { Key } from './keys.js';
import { storyOptions } from './options.js';
import { followScrolling } from './scroll.js';

interface Methods {
  /** Sets the skies that `progress` runs through, or with `null` none. A bad list throws and changes nothing. */
  setKeyframes(keyframes: readonly Keyframe[] | null): void;
}

declare module '../../engine/controller.js' {
  interface FeatureMethods extends Methods {}
}

/**
 * The engine gets every keyframe, and works out each frame by itself. The other controllers are
 * shown the keyframe that `progress` is nearest to, for what they do on the page.
 */
function controller(host: ControllerHost<Key[]>): Controller {
  const { page, signal } = host;
  let stops: Stop[] = [];
  let makeKeys = keyMaker(stops);
  /** The keys that the engine has, with the caller's own options as they were then. */
  let sent: { keys: Key[]; all: ResolvedOptions[]; own: string } | undefined;
  let keyframed: Keyframed | undefined;
  /** A `progress` that the page's scrolling gives, and its last value. */
  let following: { progress: string; life: AbortController; measure?: () => number } | undefined;
  let scrolled = 0;

  /** Where the story is has no part in what a keyframe is. */
  const optionsOf = (patch: Options): ResolvedOptions => host.optionsWith({ progress: 0 }, patch);
  const drawnText = (patch: Options): string =>
    JSON.stringify(host.sceneOf(optionsOf(patch)).options);

  function sendKeys(): void {
    const all = stops.map(({ patch }) => optionsOf(patch));
    const own = host.sceneOf(optionsOf({}));
    const keys = makeKeys(own, all.map(host.sceneOf));
    sent = { keys, all, own: JSON.stringify(own.options) };
    host.send(keys);
  }

  /** A theme can change a colour that only one keyframe has, so those in view are looked at too. */
  function isStale(index: number): boolean {
    const differs = (at: number): boolean =>
      at < stops.length && drawnText(stops[at].patch) !== JSON.stringify(sent?.keys[at].options);
    return drawnText({}) !== sent?.own || differs(index) || differs(index + 1);
  }

  /** Gives the last value again if nothing has changed. */
  function keyframedAt(progress: number): Keyframed | undefined {
    if (!stops.length) return undefined;
    const { index, share } = locate(stops, progress);
    if (isStale(index)) sendKeys();
    const nearest = stops[index + Math.round(share)].patch;
    const all = sent?.all ?? [];
    return keyframed?.nearest === nearest && keyframed.all === all ? keyframed : { nearest, all };
  }

  function follow(progress: string | undefined): void {
    if (progress === following?.progress) return;
    following?.life.abort();
    following = undefined;
    if (!progress) return;
    if (!page) host.fail(`progress ${quote(progress)} needs a page. Give it a number from 0 to 1.`);
    const life = new AbortController();
    const measure =
      page && followScrolling(progress, page.target, onScroll, host.fail, life.signal);
    following = { progress, life, measure };
  }

  /** The refresh calls `update`, which does the rest. */
  function onScroll(): void {
    const before = scrolled;
    scrolled = following?.measure?.() ?? before;
    if (scrolled !== before) host.refresh();
  }

  function update(): void {
    const { progress } = host.options();
    const before = { scrolled, keyframed };
    follow(typeof progress === 'string' ? progress : undefined);
    scrolled = following?.measure?.() ?? scrolled;
    keyframed = keyframedAt(typeof progress === 'string' ? scrolled : progress);
    if (scrolled !== before.scrolled || keyframed !== before.keyframed) host.refresh();
  }

  onAbort(signal, () => follow(undefined));

  const methods: Methods = {
    setKeyframes(keyframes) {
      stops = readKeyframes(keyframes ?? [], host.optionsWith);
      makeKeys = keyMaker(stops);
      if (signal.aborted) return;
      sendKeys();
      update();
    },
  };
  return {
    methods,
    update,
    keyframes: () => keyframed,
    rewrite: (options) =>
      typeof options.progress === 'string' ? { ...options, progress: scrolled } : options,
  };
}

export const storyOnPage: Feature = { ...storyOptions, controller };
