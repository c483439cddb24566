import { formatCount } from '../../bench/format.js';
import { wantedCount } from '../../engine/count.js';
import { hasSprites } from '../../features/sprites/list.js';
import { byId, setText } from '../dom.js';
import { controlOptions } from './design.js';
import { hintFor, isPlaying, isSteerable, isStilled } from './playback.js';
import type { Playground, State } from './state.js';

function paceOf(state: State): string {
  const { fps } = state.stats;
  if (state.skyState === 'lost') return 'waiting for the GPU';
  if (state.skyState === 'paused') return 'paused';
  if (state.skyState !== 'running') return 'still';
  if (!fps) return '– fps';
  return `${fps.toFixed(fps < 10 ? 1 : 0)} fps`;
}

/** Why the sky may be less than was hoped for. */
function reasonFor(state: State): string {
  const options = controlOptions(state);
  const { count, reducedMotion } = options;
  if (state.skyState === 'unsupported') return 'This browser has no WebGL2, so the sky is still.';
  if (isStilled(state) && reducedMotion === 'auto') {
    return 'Still, because you ask for less motion. Press Play to fly anyway.';
  }
  if (!state.device.software) return '';
  const wanted = wantedCount(options, byId('sky').clientWidth * byId('sky').clientHeight);
  return count === 'auto' && state.stats.count < 0.9 * wanted
    ? 'Fewer stars than on a GPU, because this is a software renderer. Set the number for more.'
    : 'A software renderer: a GPU would be much faster.';
}

function hintNow(state: State): string {
  if (state.frozen) return 'frozen';
  return isSteerable(state) || isPlaying(state) ? hintFor(state) : '';
}

/** The count, the frame rate and the renderer, and the hint. */
export function setUpReadout(store: Playground): void {
  const { renderer } = store.state.device;
  byId('renderer').textContent = renderer;
  byId('renderer').title = renderer;
  store.watch(['stats', 'skyState', 'design', 'prefersStill', 'moveAnyway'], (state) => {
    const things = hasSprites(controlOptions(state).sprites) ? 'pictures' : 'stars';
    setText(byId('stats'), `${formatCount(state.stats.count)} ${things} · ${paceOf(state)}`);
    setText(byId('reason'), reasonFor(state));
  });
  store.watch(['design', 'frozen', 'prefersStill', 'moveAnyway'], (state) => {
    const shown = hintNow(state);
    for (const hint of document.querySelectorAll<HTMLElement>('.hint')) {
      hint.hidden = hint.id !== `${shown}-hint`;
    }
  });
}
