// A box for each uniform that the shader declares, with sliders, a colour picker or a tick.
import { linesOf } from '../../../features/shader/source.js';
import { numbersOf, uniformsOf } from '../../../features/shader/uniforms.js';
import type { DeclaredUniform, UniformValue } from '../../../features/shader/uniforms.js';
import { make } from '../../dom.js';
import { shaderToAsk } from '../../shader-consent.js';
import { controlOptions } from '../design.js';
import { edit, orRefuse } from '../edits.js';
import { titleOf } from '../looks.js';
import type { Change, Gesture, Playground, State } from '../state.js';
import { slider } from '../widgets/sliders.js';
import { stopsBetween } from '../widgets/stops.js';
import { colorPicker, toHex } from '../widgets/swatches.js';
import type { Widget } from '../widgets/widget.js';

/** A longer list has only its box. */
const MOST_SLIDERS = 16;
/** A comment after a declaration may give the ends of its slider: `// 0 to 5`. */
const RANGE_COMMENT = /\/\/.*?(-?\d*\.?\d+)\s*(?:to|\.\.)\s*(-?\d*\.?\d+)/;

interface Uniform extends DeclaredUniform {
  label: string;
  input: 'sliders' | 'color' | 'tick';
  range?: [min: number, max: number];
}

function valueOf(state: State, { name }: DeclaredUniform): UniformValue | undefined {
  const { uniforms } = controlOptions(state);
  return Object.hasOwn(uniforms, name) ? (uniforms[name] ?? undefined) : undefined;
}

/** A uniform that has no value is all zeros, as the sky takes it. */
const numbersIn = (state: State, uniform: DeclaredUniform): number[] =>
  numbersOf(uniform, valueOf(state, uniform) ?? []) ?? Array(uniform.size).fill(0);

const isSingle = ({ size, length }: DeclaredUniform): boolean => size === 1 && !length;

const setValue = ({ name }: Uniform, value: UniformValue, gesture?: Gesture): Change =>
  edit({ uniforms: { [name]: value } }, gesture);

function statedRange(source: string, name: string): Uniform['range'] {
  const declaration = new RegExp(String.raw`\buniform\b[^/]*\b${name}\b`);
  const line = linesOf(source).find((text) => declaration.test(text)) ?? '';
  const [min, max] = RANGE_COMMENT.exec(line)?.slice(1).map(Number) ?? [];
  return min < max ? [min, max] : undefined;
}

/** A vector is taken for a colour until it is given numbers or a range. */
function describe(state: State, declared: DeclaredUniform): Uniform {
  const range = statedRange(controlOptions(state).shader, declared.name);
  const value = valueOf(state, declared);
  const takesColor = numbersOf(declared, '#000') !== undefined;
  const isColor = value === undefined ? !range : typeof value === 'string';
  let input: Uniform['input'] = takesColor && isColor ? 'color' : 'sliders';
  if (declared.type === 'bool' && isSingle(declared)) input = 'tick';
  return { ...declared, label: titleOf(declared.name), input, range };
}

/** Text that is not numbers may be a colour. The library says if it is neither. */
function readTyped(uniform: Uniform, typed: string): UniformValue {
  // In a single number a comma can only be a decimal one.
  const text = (isSingle(uniform) ? typed.replace(',', '.') : typed).replaceAll('−', '-');
  const numbers = (text.match(/[^\s,;[\]]+/g) ?? []).map(Number);
  if (!numbers.every(Number.isFinite)) return typed.trim();
  return isSingle(uniform) && numbers.length === 1 ? numbers[0] : numbers;
}

function valueBox(uniform: Uniform, store: Playground): Widget {
  const input = make('input', { type: 'text', 'aria-label': uniform.label, spellcheck: 'false' });
  input.addEventListener('change', () => {
    const change: Change = (state) => setValue(uniform, readTyped(uniform, input.value))(state);
    store.update(orRefuse('uniforms', input.value, change));
  });
  return {
    element: input,
    show(state) {
      if (state.refusals.uniforms?.typed === input.value) return;
      const value = valueOf(state, uniform);
      input.value = typeof value === 'string' ? value : numbersIn(state, uniform).join(', ');
    },
  };
}

