import type { Control } from '../controls.js';
import type { Playground, State } from '../state.js';

/** One input of a control's row. */
export interface Widget {
  element: HTMLElement;
  /** Called after each change of the design. */
  show(state: State): void;
}

export type Build = (control: Control, store: Playground) => Widget;
