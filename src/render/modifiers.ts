import type { Defines, Glsl } from '../gl/programs.js';
import type { Frame } from '../sky/frame.js';

/**
 * Modifiers run in this order, each on what the ones before it gave: a star is styled, then taken
 * to a figure, then pushed about. Those of one step run in the order of their passes.
 */
const STEPS = ['style', 'gather', 'push'] as const;

/** Code that a feature adds to every vertex shader that draws stars. */
export interface Modifier {
  step: (typeof STEPS)[number];
  glsl: Glsl;
  defines?: Defines;
  /**
   * The name of its `void (Star, Path, bool original, inout Sprite, inout vec2 head, inout vec2 toTail)`,
   * which may change a star's sprite and its place in clip space. `original` is false for the extra
   * copies that let a large sprite slide over an edge.
   */
  adjust?: string;
  /** The name of its `vec2 (vec2 clip)`, which moves whatever is drawn there. It runs after every `adjust`. */
  displace?: string;
  /** Its uniforms, for each draw. `moment` is the frame itself, or one of a loop's two moments. */
  uniforms(frame: Frame, moment: Frame): object;
}

const ADJUST_PARAMETERS =
  'Star star, Path path, bool original, inout Sprite sprite, inout vec2 head, inout vec2 toTail';

const adjustCalls = (modifiers: Modifier[]): string =>
  modifiers
    .map(({ adjust }) => (adjust ? `${adjust}(star, path, original, sprite, head, toTail);` : ''))
    .join('');

/**
 * The modifiers' code, with one `adjust` and one `displace` that call all of theirs. `adjustStyle`
 * is the step `style` alone, for lib/restyle.glsl.
 */
export function composeModifiers(modifiers: Modifier[]): { glsl: string[]; defines: Defines } {
  const ordered = [...modifiers].sort((a, b) => STEPS.indexOf(a.step) - STEPS.indexOf(b.step));
  const styling = ordered.filter(({ step }) => step === 'style');
  const adjusts = adjustCalls(ordered);
  const restyles = adjustCalls(styling);
  const displaces = ordered
    .map(({ displace }) => (displace ? `clip = ${displace}(clip);` : ''))
    .join('');

  const glsl = ordered.flatMap((modifier) => modifier.glsl);
  if (adjusts) glsl.push(`void adjust(${ADJUST_PARAMETERS}) { ${adjusts} }`);
  if (restyles) glsl.push(`void adjustStyle(${ADJUST_PARAMETERS}) { ${restyles} }`);
  if (displaces) glsl.push(`vec2 displace(vec2 clip) { ${displaces} return clip; }`);

  const defines = { ADJUST: adjusts !== '', RESTYLE: restyles !== '', DISPLACE: displaces !== '' };
  for (const modifier of ordered) Object.assign(defines, modifier.defines);
  return { glsl, defines };
}
