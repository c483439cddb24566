import vertex from '../../../shaders/features/figure/front.vert.glsl';
import glsl from '../../../shaders/features/figure/gather.glsl';
import fragment from '../../../shaders/passes/points.frag.glsl';
import { StarBuffer, starProgram } from '../../contract/drawing.js';
import { offered } from '../../contract/feature.js';
import type { DrawPlan, Job, Kit, MakePass, Modifier } from '../../contract/feature.js';
import { motionTraits } from '../../contract/options.js';
import { clamp, countFade } from '../../contract/sky.js';
import type { Frame } from '../../contract/sky.js';
import type { Figures } from './figures.js';
import { TableTexture } from './table-texture.js';
import { figureUniforms } from './uniforms.js';

/** The fewest and the most stars that are added for a figure that has stars of its own. */
const FEWEST_OWN = 12_000;
const MOST_OWN = 100_000;
/** If other passes leave the motion less than this share of the stars, too few could leave for the figure. */
const LEAST_SHARE = 0.5;

/** The stars of a 3D scene stay where they are. Those of a caller's own shader are free to leave. */
function staysInScene({ layout }: Frame): boolean {
  const { camera, internal } = motionTraits[layout.motion];
  return camera === 'view' && !internal;
}

/** While the sky is dimmed behind text, the figure is drawn after that, so that it is left alone. */
const isSpared = ({ options }: Frame): boolean =>
  offered('guardsText').some((guards) => guards(options));

const needsOwnStars = (first: Frame, share: number): boolean =>
  staysInScene(first) || share < LEAST_SHARE;

const idsOf = ({ from, to }: Figures): string => `${from.figure.id} ${to.figure.id}`;

function gatherModifier(tables: TableTexture, figures: Figures): Modifier {
  const sides = [figures.to, figures.from].map(({ figure }) => figure.table);
  const underway = figures.gather < 1 || figures.morph < 1;
  return {
    step: 'gather',
    adjust: 'gatherStar',
    glsl,
    defines: {
      FLAT_FIGURE: sides.some(({ solid }) => !solid),
      SOLID_FIGURE: sides.some(({ solid }) => solid),
      UNDERWAY: underway,
      PATH_DIRECT: underway && figures.path === 'direct',
      PATH_SCATTER: underway && figures.path === 'scatter',
    },
    uniforms(frame) {
      // While the next figures are being prepared, these are still drawn.
      const now =
        frame.figures && idsOf(frame.figures) === idsOf(figures) ? frame.figures : figures;
      const rows = sides.map((table) => tables.rowOf(table));
      return { ...figureUniforms(frame, now, rows), uFigurePlaces: tables.texture };
    },
  };
}

/** Draws the figure with stars that are added for it. */
function ownStarsJob(kit: Kit, store: StarBuffer, first: Frame, plan: DrawPlan, gain: number): Job {
  const { gl } = kit;
  const starsFor = (count: number): number => clamp(Math.ceil(count), FEWEST_OWN, MOST_OWN);
  const { solid, end, target } = first.count;
  const program = starProgram(kit, first, plan, { vertex, fragment });
  const uCountFade = countFade(starsFor(solid), starsFor(end));
  return {
    prepare: (budget) =>
      store.prepare(first, starsFor(Math.max(end, target)), budget) && program.ready(),
    load: () => program.load({ uCountFade, uBrightness: gain }),
    draw: (frame) =>
      program.eachMoment(frame, () => {
        gl.bindVertexArray(store.vertexArray);
        gl.drawArrays(gl.POINTS, 0, Math.min(store.filled, starsFor(end)));
      }),
  };
}

/** `inFront` is for the slot after the mask, which only the top sky of a dissolve draws. */
function figurePass(inFront: boolean): MakePass {
  return (kit) => {
    const store = new StarBuffer(kit.gl);
    const tables = new TableTexture(kit.gl);
    const figuresOf = (first: Frame): Figures | undefined =>
      isSpared(first) === inFront ? first.figures : undefined;

    return {
      modifier(first, share) {
        const figures = figuresOf(first);
        const takesStars = figures && !inFront && !needsOwnStars(first, share);
        return takesStars ? gatherModifier(tables, figures) : undefined;
      },
      job(first, plan) {
        const figures = figuresOf(first);
        if (!figures) return undefined;
        const skies = inFront ? [first, ...(first.others ?? [])] : [first];
        const brightness = skies.reduce((sum, { look }) => sum + look.brightness, 0);
        const modifiers = [...plan.modifiers, gatherModifier(tables, figures)];
        const job =
          inFront || needsOwnStars(first, plan.share)
            ? ownStarsJob(kit, store, first, { ...plan, modifiers }, brightness)
            : { prepare: () => true, draw() {} };
        return {
          ...job,
          prepare(budget) {
            for (const { figure } of [figures.from, figures.to]) tables.rowOf(figure.table);
            return job.prepare(budget);
          },
        };
      },
      release() {
        store.release();
        tables.release();
      },
    };
  };
}

/** The figure takes its stars from the sky or, where they cannot leave it, draws stars of its own. */
export const figurePasses = { near: figurePass(false), front: figurePass(true) };
