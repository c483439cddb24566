// What goes wrong with a caller's shader once it has reached the GPU.
import { CannotDraw } from '../../contract/drawing.js';
import type { ShaderError } from '../../contract/drawing.js';
import type { Frame } from '../../contract/sky.js';
import { sourcesOf } from './program.js';
import type { OwnCode } from './program.js';
import { complaintAt, linesOf, withoutPrefixes } from './source.js';

/** Browsers also take contexts for reasons of their own, so one loss proves nothing. */
const MOST_LOSSES = 5;
/** A shader that hangs the GPU does so again within this many seconds of running. */
const SOON = 10;

const UNFINISHED = 'the shader ends before a bracket, a statement or an #if is closed';

/** Throws if one of the frame's shaders keeps losing the context. */
export function refuseHangs({ look }: Frame, losses: readonly Frame[]): void {
  for (const source of sourcesOf(look).filter(Boolean)) {
    const own = losses.filter((lost) => sourcesOf(lost.look).includes(source));
    const [before, last] = own.slice(-2);
    if (own.length >= MOST_LOSSES || (last && Math.abs(last.seconds - before.seconds) < SOON)) {
      throw new CannotDraw('shader: it keeps losing the WebGL context, so it is no longer drawn.');
    }
  }
}

/** The first fault in a program that holds this code, in the caller's terms, and the shader that has it. */
export function findFault(
  { sources, glsl }: OwnCode,
  error: ShaderError,
): { source?: string; message: string } | undefined {
  const stage = error.stages.find(({ parts }) => parts.includes(glsl[glsl.length - 1]));
  if (!stage) return undefined;
  const [, reported, text = error.log] = /ERROR: \d+:(\d+): (.*)/.exec(stage.log) ?? [];
  const problem = withoutPrefixes(text).trim();
  // The last shader that starts before the fault has it. A missing brace shows only after its end.
  for (let side = sources.length - 1; side >= 0; side--) {
    const before = stage.parts.slice(0, stage.parts.indexOf(glsl[side]));
    const line = Number(reported) - linesOf(before.join('\n')).length;
    const source = sources[side];
    const last = linesOf(source.trimEnd()).length;
    if (line > last && /syntax|end/.test(problem)) {
      return { source, message: complaintAt(source, last, UNFINISHED) };
    }
    if (line > 0 && line <= last) return { source, message: complaintAt(source, line, problem) };
  }
  return { message: `shader: ${problem}` };
}
