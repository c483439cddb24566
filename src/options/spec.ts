export const MAX_COUNT = 16_000_000;
export const MAX_COLORS = 32;

export type Point = readonly [x: number, y: number];

interface CommonSpec {
  /**
   * How a live change takes effect. An `ease` option is interpolated, and is found in a frame's
   * look. A `rearrange` option gives the stars new places, and is found in its layout.
   */
  change?: 'ease' | 'rearrange';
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
  unit?: 'deg' | 's' | 'ms' | 'px';
  /** An angle that is eased the short way round. */
  wraps?: boolean;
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
