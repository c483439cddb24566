import type { FeatureState, StateHost } from '../../contract/feature.js';
import type { Point } from '../../contract/options.js';
import type { Frame } from '../../contract/sky.js';
import { keeper } from '../shared/keeper.js';
import { sourceBox } from './hole.js';
import type { Message } from './message.js';
import { approach, pullAfter, pullRests, restingPull, samePlace } from './pull.js';
import type { Pull } from './pull.js';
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

interface Ripple {
  at: Point;
  /** In seconds. */
  age: number;
}

/** What moves the stars in one frame. */
export interface Forces {
  strokes: Stroke[];
  /** The angle that a swirl's arms have turned through. */
  turned: number;
  ripples: Ripple[];
}

declare module '../../sky/frame.js' {
  interface Frame {
    forces?: Forces;
    holePull?: Pull;
  }
}

export function state(host: StateHost): FeatureState<Message> {
  const places: Record<'pointer' | 'standIn', Point | null> = { pointer: null, standIn: null };
  const wake = new Wake();
  const keepForces = keeper<Forces>();
  const keepPull = keeper<Pull>();
  let ripples: Ripple[] = [];
  let pull: Pull = { at: [0, 0], share: 0 };
  let turned = 0;

  const target = (): Point | null => places.standIn ?? places.pointer;

  /** Whether no pointer is there, and the last one has left no trace. */
  const untouched = (): boolean =>
    !target() && !wake.head && !wake.changing && !pull.share && !ripples.length;

  /** A swirl keeps turning only on a sky that moves anyway, so that a still one can go idle. */
  function turning(): boolean {
    const { options, look } = host.stage();
    const skyMoves = wake.head !== undefined && look.speed !== 0;
    return options.hover === 'swirl' && (wake.changing || skyMoves);
  }

  function hoverIsMoving({ options }: Frame): boolean {
    if (options.hover === 'none') return false;
    if (options.hover === 'black-hole') return !pullRests(pull, target());
    return wake.changing || turning() || !samePlace(wake.head?.at, target());
  }

  /** Leaves only what `setPointer` asks for, which does not depend on time. */
  function stop(): void {
    wake.reset(places.standIn);
    pull = restingPull(pull, places.standIn);
    ripples = [];
  }

  return {
    receive(message) {
      if (message.type === 'ripple') {
        ripples = [...ripples, { at: message.at, age: 0 }].slice(-MAX_RIPPLES);
        return;
      }
      places[message.type] = message.at;
      if (message.type === 'standIn' && message.at) {
        wake.moveTo(message.at, 0, true);
        pull = restingPull(pull, message.at);
      }
    },
    advance(elapsed) {
      // A seek gives a picture that does not depend on what came before.
      if (elapsed === Infinity) {
        turned = 0;
        return stop();
      }
      if (untouched()) return;
      if (turning()) turned = (turned + SWIRL_RATE * elapsed) % Math.PI;
      const from = wake.head?.at;
      const to = target();
      wake.moveTo(from && to ? approach(from, to, elapsed / FOLLOW_SECONDS) : to, elapsed);
      pull = pullAfter(pull, to, elapsed / HOLE_SECONDS);
      ripples = ripples
        .map(({ at, age }) => ({ at, age: age + elapsed }))
        .filter(({ age }) => age < RIPPLE_SECONDS);
    },
    interrupt: stop,
    holdMs: (frame) =>
      !frame.reducedMotion && (ripples.length || hoverIsMoving(frame)) ? 0 : Infinity,
    addToFrame({ look, options: { hover }, reducedMotion }) {
      if (untouched() || reducedMotion) return look.blackHole ? { sourceBox } : undefined;
      const added: Partial<Frame> = look.blackHole ? { sourceBox } : {};
      const words = [];
      if (hover === 'black-hole' && pull.share) {
        added.holePull = keepPull(pull);
        words.push('pull');
      }
      const strokes = hover === 'none' || hover === 'black-hole' ? [] : wake.strokes;
      if (strokes.length) words.push(hover);
      if (ripples.length) words.push('ripple');
      if (strokes.length || ripples.length) added.forces = keepForces({ strokes, turned, ripples });
      return { ...added, variant: words.join(' ') };
    },
  };
}
