// A stranger's shader can hang a GPU, so no page of the site runs one until the visitor agrees.
// A preset's own shader is not in a design's options, and so needs no question.
import type { Options } from '../options/table.js';
import { make } from './dom.js';
import { recall, remember } from './session.js';

const KEY = 'starfield-shaders';
/** The editor agrees to each version that is typed, so only the latest outlast a reload. */
const MOST_REMEMBERED = 20;

const agreed = new Set<string>(JSON.parse(recall(KEY) ?? '[]'));

/** The design's shader if the visitor has neither written it nor agreed to it, or else "". */
export function shaderToAsk(options: Options): string {
  const source = (options as { shader?: string | null }).shader?.trim() ?? '';
  return agreed.has(source) ? '' : source;
}

/** It holds for every page of the site in this tab. */
export function agreeToShader(source: string): void {
  // A set keeps the order of insertion, so this makes it the latest.
  agreed.delete(source.trim());
  agreed.add(source.trim());
  remember(KEY, JSON.stringify([...agreed].slice(-MOST_REMEMBERED)));
}

/** The design as it may be drawn: without a shader that is not agreed to, or that shader's values. */
export function withoutUnagreedShader(options: Options): Options {
  if (!shaderToAsk(options)) return options;
  const others = Object.entries(options).filter(([name]) => !['shader', 'uniforms'].includes(name));
  return Object.fromEntries(others);
}

/** Shows a shader as text, with a button that agrees to it and then calls `onAgree`. */
export function shaderQuestion(source: string, onAgree: () => void): HTMLElement {
  const button = make('button', { type: 'button', class: 'primary' }, 'Run this shader');
  button.addEventListener('click', () => {
    agreeToShader(source);
    onAgree();
  });
  const warning =
    'This sky comes with its own code for your graphics card. Bad code can freeze the screen, so run it only if you trust the sender.';
  return make(
    'div',
    { class: 'shader-question', role: 'group', 'aria-label': 'A shader that has not run yet' },
    make('div', {}, warning),
    make('pre', { tabindex: '0' }, source),
    make('div', { class: 'row' }, button),
  );
}
