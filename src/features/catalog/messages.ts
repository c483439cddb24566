import type { OwnStars } from './stars.js';
import type { Sight } from './locate.js';

/** What the controller sends to the engine. Each message has one member. */
export interface Message {
  ownStars?: OwnStars | null;
  arcs?: Float32Array | null;
  /** An engine on the same thread gives this object its function. A worker gets only a copy. */
  link?: { sight?(): Sight | undefined };
  /** The engine replies with its sight, once that has changed. */
  watch?: true;
}
