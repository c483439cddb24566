import type { Plugin } from 'vite';
import { shaderCode } from './glsl-names.js';

const GLSL_TYPES: Record<string, string> = {
  FLOAT_VEC: 'vec',
  FLOAT_MAT: 'mat',
  UNSIGNED_INT_VEC: 'uvec',
  UNSIGNED_INT_SAMPLER_: 'usampler',
  UNSIGNED_INT: 'uint',
  INT_VEC: 'ivec',
  INT_SAMPLER_: 'isampler',
  BOOL_VEC: 'bvec',
};

/** Only arrays of scalars and of samplers have setters of their own. */
const ARRAY_OF_SCALARS = /\buniform (?:highp )?(?:float|u?int|bool|\w*sampler\w+) \w+\[/;

/** `FLOAT_VEC2` is `vec2`, and `SAMPLER_2D` is `sampler2d`. */
function glslTypeOf(constant: string): string {
  const prefix = Object.keys(GLSL_TYPES).find((known) => constant.startsWith(known));
  const name = prefix ? constant.replace(prefix, GLSL_TYPES[prefix]) : constant;
  return name.replaceAll('_', '').toLowerCase();
}

/**
 * twgl.js fills its lookup tables as it loads, so a bundler keeps them all. This lets it drop the
 * tables that nothing reads, the setters for types of uniform that no shader declares, and the
 * branches that the library never takes: WebGL1, structs of uniforms, and arrays of scalars.
 */
export const shakeTwgl = (): Plugin => ({
  name: 'shake-twgl',
  transform(code, id) {
    if (!id.endsWith('twgl-full.module.js')) return undefined;
    const uniforms = shaderCode().matchAll(/\buniform (?:highp )?(\w+)/g);
    const declared = new Set([...uniforms].map(([, type]) => type.toLowerCase()));
    if (!ARRAY_OF_SCALARS.test(shaderCode())) {
      code = code.replace(/const isArray = uniformInfo.*/, 'const isArray = false;');
      code = code.replace(/(?<=^typeMap.*)arraySetter: +\w+,/gm, '');
    }
    return code
      .replace(/(?<=^typeMap.*)(Type|size|rows|cols): +\w+,/gm, '')
      .replace(/^ +addSetterToUniformTree\(.*\n/gm, '')
      .replace(/(?<!function )(isWebGL2\(gl\)|isTexture\(gl, textureOrPair\))/g, 'true')
      .replace(
        /if \((isBuiltIn\(uniformInfo\)|Array\.isArray\(values\)|!typeInfo)\)/g,
        'if (false)',
      )
      .replace('textureColor: new', 'textureColor: /* @__PURE__ */ new')
      .replace(/^typeMap\[(\w+)\].*\n/gm, (row, type) =>
        declared.has(glslTypeOf(type)) ? row : '',
      )
      .replace(
        /^const (\w+) = \{\};\n((?:\1\[.*\n)+|\{\n[^]*?\n\}\n)/gm,
        'const $1 = /* @__PURE__ */ (() => { const $1 = {};\n$2 return $1; })();\n',
      );
  },
});
