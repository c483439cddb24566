import { describe, expect, test } from 'vitest';
import '../../src/entries/parts/register-options.js';
import { shaderPresets } from '../../src/features/shader/presets/index.js';
import { isolate } from '../../src/features/shader/source.js';
import { evenSpot } from '../../src/features/shader/spots.js';
import { uniformsOf, valuesFor } from '../../src/features/shader/uniforms.js';
import { applyPatch, resolveOptions } from '../../src/options/resolve.js';
import { readOption } from '../../src/options/text.js';

const STYLE = 'void style(inout Star star, float time) {}';
const withUniforms = (declarations, uniforms) => () =>
  applyPatch({}, { shader: `${declarations}\n${STYLE}`, uniforms });

describe('declared uniforms', () => {
  test.each([
    ['uniform float a;', [['a', 'float', 1]]],
    [
      'uniform highp vec3 a , b[ 2 ];',
      [
        ['a', 'vec3', 3],
        ['b', 'vec3', 6],
      ],
    ],
    [
      'uniform mat3 a; uniform mat2x4 b;',
      [
        ['a', 'mat3', 9],
        ['b', 'mat2x4', 8],
      ],
    ],
    [
      'uniform float[4] a, b;',
      [
        ['a', 'float', 4],
        ['b', 'float', 4],
      ],
    ],
    ['const int N = 8;\nuniform float a[N];', [['a', 'float', 8]]],
    ['#define N 8\r\nuniform ivec2 a[N];', [['a', 'ivec2', 16]]],
    ['// uniform float a;\n/* uniform int b; */ uniform\u00a0bool c;', [['c', 'bool', 1]]],
  ])('%s', (source, expected) => {
    expect(uniformsOf(source).map(({ name, type, size }) => [name, type, size])).toEqual(expected);
  });

  test('are numbers for the engine, and zeros where unset or left from another shader', () => {
    const source =
      'uniform bool on; uniform vec3 tint; uniform vec2 at; uniform float constructor;';
    expect(valuesFor(source, { on: true, tint: [1, 0, 0], at: 3, gone: 1 })).toEqual({
      on: [1],
      tint: [1, 0, 0],
      at: [0, 0],
      constructor: [0],
    });
  });
});

describe('a mistake is named, and nothing changes', () => {
  test.each([
    ['uniform float swell;', { swel: 1 }, 'no uniform "swel". Did you mean "swell"?'],
    ['uniform float swell;', { height: 1 }, 'no uniform "height". It has swell.'],
    ['uniform float a;', { a: 'red' }, 'uniforms.a must be a number, as its type is float'],
    ['uniform float a;', { a: NaN }, 'uniforms.a must be a number'],
    ['uniform int a;', { a: 1.5 }, 'uniforms.a must be a whole number'],
    ['uniform uint a;', { a: -1 }, 'from 0'],
    ['uniform bool a;', { a: 'yes' }, 'uniforms.a must be true or false'],
    ['uniform vec3 a;', { a: [1, 2] }, 'a list of 3 numbers or a CSS colour'],
    ['uniform float a[4];', { a: [1, 2, 3, '4'] }, 'a list of 4 numbers, as its type is float[4]'],
    ['uniform float a;', [1], 'uniforms must be values by name'],
    ['\nuniform sampler2D a;', {}, 'line 2: uniform a must be made of numbers'],
    ['uniform float a[99999999];', {}, 'line 1: uniform a needs a length'],
    ['uniform float a[N];', {}, 'line 1: uniform a needs a length'],
  ])('%s with %j', (declarations, uniforms, message) => {
    expect(withUniforms(declarations, uniforms)).toThrow(message);
  });

  test.each([
    ['void main() {}', 'shader must have at least one of these functions'],
    [
      '\nvoid place(Star star, float time) {}',
      'line 2: place must be declared as void place(inout',
    ],
    ['vec3 backdrop(vec2 s, vec3 d, float t) {}', 'backdrop must be declared as vec4 backdrop('],
    [STYLE.padEnd(20_001), 'up to 20,000 characters'],
  ])('shader %#', (shader, message) => {
    expect(() => applyPatch({}, { shader })).toThrow(message);
  });

  test('other names and qualifiers for the parameters are no mistake', () => {
    const shader = 'void place (\n  inout Star s,\n  const in highp float t\n) {}';
    expect(applyPatch({}, { shader }).shader).toBe(shader);
  });
});

test("a patch changes only the uniforms that it names, and null gives back the preset's", () => {
  const first = applyPatch({}, { preset: 'aurora', uniforms: { low: '#f00' } });
  const second = applyPatch(first, { uniforms: { high: new Float32Array([0, 1, 0]) } });
  expect(resolveOptions(second).uniforms).toEqual({ low: '#f00', high: [0, 1, 0] });
  const third = applyPatch(second, { uniforms: { low: null } });
  expect(resolveOptions(third).uniforms.low).toBe(shaderPresets.aurora.uniforms.low);
});

test.each([
  '{"swell": 0.3, "at": [1, 2], "tint": "rgb(1, 2, 3)"}',
  "{ swell: 0.3, at: [1, 2], tint: 'rgb(1, 2, 3)', }",
  'swell: 0.3, at: [1, 2], tint: “rgb(1, 2, 3)”',
])('uniforms are read from %s', (text) => {
  expect(readOption('uniforms', text).uniforms).toEqual({
    swell: 0.3,
    at: [1, 2],
    tint: 'rgb(1, 2, 3)',
  });
});

test('a shader keeps its lines, and no name of its own', () => {
  const source = `/* two
    lines */ struct Ray { vec3 x, way; float LOOP; };
    float x(Ray ray) { float step = 1e3; return step(ray.way.x, step) + ray.LOOP * TAU; }`;
  const lines = isolate(source, ['place'], 'own0').split('\n');
  expect(lines.map((line) => line.trim())).toEqual([
    '',
    'struct own0Ray { vec3 x, way; float own0LOOP; };',
    'float own0x(own0Ray own0ray) { float own0step = 1e3; return step(own0ray.way.x, own0step) + own0ray.own0LOOP * own_TAU; }',
  ]);
});

test.each(Object.entries(shaderPresets))('%s is options that a caller could write', (_, preset) => {
  const lines = preset.shader.split('\n');
  expect(lines.length).toBeLessThanOrEqual(40);
  expect(Math.max(...lines.map((line) => line.length))).toBeLessThanOrEqual(100);
  expect(applyPatch({}, preset)).toEqual(preset);
});

test.each([
  [32, 32],
  [1024, 1],
  [4, 256],
])('1,024 stars put one in each cell of a %i by %i grid over random.xy', (columns, rows) => {
  const cells = Array.from({ length: 1024 }, (_, rank) => {
    const spot = evenSpot(rank, 12345);
    const column = Math.floor(((spot & 0xffff) / 65536) * columns);
    return Math.floor(((spot >>> 16) / 65536) * rows) * columns + column;
  });
  expect(new Set(cells).size).toBe(1024);
});
