import type { ResolvedOptions } from '../options/table.js';
import type { Count, Frame, Look, View } from '../sky/frame.js';
import type { Scene } from '../sky/scene.js';
import type { Change } from './protocol.js';
import type { Stage } from './stage.js';

/** What a feature's state may read of its sky. */
export interface StateHost {
  /** The options, layout and look as they are now. */
  stage(): Stage;
  reducedMotion(): boolean;
  /** The count that this sky would draw for these options. */
  countOf(options: ResolvedOptions): number;
}

/** What a feature remembers for one sky. It lives beside the engine, which may be in a worker. */
export interface FeatureState<Message = never, News = unknown> {
  // These tell it what has happened. Only they may change what it remembers.

  /** Takes what the feature's controller sent. `reply` settles the promise of an `ask`. */
  receive?(message: Message, reply: (value?: unknown) => void): void;
  /** Sees each new scene. It may give another timing for the change, such as a delay. */
  sceneChanged?(scene: Scene, change: Change): Change | undefined;
  /** The stars have moved on by `seconds`, and eases by `elapsed`. A seek gives an `elapsed` of Infinity. */
  advance?(elapsed: number, seconds: number, view: View): void;
  /**
   * Time has stopped: the sky is paused, hidden, lost or under reduced motion. It is called often.
   * `paused` says that the caller has stopped it, and expects the picture to stay as it is.
   */
  interrupt?(paused: boolean): void;

  // These give values. The same state must give the same objects, or each frame is planned anew.

  /** The skies to draw in place of the one that the caller's own eased look and count give. */
  stage?(look: Look, count: Count): Stage | undefined;
  /** Members to add to the frame of each sky, or to replace in it. A `variant` is appended. */
  addToFrame?(frame: Frame): Partial<Frame> | undefined;
  /** What its controller should know of this frame. It is sent whenever its JSON changes. */
  news?(frame: Frame, drawn: boolean): News;
  /** How long the frame can stay on screen. 0 asks for every frame, and Infinity for none. */
  holdMs?(frame: Frame): number;
  /** While true, `finished` waits, and the clock runs even under reduced motion. */
  readonly transitioning?: boolean;
}

/** What a feature adds to the engine. */
export interface EnginePart {
  state?(host: StateHost): FeatureState;
}
