import { formatCount } from '../../bench/format.js';
import { wantedCount } from '../../engine/count.js';
import { hasSprites } from '../../features/sprites/list.js';
import { isSoftware } from '../../gl/identify.js';
import { byId, make, setText } from '../dom.js';
import { askAbout, sitesToAsk } from '../pictures.js';
import { allowLinkedSites, controlOptions, hintFor, isPlaying, isStilled } from './model.js';
import { isSteerable, lightenedCount } from './model.js';
import type { Playground, State } from './model.js';

function paceOf(state: State): string {
  const { fps } = state.stats;
  if (state.skyState === 'lost') return 'waiting for the GPU';
  if (state.skyState === 'paused') return 'paused';
  if (state.skyState !== 'running') return 'still';
  return `${fps ? fps.toFixed(fps < 10 ? 1 : 0) : '–'} fps`;
}

/** Why the sky may be less than was hoped for. */
function reasonFor(state: State): string {
  const options = controlOptions(state);
  const { count, reducedMotion } = options;
  if (state.skyState === 'unsupported') return 'This browser has no WebGL2, so the sky is still.';
  if (isStilled(state) && reducedMotion === 'auto') {
    return 'Still, because you ask for less motion. Press Play to fly anyway.';
  }
  if (!isSoftware(state.device.renderer)) return '';
  const wanted = wantedCount(options, byId('sky').clientWidth * byId('sky').clientHeight);
  return count === 'auto' && state.stats.count < 0.9 * wanted
    ? 'Fewer stars than on a GPU, because this is a software renderer. Set the number for more.'
    : 'A software renderer: a GPU would be much faster.';
}

function notice(kind: string, text: string, action: string, act: () => void): HTMLElement {
  const button = make('button', {}, action);
  button.addEventListener('click', act);
  return make('p', { class: kind }, make('span', {}, text), button);
}

function noticesFor(state: State, store: Playground): HTMLElement[] {
  const notices = state.problems.map((problem, at) =>
    notice('problem', problem, 'Dismiss', () =>
      store.update({ problems: state.problems.toSpliced(at, 1) }),
    ),
  );
  if (state.fault) {
    notices.push(notice('problem', state.fault, 'Dismiss', () => store.update({ fault: '' })));
  }
  const sites = sitesToAsk(state.design.options, state.access);
  if (sites.length) {
    notices.push(notice('', askAbout(sites), 'Load them', () => store.update(allowLinkedSites)));
  }
  const lighter = lightenedCount(state);
  if (lighter) {
    const wanted = formatCount(wantedCount(controlOptions(state), state.device.area));
    const text = `This sky could freeze the tab here, so it shows ${formatCount(lighter)} of its ${wanted} stars.`;
    notices.push(notice('', text, 'Draw them all', () => store.update({ fullLoad: true })));
  }
  return notices;
}

/** The count, the frame rate and the renderer, the hint, and any messages. */
export function setUpReadout(store: Playground): void {
  const { renderer } = store.state.device;
  byId('renderer').textContent = byId('renderer').title = renderer;
  store.watch(['stats', 'skyState', 'design', 'prefersStill', 'moveAnyway'], (state) => {
    const things = hasSprites(controlOptions(state).sprites) ? 'sprites' : 'stars';
    setText(byId('stats'), `${formatCount(state.stats.count)} ${things} · ${paceOf(state)}`);
    setText(byId('reason'), reasonFor(state));
  });
  store.watch(['design', 'prefersStill', 'moveAnyway'], (state) => {
    const shown = isSteerable(state) || isPlaying(state) ? hintFor(state) : '';
    for (const hint of document.querySelectorAll<HTMLElement>('.hint'))
      hint.hidden = hint.id !== `${shown}-hint`;
  });
  store.watch(['problems', 'fault', 'design', 'fullLoad', 'access'], (state) => {
    byId('messages').replaceChildren(...noticesFor(state, store));
  });
}
