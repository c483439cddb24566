import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readArguments } from '../../scripts/bench/arguments.js';
import { readLink, writeQuery } from '../../src/bench/link.js';
import '../../src/entries/parts/register-options.js';
import { presets } from '../../src/options/table.js';
import { applyPatch, resolveOptions } from '../../src/options/resolve.js';
import { optionNames, optionTable } from '../../src/options/table.js';
import { readOption, readValue, writeValue } from '../../src/options/text.js';
import { describeAllowed } from '../../src/options/validate.js';
import { blackBody } from '../../src/sky/palette.js';

const numericNames = optionNames.filter((name) => /number|count/.test(optionTable[name].kind));

describe('validation', () => {
  test.each(Object.keys(presets))('preset %s is valid, and survives JSON', (preset) => {
    const options = resolveOptions({ preset });
    expect(resolveOptions(applyPatch({}, JSON.parse(JSON.stringify(options))))).toEqual(options);
  });

  test('an explicit 0 wins over the preset', () => {
    expect(resolveOptions({ preset: 'warp', speed: 0, count: 0 })).toMatchObject({
      speed: 0,
      count: 0,
      trail: 2,
    });
  });

  test("a caller's array is copied, not frozen or shared", () => {
    const origin = [0.1, 0.2];
    const options = resolveOptions(applyPatch({}, { origin }));
    origin[0] = 0.9;
    expect(options.origin).toEqual([0.1, 0.2]);
  });

  test('in front, the background is transparent unless one is set', () => {
    expect(resolveOptions({ preset: 'snow', layer: 'front' }).background).toBe('transparent');
    expect(resolveOptions({ layer: 'front', background: '#0008' }).background).toBe('#0008');
    expect(resolveOptions({ preset: 'snow' }).background).toBe('#101b30');
  });

  test.each(numericNames)('the limits that the message for %s gives are allowed', (name) => {
    const limits = describeAllowed(optionTable[name]).match(/-?\d[\d,]*(\.\d+)?/g) ?? [-725, 361];
    for (const limit of limits) {
      const value = Number(String(limit).replaceAll(',', ''));
      expect(applyPatch({}, { [name]: value })).toEqual({ [name]: value });
    }
  });

  test.each([
    [{ wind: 1 }, TypeError, /^Unknown name "wind" in options\.$/],
    [{ preset: 'fire' }, RangeError, /got "fire"\.$/],
    [
      { count: -5 },
      RangeError,
      /count must be a whole number from 0 to 16,000,000, or "auto"; got -5/,
    ],
    [{ count: 1.5 }, RangeError, /whole number.*got 1.5/],
    [{ count: '500' }, TypeError, /got "500"/],
    [{ speed: NaN }, RangeError, /speed .*got NaN/],
    [{ distance: 0 }, RangeError, /^distance must be a number from 0\.0001 to 100; got 0\.$/],
    [{ roll: Infinity }, RangeError, /^roll must be a number of degrees; got Infinity\.$/],
    [{ origin: { x: 0.2, y: 'top' } }, TypeError, /got \{x: 0\.2, y: "top"\}\.$/],
    [{ origin: new Float32Array(2) }, TypeError, /got an instance of Float32Array\.$/],
    [{ speed: () => 1 }, TypeError, /got a function\.$/],
    [{ colors: Array(33).fill('#fff') }, RangeError, /That is 33 colours\.$/],
    [{ preset: 'wrap' }, RangeError, /one of cruise, .*Did you mean "warp"/],
    [{ origin: [2, 0] }, RangeError, /origin .*got \[2, 0\]/],
    [{ colors: [] }, RangeError, /1 to 32 CSS colours/],
    [{ paused: 'yes' }, TypeError, /true or false/],
    [{ colours: '#fff' }, TypeError, /"colours".*Did you mean "colors"/],
    [{ toString: 1 }, TypeError, /Unknown name "toString"/],
    ['warp', TypeError, /options must be an object; got "warp"/],
  ])('%j is refused', (patch, Fault, message) => {
    expect(() => applyPatch({}, patch)).toThrow(Fault);
    expect(() => applyPatch({}, patch)).toThrow(message);
  });
});

