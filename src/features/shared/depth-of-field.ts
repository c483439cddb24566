// Depth of field, for the features that draw something with depth. shaders/lib/defocus.glsl does it.
import type { OptionSpec } from '../../contract/options.js';
import type { Frame } from '../../contract/sky.js';

/** Each feature that uses them lists these among its options. */
export const depthOfFieldOptions = {
  /** Depth of field for a shader's `place` and for models: the radius in CSS pixels of a star one unit off the sharp plane. */
  blur: { kind: 'number', default: 0, min: 0, max: 64, unit: 'px', change: 'ease' },
  /** How far behind the origin the sharp plane of `blur` lies. */
  focus: { kind: 'number', default: 0, min: -10, max: 10, change: 'ease' },
} as const satisfies Record<string, OptionSpec>;

declare module '../../options/table.js' {
  interface OptionSpecs extends Readonly<typeof depthOfFieldOptions> {}
}

/** The defines of a program that calls `defocus`. */
export const defocusDefines = ({ look }: Frame): { DEFOCUS: boolean } => ({
  DEFOCUS: look.blur > 0,
});

export const defocusUniforms = ({ look, view }: Frame): { uBlur: number; uFocus: number } => ({
  uBlur: look.blur * view.pixelRatio,
  uFocus: look.focus,
});
