import { featureList } from '../options/registry.js';
import type { Layout } from './frame.js';
import type { Motion } from './motion.js';
import { drift } from './motions/drift.js';
import { fly } from './motions/fly.js';
import { radial } from './motions/radial.js';
import type { Shape } from './shape.js';
import { dot } from './shapes/dot.js';
import { drop } from './shapes/drop.js';
import { flake } from './shapes/flake.js';
import { star } from './shapes/star.js';

/** What a feature adds to the sky. Its `motionTraits` must have the same names. */
export interface SkyPart {
  motions?: Record<string, Motion>;
}

const motions: Record<string, Motion> = { fly, radial, drift };
const shapes: Record<string, Shape> = { star, dot, flake, drop };

const addedMotion = (name: string): Motion | undefined =>
  featureList<SkyPart>().find((feature) => feature.motions?.[name])?.motions?.[name];

export const motionOf = ({ motion }: Pick<Layout, 'motion'>): Motion =>
  motions[motion] ?? (addedMotion(motion) as Motion);
export const shapeOf = (layout: Layout): Shape =>
  motionOf(layout).shapes?.[layout.shape] ?? shapes[layout.shape];
