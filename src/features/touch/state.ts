import type { FeatureState, StateHost } from '../../contract/feature.js';
import type { Point } from '../../contract/options.js';
import type { Frame } from '../../contract/sky.js';
import { sourceBox } from './hole.js';
import type { Message } from './message.js';
import { Wake } from './wake.js';
import type { Stroke } from './wake.js';

export const MAX_RIPPLES = 4;
export const RIPPLE_SECONDS = 1.8;
/** The effect covers 63% of its way to the visitor's pointer in this time, which smooths its steps. */
const FOLLOW_SECONDS = 0.04;
/** The same for the black hole, which should feel heavy. */
const HOLE_SECONDS = 0.2;
/** In radians a second. */
const SWIRL_RATE = 1.2;

/** What moves the stars in one frame. */
export interface Forces {
  strokes: Stroke[];
  /** The angle that a swirl's arms have turned through. */
  turned: number;
  /** Where each ripple started, and its age in seconds. */
  ripples: [x: number, y: number, age: number][];
}

/** Where the pointer has drawn the black hole to, and how far from `center`, from 0 to 1. */
export type Pull = readonly [x: number, y: number, share: number];

declare module '../../sky/frame.js' {
  interface Frame {
    forces?: Forces;
    holePull?: Pull;
  }
}

/** An exponential approach that arrives exactly, so that the sky can go idle. */
function approach<List extends readonly number[]>(from: List, to: List, steps: number): List {
  const left = from.map((part, axis) => (part - to[axis]) * Math.exp(-steps));
  // Two numbers are pixels. A third is a share of a way that may be a thousand pixels long.
  return left.every((part, axis) => Math.abs(part) < (axis < 2 ? 0.1 : 1e-4))
    ? to
    : (left.map((part, axis) => part + to[axis]) as readonly number[] as List);
}

/** Gives a function that returns its last value for as long as each new one is equal to it. */
function keeper<Value>(): (value: Value) => Value {
  let kept: Value;
  return (value) => (JSON.stringify(value) === JSON.stringify(kept) ? kept : (kept = value));
}

export function state(host: StateHost): FeatureState<Message> {
  const places: Record<'pointer' | 'standIn', Point | null> = { pointer: null, standIn: null };
  const wake = new Wake();
  const [keepForces, keepPull] = [keeper<Forces>(), keeper<Pull>()];
  let ripples: Forces['ripples'] = [];
  let pull: Pull = [0, 0, 0];
  let turned = 0;

  const pullsHole = (): boolean => host.stage().options.hover === 'black-hole';
  const movesStars = (): boolean => !pullsHole() && host.stage().options.hover !== 'none';
  const target = (): Point | null => places.standIn ?? places.pointer;
  const pullTo = (at: Point | null): Pull => (at ? [...at, 1] : [pull[0], pull[1], 0]);
  /** A swirl keeps turning only on a sky that moves anyway, so that a still one can go idle. */
  const turning = (): boolean =>
    host.stage().options.hover === 'swirl' &&
    (wake.changing || (!!wake.head && !!host.stage().look.speed));

  /** Leaves only what `setPointer` asks for, which does not depend on time. */
  function stop(): void {
    wake.reset(places.standIn);
    pull = pullTo(places.standIn);
    ripples = [];
  }

  return {
    receive([kind, at]) {
      if (kind === 'ripple') ripples = [...ripples.slice(1 - MAX_RIPPLES), [...at, 0]];
      else places[kind] = at;
      if (kind !== 'standIn' || !at) return;
      wake.moveTo(at, 0, true);
      pull = pullTo(at);
    },
    advance(elapsed) {
      // A seek gives a picture that does not depend on what came before.
      if (elapsed === Infinity) {
        turned = 0;
        return stop();
      }
      if (turning()) turned = (turned + SWIRL_RATE * elapsed) % Math.PI;
      const [from, to] = [wake.head?.at, target()];
      wake.moveTo(from && to ? approach(from, to, elapsed / FOLLOW_SECONDS) : to, elapsed);
      // A black hole that is at rest sets out straight for the pointer.
      if (to && !pull[2]) pull = [...to, 0];
      pull = approach(pull, pullTo(to), elapsed / HOLE_SECONDS);
      ripples = ripples.flatMap(([x, y, age]) =>
        age + elapsed < RIPPLE_SECONDS ? [[x, y, age + elapsed] as const] : [],
      ) as Forces['ripples'];
    },
    interrupt: stop,
    holdMs({ reducedMotion }: Frame) {
      const busy = pullsHole()
        ? String(pull) !== String(pullTo(target()))
        : movesStars() &&
          (wake.changing || turning() || String(wake.head?.at ?? null) !== String(target()));
      return !reducedMotion && (busy || ripples.length) ? 0 : Infinity;
    },
    addToFrame({ look, options, reducedMotion }) {
      const added: Partial<Frame> = look.blackHole ? { sourceBox } : {};
      if (reducedMotion) return added;
      const words = [];
      if (pullsHole() && pull[2]) {
        added.holePull = keepPull(pull);
        words.push('pull');
      }
      const strokes = movesStars() ? wake.strokes : [];
      if (strokes.length) words.push(options.hover);
      if (ripples.length) words.push('ripple');
      if (strokes.length || ripples.length) added.forces = keepForces({ strokes, turned, ripples });
      return { ...added, variant: words.join(' ') };
    },
  };
}
