// What a caller's shader draws. shader-live.test.ts has live fields, and their mistakes.
import { describe, expect, test } from 'vitest';
import { RESTART_AFTER } from '../../src/features/shader/clock.js';
import { shaderPresets } from '../../src/features/shader/presets/index.js';
import { LocalSky } from '../../src/renderer/local-sky.js';
import { difference, measure, pixelAt, readPicture, shareOfPixels } from '../support/pictures.js';
import { DAY, makeSky } from '../support/sky.js';

const [WIDTH, HEIGHT] = [240, 160];
const PLAIN = { count: 3000, colors: '#fff', background: '#000', glow: 0, speed: 1 };

const place = (body, before = '') =>
  `${before}\nvoid place(inout Star star, float time) { ${body} }`;
const style = (body) => `void style(inout Star star, float time) { ${body} }`;
const backdrop = (color, before = '') =>
  `${before}\nvec4 backdrop(vec2 screen, vec3 direction, float time) { return ${color}; }`;
const ballAt = (centre, radius = 0.2) =>
  `star.position = ${centre} + ${radius.toFixed(2)} * onSphere(star.random.xy);`;

function makeDraw(width = WIDTH, height = HEIGHT, settings?) {
  const sky = makeSky(width, height, settings);
  const draw = (options, seconds = 0, input?) => sky.draw({ ...PLAIN, ...options }, seconds, input);
  /** For a sky with methods or eases. `shot` draws one of its frames. */
  draw.live = (options) => {
    const view = { width, height, skyHeight: height, pixelRatio: 1 };
    return new LocalSky({ ...PLAIN, ...options }, expect.unreachable, view);
  };
  draw.shot = (frame) => {
    sky.painter.finish(frame);
    sky.painter.clear(frame);
    sky.painter.draw(frame);
    return readPicture(sky.gl);
  };
  return draw;
}

/** The box around every lit pixel. */
function extentOf({ width, height, data }) {
  const box = { left: width, right: 0, top: height, bottom: 0 };
  for (let at = 0; at < width * height; at++) {
    if (data[4 * at + 1] < 20) continue;
    box.left = Math.min(box.left, at % width);
    box.right = Math.max(box.right, at % width);
    box.top = Math.min(box.top, Math.floor(at / width));
    box.bottom = Math.max(box.bottom, Math.floor(at / width));
  }
  return { ...box, width: box.right - box.left, height: box.bottom - box.top };
}

