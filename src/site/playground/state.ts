// The playground's one state. Input changes it, and everything shown follows from it.
import type { Design, Moment } from '../../bench/link.js';
import type { State as SkyState, Stats } from '../../entries/index.js';
import type { OptionName } from '../../options/table.js';
import type { PictureAccess } from '../pictures.js';
import type { Store } from '../store.js';
import type { Device } from './device.js';
import type { Frozen } from './freeze.js';
import type { Look } from './looks.js';

/** Changes that share one of these, such as those of one drag, are one step to undo. */
export type Gesture = object;

export interface State {
  design: Design;
  /** The gallery's look that the design began as. An edit leaves it, so that no control moves. */
  look: Look;
  /** Where the sky was paused, or where a link starts it. */
  moment: Moment | undefined;
  /** The burst, warp or pointer effect that is in the paused picture. */
  frozen?: Frozen;
  access: PictureAccess;
  past: Design[];
  future: Design[];
  gesture?: Gesture;
  /** Rises with each change that the browser's Back should reverse. */
  chapter: number;
  /** The design as it came from the address. */
  linked: Design;
  /** How long the sky takes over the last change. */
  easeMs: number;
  /** What was typed in a box and could not be read. */
  refusals: Partial<Record<OptionName, { typed: string; message: string }>>;
  /** What was wrong with the link, or with the files that were dropped. */
  problems: string[];
  /** The last error of the sky or of an action, for as long as it may still hold. */
  fault: string;
  /** The last shader that the sky could not draw, and why. */
  shaderFault?: { source: string; message: string };

  device: Device;
  prefersStill: boolean;
  skyState: SkyState;
  stats: Stats;

  // These change what is on screen, but are no part of the design.
  /** The visitor has asked for every star of a design that is too heavy for the device. */
  fullLoad: boolean;
  /** The visitor has pressed Play under reduced motion. */
  moveAnyway: boolean;
  warping: boolean;
  sampleText: boolean;
  panelOpen: boolean;
  /** The panel shows the shader's editor in place of the controls. */
  editing: boolean;
  allLooks: boolean;

  exporting?: { share: number; stop: AbortController };
  /** How the last export ended. */
  exportStatus: string;
  exportError: string;
}

export type Playground = Store<State>;
export type Change = (state: State) => Partial<State>;
/** One of the two skies that are compared side by side. */
export type Half = 'radial' | 'fly';
