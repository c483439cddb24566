// A caller's shader in live fields and renderers, and what its mistakes cost.
import { describe, expect, test, vi } from 'vitest';
import { createRenderer } from '../../src/entries/index.js';
import '../../src/entries/shader.js';
import { addBox, becomes, drawn, entries, onPage, ticks } from '../support/fields.js';
import { difference, measure, pictureOf, pixelAt, readPicture } from '../support/pictures.js';
import { makeContext } from '../support/sky.js';
import { stage } from '../support/three.js';

const BALL = `uniform float across;
void place(inout Star star, float time) {
  star.position = vec3(across, 0, 0) + 0.2 * onSphere(star.random.xy);
}`;
const BROKEN = BALL.replace('0.2 *', 'radius *');
const OPTIONS = { shader: BALL, count: 500, colors: '#fff', background: '#000', paused: true };
const ON_THE_RIGHT = { ...OPTIONS, uniforms: { across: 0.6 } };

/** Where the ball is, from 0 to 1 across the picture. */
const placeIn = (picture) => measure(picture).x / picture.width;
const placeOf = async (field) => placeIn(await pictureOf(field));

function errorsOf(field) {
  const messages = [];
  field.on('error', (error) => messages.push(error.message));
  return messages;
}

describe.each(entries)('$name', (entry) => {
  async function start(options?) {
    const field = entry.create(addBox(), { ...ON_THE_RIGHT, ...options });
    const errors = errorsOf(field);
    await drawn(field);
    return { field, errors };
  }

  test("a compile error gives the caller's line once, the last good sky stays, and the next draws", async () => {
    const { field, errors } = await start();
    const good = await pictureOf(field);
    field.setOptions({ shader: BROKEN });
    await expect.poll(() => errors).toHaveLength(1);
    expect(errors[0]).toMatch(/^shader, line 3: 'radius' : undeclared/);
    expect(errors[0]).toContain('\n  star.position = vec3(across, 0, 0) + radius * onSphere');
    field.setOptions({ speed: 2 });
    expect(difference(await pictureOf(field), good)).toBe(0);
    field.setOptions({ shader: BALL.replace('(across', '(-across') });
    expect(await placeOf(field)).toBeLessThan(0.4);
    expect(errors).toHaveLength(1);
  });

  test('a shader that keeps losing the context is given up, and another is not', async () => {
    const { field, errors } = await start();
    for (let loss = 0; loss < 2; loss++) {
      expect(await placeOf(field)).toBeGreaterThan(0.6);
      await entry.lose();
      await becomes(field, 'lost');
      await entry.restore();
      await becomes(field, 'paused');
    }
    await expect.poll(() => errors.at(-1)).toContain('keeps losing');
    field.setOptions({ shader: BALL.replace('(across', '(-across') });
    expect(await placeOf(field)).toBeLessThan(0.4);
  });
});

test.each([
  ['a comment and Windows line ends', `/* a\r\nb */\r\n${BROKEN}`, /^shader, line 5: 'radius'/],
  ['a missing brace', `${BALL.slice(0, -1)}\n\n`, /^shader, line 3: the shader ends before/],
  ["a call of the library's own", BALL.replace('0.2', 'float(hash(1u))'), /line 3: 'hash'/],
  ['a wrong member', BALL.replace('star.random', 'star.randum'), /^shader, line 3: 'randum'/],
  [
    'a backdrop',
    `${BALL}\nvec4 backdrop(vec2 screen, vec3 direction, float time) {\n  return screen;\n}`,
    /^shader, line 6: .*return.*\n {2}return screen;$/,
  ],
])('an error is placed rightly with %s', async (_, shader, message) => {
  const errors = errorsOf(onPage.create(addBox(), { ...OPTIONS, shader }));
  await expect.poll(() => errors).toEqual([expect.stringMatching(message)]);
});

test('an ease to a broken shader keeps the sky, and an ease from it shows the next at once', async () => {
  const field = onPage.create(addBox(), { ...ON_THE_RIGHT, paused: false });
  const errors = errorsOf(field);
  await drawn(field);
  field.setOptions({ shader: BROKEN }, { duration: 200 });
  await field.finished;
  await expect.poll(() => errors).toEqual([expect.stringContaining('line 3')]);
  expect(await placeOf(field)).toBeGreaterThan(0.6);
  field.setOptions({ shader: BALL.replace('(across', '(-across') }, { duration: 600_000 });
  await expect.poll(() => placeOf(field)).toBeLessThan(0.4);
  expect(errors).toHaveLength(1);
});

test('changing a uniform, at once or by an ease, compiles and uploads nothing', async () => {
  const field = onPage.create(addBox(), { ...ON_THE_RIGHT, paused: false });
  await drawn(field);
  await ticks(5);
  const compile = vi.spyOn(WebGL2RenderingContext.prototype, 'compileShader');
  const { uploads } = onPage.counts();
  field.setOptions({ uniforms: { across: 0 } });
  await ticks(5);
  field.setOptions({ uniforms: { across: -0.6 } }, { duration: 200 });
  await field.finished;
  expect(onPage.counts().uploads).toBe(uploads);
  expect(await placeOf(field)).toBeLessThan(0.4);
  expect(compile).not.toHaveBeenCalled();
  compile.mockRestore();
});

test('a backdrop with no stars is drawn while its time runs, and only then', async () => {
  const shader = 'vec4 backdrop(vec2 s, vec3 d, float time) { return vec4(0, 1, sin(time), 1); }';
  const field = onPage.create(addBox(), { shader, count: 0 });
  const { draws } = onPage.counts();
  await expect.poll(() => onPage.counts().draws).toBeGreaterThan(draws + 5);
  field.setOptions({ speed: 0 });
  expect(pixelAt(await pictureOf(field), 5, 5)[1]).toBe(255);
  await ticks(20);
  const still = onPage.counts().draws;
  await ticks(10);
  expect(onPage.counts().draws).toBe(still);
});

describe('in the context of a host', () => {
  test('createRenderer', () => {
    const gl = makeContext(200, 120);
    createRenderer(gl, ON_THE_RIGHT).render(0);
    expect(placeIn(readPicture(gl))).toBeGreaterThan(0.6);
  });

  test("three.js, in the scene's own units", () => {
    const { camera, shot } = stage({ preset: 'cruise', ...ON_THE_RIGHT });
    camera.position.set(0.6, 0, 3);
    expect(placeIn(shot())).toBeCloseTo(0.5, 1.5);
    camera.position.x = 1.6;
    expect(placeIn(shot())).toBeLessThan(0.42);
  });
});
