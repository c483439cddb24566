import type { Controller, ControllerHost } from '../../engine/controller.js';
import type { Look } from '../../sky/frame.js';
import type { Feature } from '../feature.js';
import { gatherGradually } from './gather.js';
import { locate, readKeyframes } from './keyframes.js';
import type { Keyframe, Stop, StopScene } from './keyframes.js';
import { storyOptions } from './options.js';
import { scrolledShare } from './scroll.js';

interface Methods {
  /** Sets the skies that `progress` runs through, or with `null` none. A bad list throws and changes nothing. */
  setKeyframes(keyframes: readonly Keyframe[] | null): void;
}

declare module '../../engine/controller.js' {
  interface FeatureMethods extends Methods {}
}

/**
 * The engine gets every keyframe's scene, and interpolates. The nearest keyframe also overrides the
 * caller's options, so that what cannot be interpolated reaches the other features' controllers.
 */
function controller(host: ControllerHost<StopScene[]>): Controller {
  const { page, signal } = host;
  let stops: Stop[] = [];
  let nearest: Stop | undefined;
  /** The caller's options that the engine's scenes were built on. */
  let builtOn = '';
  let scrolled = 0;
  let follows = false;

  function sendScenes(): void {
    const scenes = stops.map(([, patch]) => host.sceneWith(patch, true));
    const varies = ([name, value]: [string, unknown]): boolean =>
      scenes.some(({ look }) => `${look[name as keyof Look]}` !== `${value}`);
    host.send(
      stops.map(([offset, , curve], at) => {
        const { options, look } = scenes[at];
        const varying = Object.fromEntries(Object.entries(look).filter(varies)) as Look;
        return [offset, { options, look: varying }, curve];
      }),
    );
  }

  function update(): void {
    const { progress } = host.options();
    if (follows !== (follows = progress === 'scroll') && follows && !page) {
      host.fail('progress "scroll" needs a page. Give it a number from 0 to 1.');
    }
    if (follows && page) scrolled = scrolledShare(page.target);
    const base = stops.length ? JSON.stringify(host.sceneWith({ progress: 0 }).options) : '';
    if (builtOn !== (builtOn = base)) sendScenes();
    const [index, share] = base ? locate(stops, follows ? scrolled : +progress) : [0, 0];
    if (nearest !== (nearest = stops[index + Math.round(share)])) host.override(nearest?.[1] ?? {});
    if (base || follows) host.refresh();
  }

  // A scroll event does not leave its shadow root.
  for (const root of page ? [page.target.ownerDocument, page.target.getRootNode()] : []) {
    root.addEventListener('scroll', () => follows && update(), { capture: true, signal });
  }

  return {
    update,
    rewrite: (options) =>
      options.progress === 'scroll' ? { ...options, progress: scrolled } : options,
    methods: {
      setKeyframes(keyframes) {
        stops = readKeyframes(keyframes ?? [], host.sceneWith);
        gatherGradually(stops, host.sceneWith);
        // No options give this text, so the scenes are sent again.
        builtOn = '?';
        if (!signal.aborted) update();
      },
    } satisfies Methods,
  };
}

export const storyOnPage: Feature = { ...storyOptions, controller };
