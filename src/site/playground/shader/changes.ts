// The changes that the shader's editor and its uniforms' inputs make.
import { messageOf } from '../../../options/suggest.js';
import { presets } from '../../../options/table.js';
import type { Options } from '../../../options/table.js';
import { agreeToShader } from '../../shader-consent.js';
import { controlOptions } from '../design.js';
import { edit, orRefuse } from '../edits.js';
import { SWITCH_MS } from '../history.js';
import type { Change, Gesture, State } from '../state.js';

const STARTER = `uniform float ripple; // 0 to 0.6

// This places each star. Change a number!
void place(inout Star star, float time) {
  vec3 ball = onSphere(star.random.xy);
  float bump = noise(1.6 * ball + 0.5 * time);
  star.position = ball * (0.7 + ripple * bump);
  star.hue = 0.5 + bump;
  star.light = 2.5 + 2.0 * bump;
}`;
const STARTER_COLORS = ['#2b50ff', '#b44dff', '#ff8ad8', '#fff0d6'];

/** Opens the editor on the design's shader. A design that has none is given one to start from. */
export const openEditor: Change = (state) => {
  const { shader, colors } = controlOptions(state);
  if (shader) return { editing: true, panelOpen: true };
  agreeToShader(STARTER);
  const patch: Options = { shader: STARTER, uniforms: { ripple: 0.22 } };
  if (colors === 'stellar') patch.colors = STARTER_COLORS;
  return { ...edit(patch, undefined, SWITCH_MS)(state), editing: true, panelOpen: true };
};

/** To write a shader is to agree to it. It is not eased in, which would need a second compile. */
export const typeShader = (source: string, gesture: Gesture): Change =>
  orRefuse('shader', source, (state) => {
    const isPresets = source === (presets[controlOptions(state).preset].shader ?? '');
    agreeToShader(source);
    return edit({ shader: isPresets ? undefined : source }, gesture, 0)(state);
  });

/** The sky's errors about a line of the shader have this form. */
const ABOUT_A_LINE = /^shader, line (\d+): (.*)/;

export interface Mistake {
  /** It counts from 1. A mistake of the whole shader has none. */
  line?: number;
  problem: string;
}

export const isAboutShader = (error: unknown): boolean => /^shader\b/.test(messageOf(error));

/** What is wrong with the shader as it was last typed, if anything. */
export function mistakeIn(state: State): Mistake | undefined {
  const { refusals, shaderFault } = state;
  const stillFails = shaderFault?.source === controlOptions(state).shader;
  const message = refusals.shader?.message ?? (stillFails ? shaderFault.message : undefined);
  if (!message) return undefined;
  const match = ABOUT_A_LINE.exec(message);
  return match ? { line: Number(match[1]), problem: match[2] } : { problem: `The ${message}` };
}

export const describeMistake = ({ line, problem }: Mistake): string =>
  line ? `Line ${line}: ${problem}` : problem;