describe('typed text', () => {
  test.each([
    ...[
      '200000',
      '200,000',
      '200 000',
      '200\u202f000',
      '200_000',
      "200'000",
      '200k',
      '200 K',
      '2e5',
      '0.2M',
      '0,2m',
    ].map((text) => ['count', text, 200_000]),
    ['count', '1.000.000', 1e6],
    ['count', '1.1k', 1100],
    ['count', ' Auto', 'auto'],
    ['speed', '1,5', 1.5],
    ['speed', ' 1.5 ', 1.5],
    ['speed', '1.250', 1.25],
    ['speed', '−2', -2],
    ['direction', '90deg', 90],
    ...['30deg', '30°', '30 DEG'].map((text) => ['yaw', text, 30]),
    ['roll', '0.25turn', 90],
    ['roll', '450 deg', 450],
    ...['50%', '50 %', '５０％', '"0.5"', '0.5;', '+.5'].map((text) => ['twinkle', text, 0.5]),
    ['brightness', '112,5%', 1.125],
    ['pixelRatio', '2x', 2],
    ['zoom', '1.5×', 1.5],
    ['speed', '–2', -2],
    ['range', '2.125', 2.125],
    ...['1,000.5', '1.000,5', '1 000,5'].map((text) => ['range', text, 1000.5]),
    ['size', '3px', 3],
    ['loop', '1500ms', 1.5],
    ['loop', '1,5s', 1.5],
    ['loop', '3,600', 3600],
    ['fpsLimit', '1,000', 1000],
    ['preset', ' WARP ', 'warp'],
    ['paused', '', true],
    ['paused', 'False', false],
    ...['preserve-drawing-buffer', 'preserveDrawingBuffer'].map((text) => [
      'preserveDrawingBuffer',
      text,
      true,
    ]),
    ...['Black Hole', 'blackHole', "'black_hole'"].map((text) => ['preset', text, 'black-hole']),
    ...['left', 'Left Center', 'center left', '0 % 50 %'].map((text) => ['origin', text, [0, 0.5]]),
    ...['top right', 'right top', 'right 0', '100% top'].map((text) => ['center', text, [1, 0]]),
    ['center', 'bottom', [0.5, 1]],
    ['pivot', '(−50% , 1e-7)', [-0.5, 1e-7]],
    ['background', '0x02030A', '#02030A'],
    ['background', '#000;', '#000'],
    ['background', 'none', 'transparent'],
    ...['0.25,0.5', '0,25 0,5', '25% 50%', '[0.25, 0.5]', '0,25;0,5'].map((text) => [
      'origin',
      text,
      [0.25, 0.5],
    ]),
    ['colors', 'fff, #f00;0f0', ['#fff', '#f00', '#0f0']],
    ['colors', 'Stellar', 'stellar'],
  ])('%s "%s" is %j', (name, text, value) => {
    expect(readOption(name, text)).toEqual({ [name]: value });
  });

  test.each([
    ['count', '200.000', /ambiguous: write 200000 or 200\./],
    ['count', '1,500k', /ambiguous/],
    ...['5,0000', '300,00', '5.0000', '1,000,00'].map((text) => ['count', text, /groups of three/]),
    ['yaw', '30px', /yaw must be .*got "30px"/],
    ['speed', '2s', /speed must be/],
    ['wind', '1', /^Unknown option "wind"\.$/],
    ['count', '1e12', /count must be .*got 1000000000000/],
    ['count', 'NaN', /got "NaN"/],
    ['count', '', /got ""/],
    ['count', '0x10', /got "0x10"/],
    ['paused', 'maybe', /true or false; got "maybe"/],
    ...['up', 'left right', 'top 30%', '0.5', '0 0 0'].map((text) => ['origin', text, /must be/]),
    ['pivot', 'left top', /pivot must be/],
    ['count', '50%', /count must be .*got "50%"/],
    ['count', '2.125', /whole number .*got 2\.125\.$/],
    ['range', '2.500', /ambiguous: write 2500 or 2\.5\./],
    ['loop', '0.001m', /loop must be/],
    ['spede', '1', /Did you mean "speed"/],
  ])('%s "%s" gets a message', (name, text, message) => {
    expect(() => readOption(name, text)).toThrow(message);
  });

  test.each(optionNames.filter((name) => optionTable[name].kind !== 'custom'))(
    '%s refuses endless text by its length',
    (name) => {
      expect(() => readOption(name, `${'1'.repeat(40_000)}x`)).toThrow(/at most 4,000 characters/);
    },
  );

  test('an option of its own kind has its own limit', () => {
    const figure = `url("data:image/png;base64,${'A'.repeat(40_000)}")`;
    expect(readOption('figure', figure)).toEqual({ figure });
    expect(() => readOption('figure', 'A'.repeat(40_000))).toThrow(/figure must be .*characters/);
  });

  test.each(numericNames)('any number that %s allows reads back from its text', (name) => {
    const { min, max, whole } = optionTable[name];
    // Three decimals look like thousands.
    const threeDecimals = fc.integer({ min: 1001, max: 999_999 }).map((value) => value / 1000);
    const numbers = whole
      ? fc.integer({ min, max })
      : fc.oneof(fc.double({ min, max, noNaN: true }), threeDecimals);
    const readsBack = (value) => {
      fc.pre(value >= min && value <= max);
      expect(readOption(name, writeValue(value))).toEqual({ [name]: value + 0 });
    };
    fc.assert(fc.property(numbers, readsBack), { seed: 1, numRuns: 50 });
  });

  const duration = { kind: 'number', default: 0, min: 0, max: 600_000, unit: 'ms' };
  test.each([
    ['500', 500],
    ['500ms', 500],
    ['1,500 MS', 1500],
    ['1s', 1000],
    ['.3s', 300],
    ['1,1 s', 1100],
    ['1.250s', 1250],
  ])('duration "%s" is %i', (text, milliseconds) => {
    expect(readValue('duration', duration, text)).toBe(milliseconds);
  });

  test.each(['s', '2 min', '-1s'])('duration "%s" gets a message', (text) => {
    expect(() => readValue('duration', duration, text)).toThrow(/duration must be/);
  });
});

