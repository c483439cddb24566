// How the pointer's effects follow it. Each approach arrives exactly, so that the sky can go idle.
import type { Point } from '../../contract/options.js';

/** Where the pointer has drawn the black hole to. */
export interface Pull {
  at: Point;
  /** How far the hole has left `center` for that place, from 0 to 1. */
  share: number;
}

export const samePlace = (a?: Point | null, b?: Point | null): boolean =>
  a?.[0] === b?.[0] && a?.[1] === b?.[1];

/** An exponential approach, by this many time constants. */
export function approach(from: Point, to: Point, steps: number): Point {
  const x = (from[0] - to[0]) * Math.exp(-steps);
  const y = (from[1] - to[1]) * Math.exp(-steps);
  return Math.max(Math.abs(x), Math.abs(y)) < 0.1 ? to : [to[0] + x, to[1] + y];
}

/** The pull once it has arrived at the pointer or, with no pointer, has let go. */
export const restingPull = (last: Pull, pointer: Point | null): Pull => ({
  at: pointer ?? last.at,
  share: pointer ? 1 : 0,
});

export const pullRests = (pull: Pull, pointer: Point | null): boolean =>
  pointer ? pull.share === 1 && samePlace(pull.at, pointer) : pull.share === 0;

export function pullAfter(pull: Pull, pointer: Point | null, steps: number): Pull {
  const goal = restingPull(pull, pointer);
  const left = (pull.share - goal.share) * Math.exp(-steps);
  return {
    // A black hole that is at rest sets out straight for the pointer.
    at: pull.share ? approach(pull.at, goal.at, steps) : goal.at,
    // The share is of a way that may be a thousand pixels long.
    share: Math.abs(left) < 1e-4 ? goal.share : goal.share + left,
  };
}
