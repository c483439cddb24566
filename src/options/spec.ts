export const MAX_COUNT = 16_000_000;
export const MAX_COLORS = 32;

export type Point = readonly [x: number, y: number];

/** A value that cannot be interpolated, on its way to another. At rest, both are the same. */
export interface Morph {
  from: string;
  to: string;
  /** From 0 to 1. */
  share: number;
}

export const steadyMorph = (value: string): Morph => ({ from: value, to: value, share: 0 });

interface CommonSpec {
  /**
   * How a live change takes effect. An `ease` option is interpolated, and is found in a frame's
   * look. So is a `morph` option, which is text, as a `Morph` that its feature draws both ends of.
   * A `rearrange` option gives the stars new places, and is found in the frame's layout.
   */
  change?: 'ease' | 'morph' | 'rearrange';
  /** While one sky dissolves into another, both have the same, eased value. */
  shared?: boolean;
  /** The value is an object whose members are patched, eased and keyframed one by one. */
  byName?: boolean;
  /** A further test of a value that is of the right kind. It throws the error itself. */
  check?(value: never): void;
}

export interface NumberSpec extends CommonSpec {
  kind: 'number' | 'count';
  default: number | 'auto';
  min: number;
  max: number;
  whole?: boolean;
  /** The unit of the number. Typed text may use any CSS unit of the same quantity. */
  unit?: 'deg' | 's' | 'ms' | 'px' | 'fps';
  /** An angle that is eased the short way round. */
  wraps?: boolean;
  /** Equal steps look equal only if each is the same ratio, so it is interpolated that way. */
  byRatio?: boolean;
}

export interface ChoiceSpec extends CommonSpec {
  kind: 'choice';
  default: string;
  choices: readonly string[];
}

/** An option whose values only its own feature understands. Its type is that of its default. */
export interface CustomSpec extends CommonSpec {
  kind: 'custom';
  default: unknown;
  /** Completes the sentence "NAME must be …". */
  allowed: string;
  accepts(value: unknown): boolean;
  /** Turns typed text into a value. Without it, the value is the text. */
  read?(text: string): unknown;
}

export type OptionSpec =
  | NumberSpec
  | ChoiceSpec
  | CustomSpec
  | (CommonSpec &
      (
        | { kind: 'boolean'; default: boolean }
        | { kind: 'point'; default: Point; min?: number; max?: number }
        | { kind: 'color' | 'colors'; default: string }
      ));

interface Values {
  number: number;
  count: number | 'auto';
  boolean: boolean;
  point: Point;
  color: string;
  colors: string | readonly string[];
}

/** The type of the values that a spec allows. */
export type ValueOf<Spec> = Spec extends { choices: readonly (infer Choice)[] }
  ? Choice
  : Spec extends { kind: infer Kind extends keyof Values }
    ? Values[Kind]
    : Spec extends { default: infer Value }
      ? Value
      : never;
