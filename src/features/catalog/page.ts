import type { Controller, ControllerHost, Feature } from '../../contract/feature.js';
import { entryFor, motionTraits, quote, refuseMissing } from '../../contract/options.js';
import type { Point } from '../../contract/options.js';
import { checkPlace, directionOf } from './astronomy.js';
import type { SkyPlace } from './astronomy.js';
import { readLines } from './lines.js';
import type { LineStyle, SkyLines } from './lines.js';
import { pickStar, toCanvas } from './locate.js';
import type { Projected } from './locate.js';
import type { Message } from './messages.js';
import { catalogOptions, PLANETARIUM } from './options.js';
import { pack, STARS_A_STEP } from './pack.js';
import { readStarLists } from './stars.js';
import type { OwnStars, SkyStars, WorldStars } from './stars.js';
import type { Sight } from './viewer.js';

/** A place on the sky, at a distance if it has one, or else `[x, y, z]` in the world. */
type Place = (SkyPlace & { parsecs?: number }) | ArrayLike<number>;

interface Methods {
  /** Draws these stars under `free`. They are copied. Bad ones throw, and the last ones stay. */
  setStars(stars: SkyStars | WorldStars | null): void;
  /** Draws lines on the sky under `free`. Bad ones throw, and the last ones stay. */
  setLines(geoJson: SkyLines | null, style?: LineStyle | null): void;
  /** Where a place on the sky, or `[x, y, z]` in the world, is on the canvas. */
  project(place: Place): Projected;
  /** The index of the own star that a person pointing here means, or -1. */
  pick(point: Point): number;
}

declare module '../../engine/controller.js' {
  interface FeatureMethods extends Methods {}
}

function checkPoint(point: ArrayLike<number>, length: number): void {
  if (point?.length !== length || !Array.from(point).every(Number.isFinite)) {
    throw new TypeError(`A point must be ${length} finite numbers; got ${quote(point)}.`);
  }
}

/** A place as a vector. One that is infinitely far has only a direction. */
function readPlace(place: Place): { vector: number[]; isFar: boolean } {
  if ((place as Partial<SkyPlace>)?.ra === undefined) {
    checkPoint(place as number[], 3);
    return { vector: Array.from(place as number[]), isFar: false };
  }
  const { parsecs } = place as { parsecs?: number };
  const direction = directionOf(checkPlace(place as SkyPlace));
  return { vector: direction.map((part) => part * (parsecs || 1)), isFar: !parsecs };
}

function controller(host: ControllerHost<Message>): Controller<Sight | undefined> {
  let ownStars: OwnStars | null = null;
  let sight: Sight | undefined;
  let watching = false;
  let packTimer: ReturnType<typeof setTimeout> | undefined;
  host.signal.addEventListener('abort', () => clearTimeout(packTimer));

  /** The engine reports its camera only once it is asked to, so an unused feature costs no messages. */
  function watch(): void {
    if (watching) return;
    watching = true;
    host.send('watch');
  }

  /** It keeps the first `pick` short, even if the engine is in a worker and packs its own copy. */
  function packSome(): void {
    if (!ownStars || ownStars.packedCount === ownStars.count) return;
    pack(ownStars, ownStars.packedCount + STARS_A_STEP);
    packTimer = setTimeout(packSome);
  }

  /** Says so if nothing would be drawn. It waits, since the caller's next line may set the motion. */
  function checkMotion(method: string): void {
    const { motion } = PLANETARIUM;
    if (!motionTraits[motion]) refuseMissing(method, entryFor('motion', motion));
    queueMicrotask(() => {
      const hasWorld = host.optionsInUse().some((options) => motionTraits[options.motion].world);
      if (hasWorld || host.signal.aborted) return;
      host.fail(
        `${method} draws nothing under motion ${quote(host.options().motion)}. ` +
          `Use motion ${quote(motion)}, or preset "planetarium".`,
      );
    });
  }

  const methods: Methods = {
    setStars(given) {
      const stars = given === null ? null : readStarLists(given);
      if (stars) checkMotion('setStars()');
      ownStars = stars;
      host.send({ ownStars });
      watch();
      clearTimeout(packTimer);
      packTimer = setTimeout(packSome);
    },
    setLines(given, style) {
      const skyLines = given === null ? null : readLines(given, style ?? {});
      if (skyLines) checkMotion('setLines()');
      host.send({ skyLines });
    },
    project(place) {
      const { vector, isFar } = readPlace(place);
      watch();
      if (!sight) return { x: NaN, y: NaN, visible: false };
      const { position } = sight;
      return toCanvas(sight, isFar ? vector : vector.map((part, at) => part - position[at]));
    },
    pick(point) {
      checkPoint(point, 2);
      return sight && ownStars ? pickStar(sight, pack(ownStars), point) : -1;
    },
  };

  return {
    methods,
    update() {
      // A renderer reports only as it renders, which would be too late for its first `project`.
      if (!host.page) watch();
    },
    receive(news) {
      sight = news;
    },
  };
}

export const catalogOnPage: Feature = { ...catalogOptions, controller };