/** With no stated range, a slider goes from 0 to about twice the value that it first meets. */
function partSlider(uniform: Uniform, at: number, store: Playground): Widget {
  const whole = /^[biu]/.test(uniform.type);
  const get = (state: State): number => numbersIn(state, uniform)[at];
  let [min, max] = uniform.range ?? [0, Math.max(2 * get(store.state), whole ? 10 : 1)];
  if (uniform.type.startsWith('b')) [min, max] = [0, 1];
  if (uniform.type.startsWith('u')) min = Math.max(min, 0);

  function stops(state: State): number[] {
    // A value that is typed past either end makes room for itself.
    if (get(state) < min) min = 2 * get(state) - min;
    if (get(state) > max) max = 2 * get(state) - max;
    return stopsBetween(min, max, whole);
  }

  function set(part: number, gesture: Gesture): void {
    const numbers = numbersIn(store.state, uniform).with(at, part);
    store.update(setValue(uniform, isSingle(uniform) ? part : numbers, gesture));
  }

  const label = isSingle(uniform) ? uniform.label : `${uniform.label}, ${at + 1}`;
  return slider({ label, stops, get, set }, store);
}

function picker(uniform: Uniform, store: Playground): Widget {
  const input = colorPicker(`${uniform.label}: pick a colour`, (color, gesture) =>
    store.update(setValue(uniform, color, gesture)),
  );
  return {
    element: make('div', { class: 'swatches' }, input),
    show(state) {
      input.value = toHex(String(valueOf(state, uniform) ?? '#000'));
    },
  };
}

function tick(uniform: Uniform, store: Playground): Widget {
  const input = make('input', { type: 'checkbox', 'aria-label': uniform.label });
  input.addEventListener('change', () => store.update(setValue(uniform, input.checked)));
  return {
    element: input,
    show(state) {
      input.checked = numbersIn(state, uniform)[0] !== 0;
    },
  };
}

function widgetsFor(uniform: Uniform, store: Playground): Widget[] {
  if (uniform.input === 'tick') return [tick(uniform, store)];
  if (uniform.input === 'color') return [valueBox(uniform, store), picker(uniform, store)];
  const length = uniform.size <= MOST_SLIDERS ? uniform.size : 0;
  const sliders = Array.from({ length }, (_, at) => partSlider(uniform, at, store));
  return [valueBox(uniform, store), ...sliders];
}

function rowOf(uniform: Uniform, widgets: Widget[]): HTMLElement {
  const kind = uniform.input === 'color' ? 'color' : 'number';
  const name = make('div', { class: 'name' }, uniform.label);
  return make('div', { class: `control ${kind}` }, name, ...widgets.map(({ element }) => element));
}

export function uniformInputs(store: Playground): Widget {
  const element = make('div', { class: 'uniforms' });
  let builtFor = '';
  let widgets: Widget[] = [];
  return {
    element,
    show(state) {
      // Until a link's shader is agreed to, its values are not in use.
      const waiting = shaderToAsk(state.design.options);
      const declared = waiting ? [] : uniformsOf(controlOptions(state).shader);
      const uniforms = declared.map((uniform) => describe(state, uniform));
      // An input that is being used must stay in the page.
      if (JSON.stringify(uniforms) !== builtFor) {
        builtFor = JSON.stringify(uniforms);
        const byUniform = uniforms.map((uniform) => widgetsFor(uniform, store));
        element.replaceChildren(...uniforms.map((uniform, at) => rowOf(uniform, byUniform[at])));
        widgets = byUniform.flat();
      }
      for (const widget of widgets) widget.show(state);
    },
  };
}
