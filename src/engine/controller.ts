import type { Options, ResolvedOptions } from '../options/table.js';
import type { Scene } from '../sky/scene.js';
import type { Change, Page } from './protocol.js';

/** A field's place on its page. */
export interface PageAccess {
  canvas: HTMLCanvasElement;
  target: HTMLElement;
  /** Gives a shadow root that inherits the target's styles. */
  layer(): ShadowRoot;
}

/** What the owner of a sky gives to every feature's controller. */
export interface Surroundings {
  /** There is none in `createRenderer`, in three.js and in an export. */
  page?: PageAccess;
  /** The canvas's size in CSS pixels, and its pixel ratio. It may be 0 wide until it is laid out. */
  size(): Pick<Page, 'width' | 'height' | 'devicePixelRatio'>;
  /** Reports a fault of the environment, which a field gives as an `error` event. */
  fail(message: string): void;
  /** It aborts when the sky is destroyed. */
  signal: AbortSignal;
}

/** What a feature's controller may use of its sky. */
export interface ControllerHost<Message = unknown> extends Surroundings {
  /** The options in force, as the caller wrote them. Under keyframes, they are the nearest one's. */
  options(): ResolvedOptions;
  /** The same, after every controller's `rewrite`. */
  drawnOptions(): ResolvedOptions;
  /** Every keyframe's options, or else those in force, for loading ahead. The list is a new object when it changes. */
  optionsInUse(): readonly ResolvedOptions[];
  /** The options that the caller's own would give with this patch, after one that is known to be good. A bad patch throws. */
  optionsWith(patch: Options, earlier?: Options): ResolvedOptions;
  /** What the engine would be given for these options. */
  sceneOf(options: ResolvedOptions): Scene;
  /** Changes the options on the caller's behalf, for a method that takes a patch. */
  setOptions(patch: Options, change: Change): void;
  /** Call it when `rewrite` or `keyframes` would now give something else. */
  refresh(): void;
  /** Sends the feature's state a message, which must be one that can be cloned. */
  send(message: Message): void;
  /** The same, and gives the reply. It gives undefined if the sky is destroyed first. */
  ask(message: Message): Promise<unknown>;
  /** Resolves when no ease is under way. */
  finished(): Promise<void>;
}

/** Keyframes, as the other controllers see them. */
export interface Keyframed {
  /** The nearest one's patch, which lies over the caller's options. */
  nearest: Options;
  all: readonly ResolvedOptions[];
}

/** A feature's part on the caller's thread: its methods, and whatever watches the page for it. */
export interface Controller<News = never> {
  /** They are added to the sky's handle. */
  methods?: object;

  // These tell it what has happened. Only they may change anything.

  /** Called once the sky exists, and after each change of options, of size or of visibility. */
  update?(options: ResolvedOptions, page: Partial<Page>): void;
  /** Takes the `news` of the feature's state. On the caller's own thread it comes with no delay. */
  receive?(news: News): void;

  // These give values.

  /** The options to draw by, in place of those that the caller wrote. */
  rewrite?(options: ResolvedOptions): ResolvedOptions;
  keyframes?(): Keyframed | undefined;
  /** The snapshot, with whatever the canvas does not hold added to it. */
  snapshot?(picture: Blob): Promise<Blob> | Blob;
  /** Resolves when all that it is loading has been sent. An export waits for it, and fails with it. */
  ready?(): Promise<unknown>;
}

/** What a feature adds on the caller's thread. */
export interface ControlPart {
  controller?(host: ControllerHost): Controller;
}

/** The methods of every handle. A feature adds its own to this interface. */
export interface FeatureMethods {}
