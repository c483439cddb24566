import type { Feature } from '../../contract/feature.js';
import { withCommas } from '../../contract/options.js';
import type { Motion, OptionSpec } from '../../contract/options.js';
import { depthOfFieldOptions } from '../shared/depth-of-field.js';
import { shaderPresets } from './presets/index.js';
import { checkFunctions } from './source.js';
import { checkDeclarations, checkUniforms } from './uniforms.js';
import type { UniformValues } from './uniforms.js';

const LONGEST_SHADER = 20_000;

/** The motion of a shader that has `place`. No caller can choose it. */
export const PLACED = 'placed' as Motion;

/** Reads JSON, or the same with bare names and single quotes, as it is written in a script. */
function readUniforms(text: string): unknown {
  const members = text.replace(/^\{([^]*)\}$/, '$1').replace(/,\s*$/, '');
  const json = members.replace(/['“”‘’]/g, '"').replace(/(^|,)\s*(\w+)\s*:/g, '$1"$2":');
  try {
    return JSON.parse(`{${json}}`);
  } catch {
    // The option's own check then says what is allowed.
    return text;
  }
}

const options = {
  /** GLSL with one or more of `place`, `style` and `backdrop`. */
  shader: {
    kind: 'custom',
    default: '' as string,
    change: 'morph',
    allowed: `GLSL of up to ${withCommas(LONGEST_SHADER)} characters`,
    accepts: (value: unknown) => typeof value === 'string' && value.length <= LONGEST_SHADER,
    check(source: string): void {
      checkFunctions(source);
      checkDeclarations(source);
    },
  },
  /** Values for the shader's uniforms, by name. A patch changes only the names that it gives. */
  uniforms: {
    kind: 'custom',
    default: {} as UniformValues,
    change: 'ease',
    byName: true,
    allowed: 'values by name, such as {"swell": 0.3}',
    accepts: (value: unknown) => Object.prototype.toString.call(value) === '[object Object]',
    read: readUniforms,
  },
} as const satisfies Record<string, OptionSpec>;

declare module '../../options/table.js' {
  interface OptionSpecs extends Readonly<typeof options> {}
  interface PresetNames extends Readonly<typeof shaderPresets> {}
}

export const shaderOptions: Feature = {
  name: 'shader',
  options: { ...options, ...depthOfFieldOptions },
  presets: shaderPresets,
  motionTraits: { [PLACED]: { camera: 'view', internal: true } },
  checkPatch: (patch, result) => checkUniforms(result.shader, patch.uniforms ?? {}),
};
