import { hdr } from '../features/hdr/index.js';
import { shader } from '../features/shader/index.js';
import { register } from '../options/registry.js';

// A million stars are each too faint for eight bits.
register(shader, hdr);

export { uniformsOf } from '../features/shader/uniforms.js';
export type { DeclaredUniform, UniformValue } from '../features/shader/uniforms.js';
