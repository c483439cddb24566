import type { FeatureMethods } from '../engine/controller.js';
import type { Stats } from '../engine/protocol.js';
import type { Options, ResolvedOptions } from '../options/table.js';
import type { Ease } from '../options/timing.js';

/** `idle` is hidden, off screen or still; `paused` is by the caller. */
export type State = 'running' | 'paused' | 'idle' | 'lost' | 'unsupported' | 'destroyed';

export interface StarfieldEvents {
  statechange: State;
  stats: Stats;
  error: Error;
}

export interface Starfield extends FeatureMethods {
  readonly canvas: HTMLCanvasElement;
  readonly options: ResolvedOptions;
  readonly state: State;
  readonly stats: Readonly<Stats>;
  /** Resolves when no ease or jump is under way. It never rejects. */
  readonly finished: Promise<void>;
  /** Changes any option live, eased over `duration` ms. A bad patch throws and changes nothing. */
  setOptions(patch: Options, ease?: Ease): void;
  pause(): void;
  play(): void;
  /** Draws at once the frame that these options give after that time. */
  seek(seconds: number): void;
  /** A PNG of the current frame. */
  snapshot(): Promise<Blob>;
  /** Returns the function that unsubscribes. */
  on<Name extends keyof StarfieldEvents>(
    event: Name,
    listener: (value: StarfieldEvents[Name]) => void,
  ): () => void;
  /** Undoes its changes to the page. Safe to call twice. */
  destroy(): void;
}
