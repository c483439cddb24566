import type { Lines } from './lines.js';
import type { OwnStars } from './stars.js';

/** What the caller has given to be drawn. Every frame carries it. */
export interface Content {
  ownStars?: OwnStars | null;
  skyLines?: Lines | null;
}

/** New content, or a request to report the camera from now on. */
export type Message = Content | 'watch';
