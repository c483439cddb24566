// The contract between the core and a feature. A feature imports the core through this folder alone:
// this file for its parts, and `options`, `sky`, `drawing` and `page` for what it builds them with.
//
// A feature gives values, and the core combines them. It changes nothing of the core's, and what it
// needs of another feature is an offer, declared in `offers.ts`. Features are asked in order of name.
import type { Controller, ControllerHost } from '../engine/controller.js';
import type { FeatureState, StateHost } from '../engine/feature-state.js';
import type { Offers, OptionsPart } from '../options/registry.js';
import type { Passes } from '../render/pass.js';
import type { Motion } from '../sky/motion.js';
import type {} from './offers.js';

/** Besides these, it has a `name`, and may have `options`, `presets`, `motionTraits` and `checkPatch`. */
export interface Feature extends OptionsPart {
  /** Its methods, and whatever watches the page for it. It runs on the caller's thread. */
  controller?(host: ControllerHost): Controller;
  /** What it remembers for one sky, and adds to each frame. It runs beside the engine, which may be in a worker. */
  state?(host: StateHost): FeatureState;
  /** Ways to place the stars, by name. */
  motions?: Record<string, Motion>;
  /** What it draws, by slot. A pass may also take a share of the stars, or modify every star. */
  passes?: Passes;
  /** Values that the core or another feature asks for with `offered`. */
  offers?: Partial<Offers>;
}

export { joinParts, offered } from '../options/registry.js';

export type { Controller, ControllerHost, Keyframed, PageAccess } from '../engine/controller.js';
export type { FeatureState, StateHost } from '../engine/feature-state.js';
export type { Change } from '../engine/protocol.js';
export type { Sky, Stage } from '../engine/stage.js';
export type { Accumulator, DrawPlan, Job, Kit, MakePass, Pass } from '../render/pass.js';
export type { Modifier } from '../render/modifiers.js';
export type { Motion } from '../sky/motion.js';
