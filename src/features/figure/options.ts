import type { Feature } from '../../contract/feature.js';
import type { OptionSpec } from '../../contract/options.js';
import { isFigure, MAX_TEXT } from './trace/source.js';

const options = {
  /** What the stars gather into: plain text, an image as `url(logo.svg)`, or an element as `element(#title)`. Quotes make anything plain text. */
  figure: {
    kind: 'custom',
    default: '' as string,
    allowed: `url(…), element(…) or up to ${MAX_TEXT} characters`,
    accepts: isFigure,
  },
  /** How far the stars have gone to the `figure`: 0 is the plain sky, and 1 is the figure. */
  gather: { kind: 'number', default: 1, min: 0, max: 1, change: 'ease' },
  /** The CSS font of a `figure` that is plain text. Its size is ignored. The default is the target's font. */
  figureFont: {
    kind: 'custom',
    default: '' as string,
    allowed: 'a CSS font',
    accepts: (value) => typeof value === 'string',
  },
  /** Whether a `figure` has the stars' colours, or its own. */
  figureColors: { kind: 'choice', default: 'sky', choices: ['sky', 'own'] },
} as const satisfies Record<string, OptionSpec>;

declare module '../../options/table.js' {
  interface OptionSpecs extends Readonly<typeof options> {}
}

export const figureOptions: Feature = { name: 'figure', options };
