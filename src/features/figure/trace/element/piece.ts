import type { Clip } from './clips.js';
import type { Placement } from './geometry.js';
import type { Lettering } from './lettering.js';

/** It gives the letter beside it the form that joins a neighbour. */
export const JOINER = '\u200d';

/** Letters that share a line and a direction, and so are shaped together. */
export interface Run {
  text: string;
  direction: CanvasDirection;
  /** In vertical writing, a run either lies on its side, or is one character that stands upright. */
  stance: 'level' | 'clockwise' | 'anticlockwise' | 'upright';
  /** The hyphen that follows, where a word is broken across lines. */
  hyphen?: string;
  lettering: Lettering;
}

export interface Picture {
  /** It differs whenever the picture does. */
  name: string;
  /** It reads the page's styles before it returns. */
  load(signal: AbortSignal): Promise<CanvasImageSource>;
}

/** A background that is clipped to the text. */
export interface Gradient {
  css: string;
  place: Placement;
}

/** One thing that a person sees of an element, where the browser has put it. */
export interface Piece {
  content: Run | Picture;
  place: Placement;
  clips: Clip[];
  opacity: number;
  gradient?: Gradient;
}

export const isRun = (content: Run | Picture): content is Run => 'text' in content;
