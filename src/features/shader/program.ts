// Puts a caller's shader, or the two of a morph, into a program.
import type { Defines } from '../../contract/drawing.js';
import { steadyMorph } from '../../contract/options.js';
import type { Frame, Look } from '../../contract/sky.js';
import { cameraOf, clipToScreen } from './camera.js';
import { defines, isolate, PREFIXES } from './source.js';
import type { FunctionName } from './source.js';
import { forUpload, uniformsOf } from './uniforms.js';
import type { DeclaredUniform } from './uniforms.js';

/** How the library's code reaches each function, and what a shader that lacks it does. */
const CALLS: Record<FunctionName, { header: string; call: string; otherwise: string }> = {
  place: {
    header: 'void callOwnPlace(int side, inout own_Star star, float time)',
    call: '$place(star, time);',
    otherwise: '',
  },
  style: {
    header: 'void callOwnStyle(int side, inout own_Star star, float time)',
    call: '$style(star, time);',
    otherwise: '',
  },
  backdrop: {
    header: 'vec4 callOwnBackdrop(int side, vec2 screen, vec3 direction, float time)',
    call: 'return $backdrop(screen, direction, time);',
    otherwise: 'return vec4(0.0);',
  },
};

/** The caller's part of a program. */
export interface OwnCode {
  /** One shader as the caller wrote it, or the two of a morph. */
  sources: string[];
  /** Each of those as it is compiled, and then the functions that call them. */
  glsl: string[];
  /** The functions that either has. */
  has: FunctionName[];
  defines: Defines;
  declared: DeclaredUniform[][];
}

/** A look's shader, or the two of its morph. A sky that was fading out before the import has none. */
export function sourcesOf({ shader: { from, to } = steadyMorph('') }: Look): string[] {
  return from === to ? [to] : [from, to];
}

function callerOf(name: FunctionName, sources: string[]): string {
  const { header, call, otherwise } = CALLS[name];
  const [first, second = first] = sources.map((source, side) =>
    defines(source, name) ? call.replace('$', PREFIXES[side]) : otherwise,
  );
  return sources.length > 1
    ? `${header} { if (side == 0) { ${first} } else { ${second} } }`
    : `${header} { ${first} }`;
}

export function buildCode(sources: string[], functions: readonly FunctionName[]): OwnCode {
  const isolated = sources.map((source, side) => isolate(source, functions, PREFIXES[side]));
  return {
    sources,
    glsl: [...isolated, ...functions.map((name) => callerOf(name, sources))],
    has: functions.filter((name) => sources.some((source) => defines(source, name))),
    defines: { OWN_MORPH: sources.length > 1 },
    declared: sources.map(uniformsOf),
  };
}

/** The caller's own uniforms, and those of shared.glsl but for the clock. */
export function ownUniforms({ declared }: OwnCode, frame: Frame): object {
  const { view, look } = frame;
  const own = declared.flatMap((uniforms, side) =>
    uniforms.map((uniform) => [
      PREFIXES[side] + uniform.name,
      forUpload(uniform, look.uniforms[uniform.name] as number[]),
    ]),
  );
  return {
    ...Object.fromEntries(own),
    own_eye: cameraOf(frame).eye,
    own_aspect: view.width / view.skyHeight,
    uOwnMorph: look.shader.share,
    uOwnScreen: clipToScreen(view),
  };
}
