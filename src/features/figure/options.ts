import type { Feature } from '../../contract/feature.js';
import { readNumbers } from '../../contract/options.js';
import type { OptionSpec } from '../../contract/options.js';
import { isFigure, MAX_TEXT } from './trace/source.js';

export type Turn = readonly [yaw: number, pitch: number, roll: number];

/** A figure stays whole while the sky behind it dissolves into another. */
const EASED = { change: 'ease', shared: true } as const;

const options = {
  /** What the stars gather into: plain text, an image or a model as `url(logo.svg)`, or an element as `element(#title)`. Quotes make anything plain text. */
  figure: {
    kind: 'custom',
    default: '' as string,
    allowed: `url(…), element(…) or up to ${MAX_TEXT} characters`,
    accepts: isFigure,
  },
  /** How far the stars have gone to the `figure`: 0 is the plain sky, and 1 is the figure. */
  gather: { kind: 'number', default: 1, min: 0, max: 1, ...EASED },
  /** The way that stars take to a `figure`. */
  gatherPath: { kind: 'choice', default: 'galaxy', choices: ['galaxy', 'direct', 'scatter'] },
  /** The CSS font of a `figure` that is plain text. Its size is ignored. The default is the target's font. */
  figureFont: {
    kind: 'custom',
    default: '' as string,
    allowed: 'a CSS font',
    accepts: (value) => typeof value === 'string',
  },
  /** Whether a `figure` has the stars' colours, or its own. */
  figureColors: { kind: 'choice', default: 'sky', choices: ['sky', 'own'] },
  /** Multiplies the fitted size of a `figure` that is not an element. */
  figureScale: { kind: 'number', default: 1, min: 0.01, max: 20, byRatio: true, ...EASED },
  /** Turns such a figure to the right, upwards and clockwise. */
  figureTurn: {
    kind: 'custom',
    default: [0, 0, 0] as Turn,
    allowed: '[yaw, pitch, roll] in degrees',
    accepts: (value) => Array.isArray(value) && value.length === 3 && value.every(Number.isFinite),
    read: (text) => readNumbers(text, 'deg'),
    ...EASED,
  },
  /** Turns a second that such a figure makes about its own upright axis. */
  figureSpin: { kind: 'number', default: 0, min: -10, max: 10, ...EASED },
} as const satisfies Record<string, OptionSpec>;

declare module '../../options/table.js' {
  interface OptionSpecs extends Readonly<typeof options> {}
}

export const figureOptions: Feature = { name: 'figure', options };
