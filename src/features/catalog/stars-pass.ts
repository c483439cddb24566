import faintFragment from '../../../shaders/features/catalog/faint.frag.glsl';
import faintVertex from '../../../shaders/features/catalog/faint.vert.glsl';
import haloVertex from '../../../shaders/features/catalog/halos.vert.glsl';
import pointVertex from '../../../shaders/features/catalog/points.vert.glsl';
import pointFragment from '../../../shaders/passes/points.frag.glsl';
import haloFragment from '../../../shaders/passes/quads.frag.glsl';
import { starProgram } from '../../contract/drawing.js';
import type { StarProgram } from '../../contract/drawing.js';
import type { DrawPlan, Job, Kit, MakePass } from '../../contract/feature.js';
import { inkOf, lightConstants, ONE_PIXEL_LIGHT } from '../../contract/sky.js';
import type { Frame } from '../../contract/sky.js';
import { cellsInView, countBrighter } from './cells.js';
import type { Cell } from './cells.js';
import { eachStarIn, STARS_A_STEP, STRIDE } from './pack.js';
import { drawPairs } from './pairs.js';
import type { OwnStars } from './stars.js';
import { createStore, STAR_BYTES } from './store.js';
import type { Store } from './store.js';
import { hasWorld, viewerOf } from './viewer.js';
import type { Viewer } from './viewer.js';

/** With less light than this, in smallest sprites, a star has no halo that could be seen. */
const HALO_LIGHT = 2;
const MOST_HALOS = 2048;
/** An own star costs this many times as much to prepare as an invented one. */
const COST = 6;
/** Fewer faint stars than this, in one cell, are not worth a draw call of their own. */
const FEWEST_APART = 512;

/** Stars that follow each other in the buffer. */
interface Span {
  first: number;
  end: number;
}

/** Spans that touch become one, and so share a draw call. */
function addSpan(spans: Span[], first: number, end: number): void {
  const last = spans.at(-1);
  if (last?.end === first) last.end = end;
  else if (end > first) spans.push({ first, end });
}

/** Below this light, in smallest sprites, a star is sure to be drawn as one pixel. */
function onePixelLight({ look, view, layout }: Frame, { modifiers }: DrawPlan): number {
  const radius = (look.size / 2) * view.pixelRatio;
  // A loop and a caller's style both change a star's light, by amounts that are not known here.
  const isRestyled = modifiers.some(({ step }) => step === 'style');
  if (radius > 2 || layout.loop || isRestyled) return 0;
  return ONE_PIXEL_LIGHT / (radius * radius * look.brightness * (1 + look.twinkle));
}

/** Divides the cells' stars into those that may need a sprite, and those that are one pixel. */
function spansOf(cells: Cell[], viewer: Viewer, light: number): { sprites: Span[]; faint: Span[] } {
  const flux = light / viewer.exposure;
  const sprites: Span[] = [];
  const faint: Span[] = [];
  for (const cell of cells) {
    const { first, count } = cell;
    const brighter = count < FEWEST_APART ? count : countBrighter(cell, viewer, flux);
    const border = first + (count - brighter < FEWEST_APART ? count : brighter);
    addSpan(sprites, first, border);
    addSpan(faint, border, first + count);
  }
  return { sprites, faint };
}

/** Eight floats for each star that gets a halo. While there are too many, the fainter ones lose theirs. */
function halosOf(cells: Cell[], viewer: Viewer, { look }: Frame): number[] {
  const forward = viewer.axes.slice(6).map((part) => -part);
  const ahead = { apex: viewer.position, axis: forward, cosine: 0 };
  let leastFlux = HALO_LIGHT / viewer.exposure / look.brightness;
  let found: { flux: number; floats: Float32Array }[] = [];
  for (const cell of cells) {
    const packed = cell.packed.subarray(0, STRIDE * countBrighter(cell, viewer, leastFlux));
    eachStarIn(packed, ahead, leastFlux, (star, flux) => {
      if (flux <= leastFlux) return;
      found.push({ flux, floats: packed.subarray(STRIDE * star, STRIDE * (star + 1)) });
      while (found.length > MOST_HALOS) {
        leastFlux *= 2;
        found = found.filter((one) => one.flux > leastFlux);
      }
    });
  }
  return found.flatMap(({ floats }) => [...floats, 0, 0, 0]);
}

