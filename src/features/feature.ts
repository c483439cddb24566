import type { ControlPart } from '../engine/controller.js';
import type { EnginePart } from '../engine/feature-state.js';
import type { FallbackPart } from '../engine/surface.js';
import type { OptionsPart } from '../options/registry.js';
import type { RenderPart } from '../render/pass.js';
import type { SkyPart } from '../sky/kinds.js';

/** Everything that a feature can bring. Each layer of the core declares the part that it reads. */
export type Feature = OptionsPart & ControlPart & EnginePart & SkyPart & RenderPart & FallbackPart;
