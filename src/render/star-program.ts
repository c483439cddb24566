import type { Program, Source } from '../gl/programs.js';
import type { Frame } from '../sky/frame.js';
import { shapeOf } from '../sky/kinds.js';
import { densityOf, FAINT_DENSITY } from '../sky/light.js';
import { loopFrames } from '../sky/loop.js';
import { movingUniforms, starDefines, steadyUniforms } from '../sky/star-uniforms.js';
import { composeModifiers } from './modifiers.js';
import type { DrawPlan, Job, Kit } from './pass.js';

export interface StarProgram<Uniforms> extends Program<Uniforms> {
  /** Sets the steady uniforms of the motion and the shape, and these. */
  load(uniforms?: Partial<Uniforms>): void;
  /** Sets the moving uniforms and calls `draw`: once, or for each of a loop's two moments. */
  eachMoment(frame: Frame, draw: (moment: Frame) => void): void;
}

/** A program that draws stars, with the frame's defines and uniforms and the features' modifiers. */
export function starProgram<Vertex extends object, Fragment extends object>(
  { programs }: Kit,
  first: Frame,
  plan: DrawPlan,
  { vertex, fragment, defines }: Source<Vertex, Fragment>,
  /** The motion's and the shape's GLSL, for a shader that calls `move` and `shine`. */
  preamble: readonly string[] = [],
): StarProgram<Vertex & Fragment> {
  const { modifiers } = plan;
  const added = composeModifiers(modifiers);
  const program = programs.get<object, object>({
    vertex: [...preamble, ...added.glsl, ...vertex],
    fragment,
    defines: { ...starDefines(first), ...added.defines, ...defines },
  });
  return {
    ...program,
    load: (uniforms) => program.use({ ...steadyUniforms(first, plan), ...uniforms }),
    eachMoment(frame, draw) {
      for (const moment of loopFrames(frame)) {
        for (const modifier of modifiers) program.use(modifier.uniforms(frame, moment));
        program.use(movingUniforms(moment, Boolean(defines?.QUADS)));
        draw(moment);
      }
    },
  };
}

/** For a job of points. `coarse` says that the faintest light would round away in eight bits. */
export function pointsJob(
  kit: Kit,
  first: Frame,
  plan: DrawPlan,
  makeJob: (coarse: boolean) => Job,
): Job {
  const dense = shapeOf(first.layout).faint && densityOf(first) * plan.share > FAINT_DENSITY;
  // An even sky needs a tone curve that is all but straight.
  return dense ? kit.accumulate(first, 1, (precise) => makeJob(!precise)) : makeJob(false);
}