describe('place', () => {
  test.each([
    [240, 160],
    [120, 260],
    [480, 100],
  ])('a ball of radius 1 about fills the shorter side of %i×%i', (width, height) => {
    const extent = extentOf(makeDraw(width, height)({ shader: place(ballAt('vec3(0)', 1)) }));
    for (const side of [extent.width, extent.height]) {
      expect(side / Math.min(width, height)).toBeGreaterThan(0.9);
      expect(side / Math.min(width, height)).toBeLessThan(0.99);
    }
  });

  test('x is right, y is up, z is near, and the camera circles the origin', () => {
    const draw = makeDraw();
    const at = (centre, options?) => measure(draw({ shader: place(ballAt(centre)), ...options }));
    const corner = at('vec3(0.5, 0.5, 0)');
    expect(corner.x).toBeGreaterThan(WIDTH / 2 + 25);
    expect(corner.y).toBeLessThan(HEIGHT / 2 - 25);
    expect(at('vec3(0, 0, 1)').spread).toBeGreaterThan(1.5 * at('vec3(0)').spread);
    expect(at('vec3(0, 0, 0.5)', { yaw: 90 }).x).toBeGreaterThan(WIDTH / 2 + 25);
    expect(at('vec3(0, 0, 0.5)', { pitch: -60 }).y).toBeGreaterThan(HEIGHT / 2 + 25);
    const moved = at('vec3(0)', { yaw: 40, pitch: 20, roll: 70, zoom: 2, center: [0.25, 0.5] });
    expect(moved.x).toBeCloseTo(WIDTH / 4, -0.5);
    expect(moved.spread / at('vec3(0)').spread).toBeCloseTo(2, 0.5);
  });

  test('eye and aspect are the camera and the canvas', () => {
    const shader = place(ballAt('0.5 * eye + vec3(0, aspect - 1.5, 0)', 0.1));
    const { x, y } = measure(makeDraw()({ shader, yaw: 70, pitch: -30 }));
    expect(Math.hypot(x - WIDTH / 2, y - HEIGHT / 2)).toBeLessThan(1);
  });

  test('hue blends the colours as a gradient, and left alone keeps each star its own', () => {
    const draw = makeDraw();
    const line = 'star.position = vec3(2.0 * star.random.x - 1.0, 0.2 * star.random.y, 0);';
    const colors = ['#f00', '#00f'];
    const blended = draw({ shader: place(`${line} star.hue = star.random.x;`), colors });
    const redShare = (picture, x) => {
      const box = [x - 4, 0, x + 4, HEIGHT];
      const [red, blue] = [0, 2].map((channel) => measure(picture, box, channel).light);
      return red / (red + blue);
    };
    expect(redShare(blended, WIDTH / 2 - 34)).toBeCloseTo(0.75, 1);
    expect(redShare(blended, WIDTH / 2)).toBeCloseTo(0.5, 1);
    expect(redShare(blended, WIDTH / 2 + 34)).toBeCloseTo(0.25, 1);
    const own = draw({ shader: place(line), colors, count: 60 });
    expect(shareOfPixels(own, (red, _, blue) => red > 60 && blue < 10)).toBeGreaterThan(0);
    expect(shareOfPixels(own, (red, _, blue) => blue > 60 && red < 10)).toBeGreaterThan(0);
  });

  test('light and size are factors, and a higher count adds detail but no glare', () => {
    const draw = makeDraw();
    const lightOf = (more, count) =>
      measure(draw({ shader: place(`${ballAt('vec3(0)', 1)} star.light = 0.2; ${more}`), count }))
        .light;
    const usual = lightOf('', 300);
    expect(lightOf('star.light *= 0.5;', 300) / usual).toBeCloseTo(0.5, 0.8);
    expect(lightOf('star.size = 2.0;', 300) / usual).toBeCloseTo(4, 0);
    expect(lightOf('star.light = 0.0;', 300)).toBe(0);
    expect(lightOf('', 200_000) / lightOf('', 50_000)).toBeCloseTo(1, 0.5);
  });

  test('blur spreads what is off the sharp plane by its radius, and keeps its light', () => {
    const draw = makeDraw();
    const shader = place('star.position = vec3(0, 0, -1); star.light = 0.1;');
    const blurred = draw({ shader, blur: 20 });
    expect(extentOf(blurred).width).toBeGreaterThan(36);
    expect(extentOf(blurred).width).toBeLessThan(43);
    expect(extentOf(draw({ shader, blur: 20, focus: 1 })).width).toBeLessThan(4);
    // The first star is a bright one, which becomes a disc.
    const bright = { shader: place('star.position = vec3(0, 0, -1);'), count: 1, glow: 4 };
    const disc = draw({ ...bright, blur: 10 });
    expect(extentOf(disc).width).toBeGreaterThan(15);
    const [centre, near] = [0, 6].map((x) => pixelAt(disc, WIDTH / 2 + x, HEIGHT / 2)[1]);
    expect(near / centre).toBeCloseTo(1, 0.5);
    // The sharp one loses some light, where its core clips at white.
    expect(measure(disc).light).toBeGreaterThan(measure(draw(bright)).light);
  });

  test('a trail follows the path, and never spans a jump', () => {
    const draw = makeDraw();
    const shader = place('star.position = vec3(2.0 * fract(time) - 1.0, 0, 0); star.light = 9.0;');
    const streak = extentOf(draw({ shader, count: 1, trail: 2 }, 0.5));
    expect(streak.width).toBeGreaterThan(20);
    expect(streak.right).toBeCloseTo(WIDTH / 2, -1);
    expect(extentOf(draw({ shader, count: 1, trail: 2 }, 1.05)).width).toBeLessThan(8);
  });

  test.each(['position.x', 'hue', 'light', 'size'])('NaN in %s hides that star alone', (member) => {
    const draw = makeDraw();
    const half = (spoil) =>
      place(`${ballAt('vec3(0)', 0.8)} if (star.random.x < 0.5) ${spoil}`, 'uniform float zero;');
    // Enough stars to be summed in a float target, where one NaN would spread.
    const options = { count: 60_000, glow: 1, blur: 3 };
    const hidden = draw({ ...options, shader: half('star.light = 0.0;') });
    expect(measure(hidden).light).toBeGreaterThan(500);
    for (const value of ['zero / zero', '1.0 / zero']) {
      const spoilt = draw({ ...options, shader: half(`star.${member} = ${value};`) });
      expect(difference(spoilt, hidden)).toBeLessThan(2);
    }
  });
});

