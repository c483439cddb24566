/** What the automatic count can shed, in the order in which it tries them. */
export const COSTS = ['detail', 'stars', 'pixels'] as const;
export type Cost = (typeof COSTS)[number];

/** How much of a cost a frame has. */
export interface Demand {
  /** What the options ask for. It is 0 for a cost that this frame does not have. */
  wanted: number;
  /** Shedding below this would spoil the picture and save next to nothing. */
  least: number;
  /** True of a cost that ends once the picture has been baked. */
  isDraft?: boolean;
}
export type Demands = Record<Cost, Demand>;

/** The most of each cost that a frame may have. */
export type Limits = Readonly<Record<Cost, number>>;

// An overload is how many times its budget a frame takes.

/** Past this overload, the display's ticks are too fine to hide what a change of limits does. */
export const FAR_BEHIND = 2.4;
/** A cut aims at this share of a frame's budget, since some of what a frame costs cannot be shed. */
const CUT_AIM = 0.7;

export function canCut(cost: Cost, limits: Limits, demands: Demands): boolean {
  return Math.min(limits[cost], demands[cost].wanted) > demands[cost].least;
}

/** The limits with which frames would be on time, if this cost were the cause of the overload. */
export function cut(cost: Cost, limits: Limits, demands: Demands, overload: number): Limits {
  const { wanted, least } = demands[cost];
  // A coarser draft is the least loss, so it is cut deepest in the hope of sparing the rest.
  const share = (CUT_AIM / overload) ** (cost === 'detail' ? 2 : 1);
  return { ...limits, [cost]: Math.max(share * Math.min(limits[cost], wanted), least) };
}
