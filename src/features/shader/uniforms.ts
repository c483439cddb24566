// The uniforms that a caller's shader declares, and the values that they take.
import { didYouMean, hasCss, parseColor, quote } from '../../contract/options.js';
import { codeOf, complaintAt, lineAt } from './source.js';

/** A number, a boolean, a list of numbers (a vector, a matrix or an array), or a CSS colour. */
export type UniformValue = number | boolean | string | ArrayLike<number>;
/** In a patch, `null` hands a name back to its preset. */
export type UniformValues = Readonly<Record<string, UniformValue | null>>;

export interface DeclaredUniform {
  name: string;
  /** Its type in GLSL, such as `vec3`. For an array, that is the type of one element. */
  type: string;
  /** The number of elements, if it is an array. */
  length?: number;
  /** How many numbers it holds in all. */
  size: number;
}

const DECLARATION = /\buniform\s+(?:(?:low|medium|high)p\s+)?(\w+)\s*(?:\[([^\]]*)\])?([^;]*)/g;
const DECLARATOR = /(\w+)\s*(?:\[([^\]]*)\])?/g;
const NUMERIC_TYPE = /^(?:float|bool|u?int|[biu]?vec([234])|mat([234])(?:x([234]))?)$/;

/** The numbers in one value of a type, or 0 if it is not made of numbers. */
function sizeOf(type: string): number {
  const match = NUMERIC_TYPE.exec(type);
  if (!match) return 0;
  const [, components = 1, columns, rows = columns] = match;
  return columns ? Number(columns) * Number(rows) : Number(components);
}

/** An array's length, which is written as a number or as a constant that is one. Otherwise NaN. */
function lengthOf(brackets: string, code: string): number {
  const written = brackets.trim();
  if (!/^[A-Za-z_]\w*$/.test(written)) return Number(written);
  return Number(new RegExp(String.raw`\b${written}(?: +|\s*=\s*)(\d+) *[;,\n]`).exec(code)?.[1]);
}

/** Every declaration, with its line. The size of one that cannot be given a value is 0 or NaN. */
function declarationsIn(source: string): (DeclaredUniform & { line: number })[] {
  const code = codeOf(source);
  return [...code.matchAll(DECLARATION)].flatMap(({ 1: type, 2: shared, 3: names, index }) =>
    [...names.matchAll(DECLARATOR)].map(([, name, brackets = shared]) => {
      const length = brackets === undefined ? undefined : lengthOf(brackets, code);
      return { name, type, length, size: sizeOf(type) * (length ?? 1), line: lineAt(code, index) };
    }),
  );
}

/** The uniforms that a shader declares, in order. */
export function uniformsOf(source: string): DeclaredUniform[] {
  return declarationsIn(source)
    .filter(({ size }) => size > 0)
    .map(({ name, type, length, size }) => ({ name, type, length, size }));
}

/** No GPU has room for more numbers than this in one shader. */
const MOST_NUMBERS = 16_384;

/** Throws for a uniform that would compile, but could never be given a value. */
export function checkDeclarations(source: string): void {
  for (const { name, type, size, line } of declarationsIn(source)) {
    const isStruct = new RegExp(String.raw`\bstruct\s+${type}\b`).test(source);
    let problem = '';
    if (isStruct || type.includes('sampler')) problem = `must be made of numbers; got ${type}`;
    else if (!(size <= MOST_NUMBERS)) problem = 'needs a length that is a small, plain number';
    if (problem) throw new RangeError(complaintAt(source, line, `uniform ${name} ${problem}`));
  }
}

const takesColor = ({ type, length }: DeclaredUniform): boolean =>
  !length && /^vec[34]$/.test(type);

/** A server has nothing to read a colour with, and draws nothing either. */
const readColor = (css: string): number[] | undefined =>
  hasCss() || 'OffscreenCanvas' in globalThis ? parseColor(css) : [0, 0, 0, 0];

/** The value as the uniform's numbers, or undefined if it does not suit its type. */
export function numbersOf(uniform: DeclaredUniform, value: UniformValue): number[] | undefined {
  const { type, size } = uniform;
  if (typeof value === 'string') {
    return takesColor(uniform) ? readColor(value)?.slice(0, size) : undefined;
  }
  const items: unknown[] = typeof value === 'object' ? Array.from(value) : [value];
  function suits(item: unknown): boolean {
    if (typeof item === 'boolean') return true;
    if (type.startsWith('u') && (item as number) < 0) return false;
    return /^[iu]/.test(type) ? Number.isInteger(item) : Number.isFinite(item);
  }
  return items.length === size && items.every(suits) ? items.map(Number) : undefined;
}

/** Completes the sentence "NAME must be …". */
function describe(uniform: DeclaredUniform): string {
  const { type, size } = uniform;
  if (type === 'bool' && size === 1) return 'true or false';
  const kind = /^[iu]/.test(type) ? 'whole number' : 'number';
  const numbers = size === 1 ? `a ${kind}` : `a list of ${size} ${kind}s`;
  if (type.startsWith('u')) return `${numbers}, from 0`;
  return takesColor(uniform) ? `${numbers} or a CSS colour` : numbers;
}

/** Throws for a name that the shader does not declare, or a value that does not suit its type. */
export function checkUniforms(source: string, values: UniformValues): void {
  const declared = uniformsOf(source);
  for (const [name, value] of Object.entries(values)) {
    if (value == null) continue;
    const uniform = declared.find((known) => known.name === name);
    if (!uniform) {
      const names = declared.map((known) => known.name);
      const hint = didYouMean(name, names) || ` It has ${names.join(', ') || 'none'}.`;
      throw new TypeError(`The shader declares no uniform ${quote(name)}.${hint}`);
    }
    if (numbersOf(uniform, value)) continue;
    const type = uniform.length ? `${uniform.type}[${uniform.length}]` : uniform.type;
    const allowed = `${describe(uniform)}, as its type is ${type}`;
    throw new TypeError(`uniforms.${name} must be ${allowed}; got ${quote(value)}.`);
  }
}

/** Every declared uniform as numbers. One that has no value, or a former shader's, is all zeros. */
export function valuesFor(source: string, values: UniformValues): Record<string, number[]> {
  const entries = uniformsOf(source).map((uniform) => {
    const value = Object.hasOwn(values, uniform.name) ? values[uniform.name] : null;
    const numbers = value === null ? undefined : numbersOf(uniform, value);
    return [uniform.name, numbers ?? Array(uniform.size).fill(0)];
  });
  return Object.fromEntries(entries);
}

/** An eased value as the GPU takes it. In a morph it may be the other shader's, of another size. */
export function forUpload(
  { type, length, size }: DeclaredUniform,
  eased: readonly number[] = [],
): number | number[] {
  const numbers = Array.from({ length: size }, (_, at) => eased[at] ?? 0);
  const rounded = /^[biu]/.test(type) ? numbers.map(Math.round) : numbers;
  return size === 1 && !length ? rounded[0] : rounded;
}