describe('style', () => {
  const RED_LEFT = style('star.hue = 0.0; star.light = step(star.screen.x, 0.5);');

  test.each([
    ['fly', {}],
    ['drift', { motion: 'drift', trail: 1 }],
    ['dots', { motion: 'radial', shape: 'dot' }],
    ['free', { motion: 'free' }],
    ['orbit', { motion: 'orbit', pitch: -40 }],
    ['clusters', { clusters: 0.9 }],
    ['place', { shader: place(ballAt('vec3(0)', 1)) }],
  ])('acts under %s', (_, options) => {
    const draw = makeDraw();
    const under = (body) =>
      draw({ ...options, glow: 1, shader: (options.shader ?? '') + style(body) }, 3);
    const none = under('star.light = 0.0;');
    const half = under('star.light = step(star.screen.x, 0.5);');
    const added = (box) => measure(half, box).light - measure(none, box).light;
    expect(added([0, 0, WIDTH / 2, HEIGHT])).toBeGreaterThan(10);
    expect(Math.abs(added([WIDTH / 2 + 30, 0, WIDTH, HEIGHT]))).toBeLessThan(0.5);
  });

  test('that changes nothing draws the same sky, and screen is in fractions from the top left', () => {
    const draw = makeDraw();
    const sky = { colors: 'stellar', glow: 1 };
    expect(difference(draw({ ...sky, shader: style('') }, 2), draw(sky, 2))).toBeLessThan(2);
    const { x, y } = measure(draw({ shader: style('star.screen = vec2(0.25, 0.75);'), count: 20 }));
    expect(Math.hypot(x - WIDTH / 4, y - 0.75 * HEIGHT)).toBeLessThan(1);
  });

  test('colours and hides sprites, which place also moves', async () => {
    const draw = makeDraw();
    const shader = place(ballAt('vec3(0, 0.5, 0)', 0.4)) + RED_LEFT;
    const sky = draw.live({ shader, sprites: 'confetti', colors: '#f00 #0f0', count: 60, size: 3 });
    await sky.ready();
    const picture = draw.shot(sky.seek(1));
    sky.destroy();
    const red = measure(picture, undefined, 0);
    expect(red.light).toBeGreaterThan(100);
    expect(red.x).toBeLessThan(WIDTH / 2 - 5);
    expect(red.y).toBeLessThan(HEIGHT / 2 - 20);
    expect(measure(picture).light).toBeLessThan(red.light / 4);
  });
});

describe('backdrop', () => {
  test('is over the background and behind the stars, with straight alpha', () => {
    const draw = makeDraw();
    const shader = backdrop('vec4(screen, 0, 0.5)');
    const picture = draw({ shader, count: 0, background: '#00f' });
    const expected = [0.25 * 128, 0.75 * 128, 128, 255];
    const pixel = pixelAt(picture, WIDTH / 4, 0.75 * HEIGHT);
    pixel.forEach((channel, at) => expect(channel).toBeCloseTo(expected[at], -0.7));
    expect(measure(draw({ shader: backdrop('vec4(0, 0, 0, 1)') })).light).toBeGreaterThan(50);
  });

  test("direction is the pixel's ray", () => {
    const draw = makeDraw();
    const shader = backdrop('vec4(max(direction * vec3(1, 1, -1), 0.0), 1)');
    const ahead = (angles) => pixelAt(draw({ shader, count: 0, ...angles }), WIDTH / 2, HEIGHT / 2);
    expect(ahead({})[2]).toBeGreaterThan(250);
    expect(ahead({ yaw: 90 })[0]).toBeGreaterThan(250);
    expect(ahead({ pitch: 90 })[1]).toBeGreaterThan(250);
  });

  test('may use what only a fragment shader has, beside place, and NaN is clear', () => {
    const helper = 'uniform float zero; float edge(vec2 at) { return fwidth(at.x); }';
    const color = 'vec4(0, 0, 120.0 * edge(screen), screen.x < 0.5 ? 1.0 : zero / zero)';
    const picture = makeDraw()({ shader: backdrop(color, helper) + place(ballAt('vec3(0)')) });
    expect(pixelAt(picture, 10, 10)[2]).toBeCloseTo(128, -0.7);
    expect(pixelAt(picture, WIDTH - 10, 10)).toEqual([0, 0, 0, 255]);
    expect(measure(picture).light).toBeGreaterThan(50);
  });

  test('is the same picture at a lower detail', () => {
    const draw = makeDraw();
    const frame = draw.live({ shader: backdrop('vec4(screen, 0, 1)'), count: 0 }).seek(0);
    const change = difference(draw.shot({ ...frame, detail: 1 / 16 }), draw.shot(frame));
    expect(change).toBeGreaterThan(0);
    expect(change).toBeLessThan(4);
  });
});

