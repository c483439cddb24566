import type { Options, ResolvedOptions } from '../options/table.js';
import type { Scene } from '../sky/scene.js';
import type { Change, Page } from './protocol.js';

/** A field's place on its page. */
export interface PageAccess {
  canvas: HTMLCanvasElement;
  target: HTMLElement;
  /** Gives a shadow root that inherits the target's styles. */
  layer(): ShadowRoot;
  /** Adds to the canvas's own styles. An empty value takes a property back. */
  setStyles(styles: Record<string, string>): void;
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
  options(): ResolvedOptions;
  setOptions(patch: Options, change: Change): void;
  /**
   * The scene that the caller's options would give with this patch. A bad patch throws.
   * If `rewritten`, every controller's `rewrite` sees it, so call `refresh` afterwards.
   */
  sceneWith(patch: Options, rewritten?: boolean): Scene;
  /** Lays options over the caller's own, in place of the last such patch. */
  override(patch: Options): void;
  /** Sends the scene again if the controllers' `rewrite` now gives another. */
  refresh(): void;
  /** Sends the feature's state a message, which must be one that can be cloned. */
  send(message: Message): void;
  /** The same, and gives the reply. It gives undefined if the sky is destroyed first. */
  ask(message: Message): Promise<unknown>;
  /** Resolves when no ease is under way. */
  finished(): Promise<void>;
}

/** A feature's part on the caller's thread: its methods, and whatever watches the page for it. */
export interface Controller {
  /** They are added to the sky's handle. */
  methods?: object;
  /** Called once the sky exists, and after each change of options, of size or of visibility. */
  update?(options: ResolvedOptions, page: Partial<Page>): void;
  /** Gives the options to draw by, in place of those that the caller wrote. */
  rewrite?(options: ResolvedOptions): ResolvedOptions;
  /** Adds to a snapshot whatever the canvas does not hold. */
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
