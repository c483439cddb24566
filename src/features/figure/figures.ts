// What a frame shows of figures, as functions of the options and of the figures that have loaded.
import type { ResolvedOptions } from '../../contract/options.js';
import type { Between, Box, Frame } from '../../contract/sky.js';
import { keyOf } from './message.js';
import type { Turn } from './options.js';
import type { Table } from './table.js';

/** A figure that has loaded. */
export interface Figure {
  key: string;
  /** It is new for each new table. */
  id: number;
  table: Table;
  box?: Box;
}

export interface Pose {
  scale: number;
  turn: Turn;
  /** It has spun by `spin` times the frame's seconds, plus `extraTurns`. */
  spin: number;
  extraTurns: number;
  ownColors: boolean;
}

export interface Posed extends Pose {
  figure: Figure;
}

/** The stars are a share `morph` of the way from one figure to the next, and a share `gather` of the way from the sky. */
export interface Figures {
  from: Posed;
  to: Posed;
  morph: number;
  gather: number;
  path: ResolvedOptions['gatherPath'];
}

declare module '../../sky/frame.js' {
  interface Frame {
    figures?: Figures;
  }
}

type PoseOptions = Pick<ResolvedOptions, 'figureScale' | 'figureTurn' | 'figureSpin'>;

export const poseOf = (values: PoseOptions, { figureColors }: ResolvedOptions): Pose => ({
  scale: values.figureScale,
  turn: values.figureTurn,
  spin: values.figureSpin,
  extraTurns: 0,
  ownColors: figureColors === 'own',
});

/** Either end may be the plain sky, and the morph is then a gathering or a scattering. */
export function morphing(
  from: Posed | undefined,
  to: Posed | undefined,
  share: number,
  { gather, path }: Pick<Figures, 'gather' | 'path'>,
): Figures | undefined {
  if (from && to && share > 0 && share < 1) return { from, to, morph: share, gather, path };
  const only = (share < 1 && from) || to;
  const presence = (from && share < 1 ? 1 - share : 0) + (to && share > 0 ? share : 0);
  if (!only || !presence || !gather) return undefined;
  return { from: only, to: only, morph: 1, gather: gather * presence, path };
}

/** Whether keyframes decide which figure there is. */
export const isKeyframed = (between?: Between): between is Between =>
  between !== undefined && ('figure' in between.from || 'figureFont' in between.from);

/** The figures between two keyframes. `find` gives one that has loaded, and how far it has come in. */
export function keyframedFigures(
  { options, look }: Frame,
  between: Between,
  find: (key: string) => { figure: Figure; presence: number } | undefined,
): Figures | undefined {
  const [from, to] = [between.from, between.to].map((keyframe) => {
    const own = { ...options, ...keyframe };
    const { figure, presence = 0 } = find(keyOf(own)) ?? {};
    const pose = poseOf({ ...look, ...keyframe } as PoseOptions, own);
    return { figure, presence, pose, gather: keyframe.gather ?? look.gather };
  });
  const path = between.to.gatherPath ?? options.gatherPath;

  if (from.figure === to.figure) {
    const posed = from.figure && { figure: from.figure, ...poseOf(look, options) };
    return morphing(undefined, posed, 1, { gather: look.gather * from.presence, path });
  }
  // Unlike figures each keep their own pose. One that has not gathered is the plain sky.
  const [start, end] = [from, to].map(({ figure, gather, pose }) =>
    figure && gather ? { figure, ...pose } : undefined,
  );
  const shown = [from, to].filter(({ figure, gather }) => figure && gather);
  const gather = shown.length === 1 ? shown[0].gather : look.gather;
  const presence = Math.min(1, ...shown.map((side) => side.presence));
  return morphing(start, end, between.share, { gather: gather * presence, path });
}