test("no name of the caller's clashes with the library's", () => {
  const draw = makeDraw();
  const clashing = `#version 300 es
    precision mediump float;
    #define LOOP 2.0
    #define color 0.0
    #define TAU 0.25
    struct Sprite { float x, STREAKS; };
    struct Path { Sprite head; };
    uniform float uRadius;
    uniform vec3 uPalette;
    const float PLACES = 0.0, eye = 1.0;
    float hash(float _x) { return _x * eye; }
    float noise(vec3 at) { return at.x; }
    Path move(float x) { return Path(Sprite(hash(x), PLACES + color)); }
    void main() {}
    ${place(`Path path = move(uRadius * LOOP);
      ${ballAt('vec3(path.head.x + path.head.STREAKS, noise(vec3(TAU)), uPalette.z)')}`)}`;
  const plain = draw({ shader: place(ballAt('vec3(0.5, 0.25, 0)')), glow: 1 });
  const picture = draw({ shader: clashing, uniforms: { uRadius: 0.25 }, glow: 1 });
  expect(difference(picture, plain)).toBeLessThan(2);
});

test('uniforms of every kind reach the shader', () => {
  const declarations = `uniform bool on; uniform int steps; uniform uvec2 pair; uniform mat2 turn;
    uniform float bands[3]; uniform vec4 tint;`;
  const sum = 'float(on) * float(steps) + float(pair.y) + turn[1][0] + bands[2]';
  const shader = backdrop(`vec4((${sum}) / 255.0, tint.ga, 1)`, declarations);
  const uniforms = {
    on: true,
    steps: 3,
    pair: [0, 10],
    turn: [0, 0, 20, 0],
    bands: new Float32Array([0, 0, 40]),
    tint: 'rgb(0 100 0 / 20%)',
  };
  expect(pixelAt(makeDraw()({ shader, uniforms, count: 0 }), 9, 9)).toEqual([73, 100, 51, 255]);
});

describe('time', () => {
  const SWING = place(ballAt('vec3(sin(TAU * time), 0, 0)', 0.05));

  test('is as smooth after a month as at the start', () => {
    const draw = makeDraw();
    const stepsFrom = (start) => {
      const places = [0, 1, 2, 3].map((at) => measure(draw({ shader: SWING }, start + at / 120)).x);
      return places.slice(1).map((x, at) => x - places[at]);
    };
    const fresh = stepsFrom(0);
    expect(fresh[0]).toBeGreaterThan(3);
    stepsFrom(30 * DAY + 1500).forEach((step, at) => expect(step).toBeCloseTo(fresh[at], 0));
  });

  test('restarts with a dissolve, and no jump', () => {
    const draw = makeDraw();
    const shader =
      place(ballAt('vec3(time < 100.0 ? 0.6 : -0.6, 0, 0)', 0.5) + 'star.light = 0.3;') +
      backdrop('vec4(0, 0, time < 100.0 ? 1 : 0, 1)');
    const pictures = [-4.1, -3, -2, -1, -0.01, 0.01].map((at) =>
      draw({ shader }, RESTART_AFTER + at),
    );
    const places = pictures.map((picture) => measure(picture).x);
    expect(places.slice(0, 5)).toEqual(places.slice(0, 5).sort((a, b) => a - b));
    expect(places[2]).toBeCloseTo(WIDTH / 2, -1);
    expect(pixelAt(pictures[2], 2, 2)[2]).toBeCloseTo(128, -0.7);
    expect(difference(pictures[4], pictures[5])).toBeLessThan(12);
  });

  test('is travel at speed 1, under any motion, and a change of speed moves nothing', () => {
    const draw = makeDraw();
    const shader = backdrop('vec4(time / 255.0, 0, 0, 1)');
    const sky = draw.live({ shader, count: 0, speed: 2, sway: 5 });
    expect(pixelAt(draw.shot(sky.advance(50)), 9, 9)[0]).toBe(100);
    sky.controls.setOptions({ speed: -1 }, { seconds: 0 });
    expect(pixelAt(draw.shot(sky.advance(0)), 9, 9)[0]).toBe(100);
    expect(pixelAt(draw.shot(sky.advance(30)), 9, 9)[0]).toBe(70);
  });

  test.each(['wave', 'aurora', 'embers'])('a loop of %s closes, and never dims', (preset) => {
    const sky = makeSky(WIDTH, HEIGHT);
    const at = (seconds) => sky.draw({ preset, count: 4000, loop: 4 }, seconds);
    expect(difference(at(1), at(9))).toBeLessThan(2);
    expect(difference(at(0), at(2))).toBeGreaterThan(50);
    expect(difference(at(4 - 1e-8), at(0))).toBeLessThan(6);
    const lightAt = (seconds) => measure(at(seconds), undefined, 0).light;
    expect(lightAt(3.2) / Math.min(lightAt(2.3), lightAt(4))).toBeGreaterThan(0.75);
  });
});

