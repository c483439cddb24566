import type { ControllerHost, Feature } from '../../contract/feature.js';
import { demandFeature, quote } from '../../contract/options.js';
import type { Point } from '../../contract/options.js';
import { checkPlace, directionOf } from './astronomy.js';
import type { SkyPlace } from './astronomy.js';
import { readLines } from './lines.js';
import type { SkyLines } from './lines.js';
import { pickStar, toCanvas } from './locate.js';
import type { Projected, Sight } from './locate.js';
import type { Message } from './messages.js';
import { catalogOptions } from './options.js';
import { pack, STARS_A_STEP } from './pack.js';
import { readStarLists } from './stars.js';
import type { OwnStars, SkyStars, WorldStars } from './stars.js';

interface Methods {
  /** Draws these stars under `free`. They are copied. Bad ones throw, and the last ones stay. */
  setStars(stars: SkyStars | WorldStars | null): void;
  /** Draws lines on the sky under `free`. Bad ones throw, and the last ones stay. */
  setLines(geoJson: SkyLines | null): void;
  /** Where a place on the sky, or `[x, y, z]` in the world, is on the canvas. */
  project(place: (SkyPlace & { parsecs?: number }) | ArrayLike<number>): Projected;
  /** The index of the own star that a person pointing here means, or -1. */
  pick(point: Point): number;
}

declare module '../../engine/controller.js' {
  interface FeatureMethods extends Methods {}
}

/** A worker can report this many changes before the page has asked again. */
const WATCHERS = 8;

function checkPoint(point: ArrayLike<number>, length: number): void {
  if (point?.length !== length || !Array.from(point).every(Number.isFinite)) {
    throw new TypeError(`A point must be ${length} finite numbers; got ${quote(point)}.`);
  }
}

export const catalogOnPage: Feature = {
  ...catalogOptions,
  controller({ send, ask, signal }: ControllerHost<Message>) {
    let ownStars: OwnStars | null = null;
    let link: Message['link'];
    let reported: Sight | undefined;
    let timer: ReturnType<typeof setTimeout> | undefined;

    async function watch(): Promise<void> {
      while (!signal.aborted) reported = (await ask({ watch: true })) as Sight | undefined;
    }

    /** Nothing is asked of the engine until the sky first uses this feature. */
    function sight(): Sight | undefined {
      if (!link) {
        send({ link: (link = {}) });
        if (!link.sight) for (let left = WATCHERS; left--;) void watch();
      }
      return link.sight ? link.sight() : reported;
    }

    /** It keeps the first `pick` short, even if the engine is in a worker and packs its own copy. */
    function packSome(): void {
      if (!ownStars) return;
      pack(ownStars, (ownStars.done ?? 0) + STARS_A_STEP);
      if (ownStars.done !== ownStars.count) timer = setTimeout(packSome);
    }
    signal.addEventListener('abort', () => clearTimeout(timer));

    const methods: Methods = {
      setStars(given) {
        // Nothing could draw them, and no other error would say why.
        demandFeature('free', 'setStars()', 'space');
        send({ ownStars: (ownStars = given === null ? null : readStarLists(given)) });
        sight();
        clearTimeout(timer);
        timer = setTimeout(packSome);
      },
      setLines: (given) => send({ arcs: given === null ? null : readLines(given) }),
      project(place) {
        const { ra, parsecs } = (place ?? {}) as SkyPlace & { parsecs?: number };
        const inWorld = ra === undefined;
        if (inWorld) checkPoint(place as number[], 3);
        const point = inWorld
          ? Array.from(place as number[])
          : directionOf(checkPlace(place as SkyPlace)).map((part) => part * (parsecs || 1));
        const seen = sight();
        if (!seen) return { x: NaN, y: NaN, visible: false };
        const way = point.map((part, at) => (inWorld || parsecs ? part - seen.position[at] : part));
        return toCanvas(seen, way);
      },
      pick(point) {
        checkPoint(point, 2);
        const seen = sight();
        return seen && ownStars ? pickStar(seen, pack(ownStars), point) : -1;
      },
    };
    return { methods };
  },
};