describe('the address', () => {
  test('any settings come back whole', () => {
    const hex = fc.stringMatching(/^#[0-9a-f]{6}$/);
    const between = (min, max) => fc.double({ min, max, noNaN: true }).map((value) => value + 0);
    const number = (spec) =>
      spec.whole ? fc.integer({ min: spec.min, max: spec.max }) : between(spec.min, spec.max);
    const kinds = {
      number,
      count: number,
      choice: (spec) => fc.constantFrom(...spec.choices),
      boolean: () => fc.boolean(),
      point: () => fc.tuple(between(0, 1), between(0, 1)),
      custom: (spec) =>
        spec === optionTable.avoid
          ? fc.constantFrom('h1, p', '#hero > a[href="?a=1&b"] + p')
          : fc.constant(spec.default),
      color: () => hex,
      colors: () => fc.array(hex, { minLength: 1, maxLength: 5 }),
    };
    // Uniforms are valid only beside their shader, so they are tried apart.
    const independent = optionNames.filter((name) => name !== 'uniforms');
    const model = Object.fromEntries(
      independent.map((name) => [name, kinds[optionTable[name].kind](optionTable[name])]),
    );
    const designs = fc.record({
      options: fc.record(model, { requiredKeys: [] }),
      compare: fc.boolean(),
    });
    const comesBack = (design) => {
      expect(readLink(`http://localhost/${writeQuery(design)}`)).toEqual({
        ...design,
        problems: [],
      });
    };
    fc.assert(fc.property(designs, comesBack), {
      seed: 1,
      numRuns: 300,
    });
    const shader =
      'uniform vec3 tone;\nuniform float a;\nvoid style(inout Star star, float time) {}';
    comesBack({ options: { shader, uniforms: { tone: [1, 0, 0.5], a: -2 } }, compare: false });
  });

  test('typed colours, exponents, tracking tags and fragments are all understood', () => {
    expect(
      readLink('http://localhost/?colors=#fff,#f00&Count=2e+5&fps_limit=30&utm_source=x#top'),
    ).toEqual({
      options: { colors: ['#fff', '#f00'], count: 200_000, fpsLimit: 30 },
      compare: false,
      problems: [],
    });
  });
});

describe('flags', () => {
  test.each([
    ['10k,100k', [10_000, 100_000]],
    ['200,000', [200_000]],
    ['1,000, 20,000', [1000, 20_000]],
    ['1000,2000', [1000, 2000]],
  ])('--counts "%s"', (text, counts) => {
    expect(readArguments(['--counts', text]).options.counts).toEqual(counts);
  });

  test('size and preset', () => {
    expect(readArguments(['--size=640×360', '--preset', 'Warp']).options).toEqual({
      width: 640,
      height: 360,
      preset: 'warp',
    });
  });

  test.each([
    [['--counts', '100,200'], /ambiguous/],
    [['--counts', '-5'], /--counts must be .*got -5/],
    [['--size', '720p'], /like 1280x720/],
    [['--peer'], /Did you mean "--peers"/],
  ])('%j is refused', (args, message) => {
    expect(() => readArguments(args)).toThrow(message);
  });
});

// From Mitchell Charity's table of black-body colours, for the 2° observer.
test.each([
  [3000, 'ffb969'],
  [4000, 'ffd5a1'],
  [5000, 'ffe7cc'],
  [6500, 'fff9fb'],
  [8000, 'e5e9ff'],
  [30_000, 'a5baff'],
])('a black body at %i K is #%s', (kelvin, hex) => {
  Buffer.from(hex, 'hex').forEach((byte, channel) => {
    expect(Math.abs(255 * blackBody(kelvin)[channel] - byte)).toBeLessThan(8);
  });
});
