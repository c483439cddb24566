import type { ResolvedOptions } from '../options/table.js';
import type { Frame } from '../sky/frame.js';
import type { Scene } from '../sky/scene.js';
import type { Change } from './protocol.js';
import type { Transition } from './transition.js';

/** What a feature's state may use of its sky. */
export interface StateHost {
  transition: Transition;
  /** The count that this sky would draw for these options. */
  countOf(options: ResolvedOptions): number;
}

/** What a feature remembers for one sky. It lives beside the engine, which may be in a worker. */
export interface FeatureState<Message = never> {
  /** Takes what the feature's controller sent. `reply` settles the promise of an `ask`. */
  receive?(message: Message, reply: (value?: unknown) => void): void;
  /** Sees each new scene. It returns true if it will make the change itself. */
  takeScene?(scene: Scene, change: Change): boolean;
  /** The stars have moved on by `seconds`, and eases by `elapsed`. A seek gives an `elapsed` of Infinity. */
  advance?(elapsed: number, seconds: number): void;
  /** Time has stopped: the sky is paused, hidden, lost or under reduced motion. It is called often. */
  interrupt?(): void;
  /** Adds its members to a new frame, or replaces some. It must not change the state. */
  apply?(frame: Frame): void;
  /** How long the frame can stay on screen. 0 asks for every frame, and Infinity for none. */
  holdMs?(frame: Frame): number;
  /** While true, `finished` waits, and the clock runs even under reduced motion. */
  readonly transitioning?: boolean;
}

/** What a feature adds to the engine. */
export interface EnginePart {
  state?(host: StateHost): FeatureState;
}
