// The galaxy's single stars, seen from afar. None is stored: the shader makes each from its rank.
// The disc is cut into cells that hold equal shares of the stars, and each round of ranks adds one
// star to every cell. So any count is an even sample, and it can still be drawn cell by cell, which
// keeps each star near the one before it on screen.
import pointsFragment from '../../../shaders/passes/points.frag.glsl';
import pixelsFragment from '../../../shaders/features/spiral/far-pixels.frag.glsl';
import vertex from '../../../shaders/features/spiral/far-stars.vert.glsl';
import { starProgram } from '../../contract/drawing.js';
import type { DrawPlan, Kit } from '../../contract/feature.js';
import { countFade, fract, hash, ONE_PIXEL_LIGHT } from '../../contract/sky.js';
import type { Frame, SomeUniforms } from '../../contract/sky.js';
import { mapConstants } from './map.js';
import { PATTERN_TURNS } from './viewpoint.js';
import type { Viewpoint } from './viewpoint.js';

/** The cells lie in rings, and each ring turns at a whole number of parts of TURN_RATE. */
const RINGS = 64;
const SECTORS = 256;
const CELLS = RINGS * SECTORS;
const TURN_RATE = 4096;
/** This many of a ring's cells hold stars of the bulge. */
const BULGE_SECTORS = 20;
/** Luminosity rises from FAINTEST at the last rank by BRIGHTER at the first, as a fourth power. */
const FAINTEST = 0.55;
const BRIGHTER = 1.25;
/** The share of the ranks that are giants, and far brighter again. */
const GIANTS = 1 / 43;
/** Few stars have more than this many times the light of their rank, at the centre's distance. */
const LIGHT_SPREAD = 1.35;
/** A star with a larger radius than this, in buffer pixels, is never drawn as one pixel. */
const LARGEST_PIXEL = 2;

/** The galaxy's stars, as the pass has shared them out. */
export interface GalaxyStars {
  /** Those from rank `solid` to rank `end` are fading out. */
  solid: number;
  end: number;
  /** The share of the galaxy's light that is in them. */
  resolved: number;
}

export interface FarStarsJob {
  prepare(): boolean;
  load(): void;
  /** `shared` is the uniforms of the camera and the map. */
  draw(frame: Frame, viewpoint: Viewpoint, shared: SomeUniforms<typeof vertex>): void;
}

export interface FarStars {
  job(first: Frame, plan: DrawPlan, stars: GalaxyStars): FarStarsJob;
  release(): void;
}

/** The share of the ranks that may be brighter than one pixel, if a luminosity of 1 gives this light. */
function brightShare(light: number): number {
  const luminosity = ONE_PIXEL_LIGHT / (LIGHT_SPREAD * light);
  const order = Math.max((luminosity - FAINTEST) / BRIGHTER, 0) ** 0.25;
  return Math.max(1 - order, GIANTS);
}

/** The only attribute is a vertex's number. Some drivers emulate a draw that has none. */
function createNumbers(gl: WebGL2RenderingContext): { bind(): void; destroy(): void } {
  const vertexArray = gl.createVertexArray();
  const buffer = gl.createBuffer();
  const numbers = new Uint32Array(CELLS).map((_, at) => at);
  gl.bindVertexArray(vertexArray);
  gl.bindBuffer(gl.ARRAY_BUFFER, buffer);
  gl.bufferData(gl.ARRAY_BUFFER, numbers, gl.STATIC_DRAW);
  gl.enableVertexAttribArray(0);
  gl.vertexAttribIPointer(0, 1, gl.UNSIGNED_INT, 0, 0);
  gl.bindVertexArray(null);
  return {
    bind: () => gl.bindVertexArray(vertexArray),
    destroy() {
      gl.deleteVertexArray(vertexArray);
      gl.deleteBuffer(buffer);
    },
  };
}

export function createFarStars(kit: Kit): FarStars {
  const { gl } = kit;
  let numbers: ReturnType<typeof createNumbers> | undefined;

  function job(first: Frame, plan: DrawPlan, { solid, end, resolved }: GalaxyStars): FarStarsJob {
    const { view, layout, look } = first;
    const constants = { RINGS, SECTORS, TURN_RATE, BULGE_SECTORS, FAINTEST, BRIGHTER, GIANTS };
    const defines = { ...mapConstants, ...constants, COARSE: true };
    const points = starProgram(kit, first, plan, { vertex, fragment: pointsFragment, defines });
    // A style may make any star large or bright.
    const isStyled = plan.modifiers.some(({ step }) => step === 'style');
    const areSmall = (look.size / 2) * view.pixelRatio <= LARGEST_PIXEL;
    const hasPixels = end > CELLS && areSmall && !isStyled;
    const pixels = hasPixels
      ? starProgram(kit, first, plan, {
          vertex,
          fragment: pixelsFragment,
          defines: { ...defines, PIXELS: true },
        })
      : undefined;

    /** Draws the ranks from `start`, which begins a round, up to `stop`. */
    function drawRanks(program: typeof points, start: number, stop: number): void {
      const firstRound = start / CELLS;
      const rounds = Math.floor((stop - start) / CELLS);
      if (rounds) {
        program.use({ uRounds: [firstRound, rounds], uByRank: 0 });
        gl.drawArraysInstanced(gl.POINTS, 0, CELLS, rounds);
      }
      if (stop % CELLS) {
        program.use({ uRounds: [firstRound + rounds, 1], uByRank: 1 });
        gl.drawArrays(gl.POINTS, 0, stop % CELLS);
      }
    }

    return {
      prepare: () => points.ready() && (pixels?.ready() ?? true),
      load() {
        const steady = { uGalaxySeed: hash(layout.seed + 1) >>> 0 };
        points.load(steady);
        pixels?.load(steady);
      },
      draw(frame, { eye, near, focal, turned }, shared) {
        // As the near stars come, these go, the last ranks first.
        const farSolid = solid * (1 - near) ** 2;
        const farEnd = Math.ceil(end * (1 - near));
        const count = (farSolid + farEnd) / 2;
        const starLight = (2 * resolved * focal * focal) / (solid + end);
        const lightAtCentre = (starLight * look.brightness) / Math.max(Math.hypot(...eye), 1) ** 2;
        const brightRounds = Math.ceil((brightShare(lightAtCentre) * farEnd) / CELLS);
        const firstPixel = pixels ? Math.min(brightRounds * CELLS, farEnd) : farEnd;

        function drawMoments(program: typeof points, start: number, stop: number): void {
          program.eachMoment(frame, (moment) => {
            program.use({
              ...shared,
              uCountFade: countFade(farSolid, farEnd),
              uPerRank: 1 / count,
              uStarLight: starLight,
              uTurn: (fract((moment.travel * PATTERN_TURNS) / TURN_RATE) * 2 ** 32) >>> 0,
              uArmsTurn: turned,
            });
            drawRanks(program, start, stop);
          });
        }

        numbers ??= createNumbers(gl);
        numbers.bind();
        if (pixels && firstPixel < farEnd) drawMoments(pixels, firstPixel, farEnd);
        if (firstPixel) drawMoments(points, 0, firstPixel);
      },
    };
  }

  return {
    job,
    release() {
      numbers?.destroy();
      numbers = undefined;
    },
  };
}