const uniformsOf = ({ axes, position, exposure }: Viewer): object => ({
  uCameraAxes: axes,
  uEye: position,
  uExposure: exposure,
});

/** Every own star is a point, and those that are bright from where the camera is get a halo too. */
function starsJob(kit: Kit, first: Frame, plan: DrawPlan, store: Store): Job {
  const { gl } = kit;
  const { look } = first;
  // With no float target to sum in, the faintest stars are rounded at random.
  const defines = { ...lightConstants, STREAKS: false, COARSE: true };
  const sprites = starProgram(kit, first, plan, {
    vertex: pointVertex,
    fragment: pointFragment,
    defines,
  });
  const faint = starProgram(kit, first, plan, {
    vertex: faintVertex,
    fragment: faintFragment,
    defines,
  });
  const halos = starProgram(kit, first, plan, {
    vertex: haloVertex,
    fragment: haloFragment,
    defines: { ...defines, QUADS: true, HALOS: true },
  });
  const faintLight = onePixelLight(first, plan);
  const programs = [faint, sprites, halos];
  const unranked = {
    uCountFade: [1, 1],
    uRankScale: 0,
    uDeepening: 0,
    uOverHaloRanks: 0,
    uOverStreakRanks: 0,
    uGlow: look.glow,
    uInk: inkOf(look),
  };

  function drawPoints(program: StarProgram<object>, frame: Frame, kind: 'sprites' | 'faint'): void {
    program.eachMoment(frame, (moment) => {
      const viewer = viewerOf(moment);
      program.use(uniformsOf(viewer));
      const spans = spansOf(cellsInView(store.cells, viewer), viewer, faintLight)[kind];
      if (spans.length) gl.bindVertexArray(store.vertexArray);
      for (const span of spans) gl.drawArrays(gl.POINTS, span.first, span.end - span.first);
    });
  }

  return {
    prepare(budget) {
      for (let spent = 0; spent < budget; spent += COST * STARS_A_STEP) {
        if (store.steps.next().done) return programs.every((program) => program.ready());
      }
      return false;
    },
    load() {
      for (const program of programs) program.load(unranked);
    },
    draw(frame) {
      drawPoints(faint, frame, 'faint');
      drawPoints(sprites, frame, 'sprites');
      halos.eachMoment(frame, (moment) => {
        const viewer = viewerOf(moment);
        halos.use(uniformsOf(viewer));
        if (!look.glow) return;
        drawPairs(kit.quads, halos, halosOf(cellsInView(store.cells, viewer), viewer, moment));
      });
    },
  };
}

export const starsPass: MakePass = (kit) => {
  /** The stars that are drawn, and the ones that are being uploaded to follow them. */
  let shown: Store | undefined;
  let coming: Store | undefined;

  function keep(nextShown?: Store, nextComing?: Store): void {
    for (const store of new Set([shown, coming])) {
      if (store !== nextShown && store !== nextComing) store?.release();
    }
    shown = nextShown;
    coming = nextComing;
  }

  const storeOf = (stars: OwnStars): Store =>
    [shown, coming].find((store) => store?.stars === stars) ??
    createStore(kit.gl, stars, kit.refuse);

  return {
    starBytes: () =>
      [...new Set([shown, coming])].reduce(
        (bytes, store) => bytes + STAR_BYTES * (store?.stars.count ?? 0),
        0,
      ),
    release: () => keep(),
    job(first, plan) {
      if (!first.ownStars || !hasWorld(first)) return undefined;
      const store = storeOf(first.ownStars);
      keep(shown, store);
      const job = starsJob(kit, first, plan, store);
      return {
        ...job,
        load() {
          keep(store, coming);
          job.load?.();
        },
      };
    },
  };
};