describe('a change of shader', () => {
  const [LEFT, RIGHT] = ['-0.8', '0.8'].map((x) =>
    place(ballAt('vec3(side, 0, 0)'), `const float side = ${x};`),
  );

  function expectFlow(pictures) {
    const balls = pictures.map((picture) => measure(picture));
    for (let at = 1; at < balls.length; at++) {
      expect(balls[at].x).toBeGreaterThan(balls[at - 1].x + 3);
      expect(balls[at].light).toBeGreaterThan(0.7 * balls[0].light);
      // A cross-fade would show a ball at each end.
      expect(balls[at].spread).toBeLessThan(30);
    }
  }

  test('flows under an ease', () => {
    const draw = makeDraw();
    const sky = draw.live({ shader: LEFT });
    const first = draw.shot(sky.advance(0));
    sky.controls.setOptions({ shader: RIGHT }, { seconds: 1 });
    expectFlow([first, ...[0.4, 0.1, 0.1, 0.4].map((step) => draw.shot(sky.advance(step)))]);
  });

  test('flows under keyframes', () => {
    const draw = makeDraw();
    const sky = draw.live({});
    sky.methods.setKeyframes([{ shader: LEFT }, { shader: RIGHT }]);
    const at = (progress) => {
      sky.controls.setOptions({ progress }, { seconds: 0 });
      return draw.shot(sky.seek(0));
    };
    expectFlow([0, 0.3, 0.5, 0.7, 1].map(at));
  });

  test.each([
    ['wave', 'vortex'],
    ['rings', 'aurora'],
    ['aurora', 'cruise'],
  ])('from %s to %s never passes through black', (from, to) => {
    const draw = makeDraw();
    const sky = draw.live({ preset: from, colors: null, glow: null });
    const lightAfter = (seconds) => measure(draw.shot(sky.advance(seconds)), undefined, 2).light;
    const first = lightAfter(0);
    sky.controls.setOptions({ preset: to }, { seconds: 1 });
    const lights = [0.3, 0.2, 0.2, 0.3].map(lightAfter);
    expect(Math.min(...lights)).toBeGreaterThan(0.5 * Math.min(first, lights[3]));
  });
});

describe('with other features', () => {
  const SHEET = place('star.position = vec3(4.0 * star.random.xy - 2.0, 0);');

  test('hover clears a space, and a black hole swallows one', () => {
    const draw = makeDraw();
    const middle = (picture) => measure(picture, [110, 70, 130, 90]).light;
    const sky = draw.live({ shader: SHEET, hover: 'repel', hoverRadius: 80 });
    const calm = middle(draw.shot(sky.seek(0)));
    expect(calm).toBeGreaterThan(5);
    sky.methods.setPointer([120, 80]);
    expect(middle(draw.shot(sky.advance(2)))).toBeLessThan(calm / 2);
    expect(middle(draw({ shader: SHEET, blackHole: 0.3 }))).toBeLessThan(calm / 2);
  });

  test('a figure gathers out of its stars', async () => {
    const draw = makeDraw();
    const shader = place(`${ballAt('vec3(-1.4, 0, 0)', 0.3)} star.light = 0.05;`);
    const sky = draw.live({ shader, figure: 'I' });
    sky.seek(0);
    await sky.ready();
    const gathered = draw.shot(sky.seek(0));
    sky.destroy();
    const ball = [0, 0, 70, HEIGHT];
    const left = measure(gathered, ball).light / measure(draw({ shader }), ball).light;
    expect(left).toBeCloseTo(1 / 3, 0.7);
    expect(measure(gathered, [90, 0, 150, HEIGHT]).light).toBeGreaterThan(200);
  });
});

test.each(Object.keys(shaderPresets))('%s draws, and moves', (preset) => {
  const sky = makeSky(WIDTH, HEIGHT);
  const [first, later] = [0, 2].map((seconds) => sky.draw({ preset, count: 12_000 }, seconds));
  const empty = sky.draw({ preset, count: 0, shader: '' }, 0);
  expect(difference(first, empty)).toBeGreaterThan(100);
  expect(difference(first, later)).toBeGreaterThan(40);
});
