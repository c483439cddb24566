// The messages above the dock: what went wrong, and what the visitor is asked.
import { formatCount } from '../../bench/format.js';
import { wantedCount } from '../../engine/count.js';
import { byId, make } from '../dom.js';
import { askAbout, sitesToAsk } from '../pictures.js';
import { shaderQuestion, shaderToAsk } from '../shader-consent.js';
import { controlOptions, lightenedCount } from './design.js';
import { allowLinkedSites } from './edits.js';
import { withLabel } from './messages.js';
import { describeMistake, mistakeIn, openEditor } from './shader/changes.js';
import type { Change, Playground, State } from './state.js';

function noticesFor(state: State, store: Playground): HTMLElement[] {
  const notices: HTMLElement[] = [];
  function add(kind: 'problem' | 'offer', text: string, action: string, change: Change): void {
    const button = make('button', {}, action);
    button.addEventListener('click', () => store.update(change));
    notices.push(make('p', { class: kind }, make('span', {}, text), button));
  }

  const shader = shaderToAsk(state.design.options);
  if (shader) {
    // The design is the same, but more of it may now run, so all that follows from it is redone.
    const showAgain = (): void => store.update(({ design }) => ({ design: { ...design } }));
    notices.push(shaderQuestion(shader, showAgain));
  }
  state.problems.forEach((problem, at) => {
    const problems = state.problems.toSpliced(at, 1);
    add('problem', withLabel(problem), 'Dismiss', () => ({ problems }));
  });
  if (state.fault) add('problem', state.fault, 'Dismiss', () => ({ fault: '' }));
  const mistake = state.editing && state.panelOpen ? undefined : mistakeIn(state);
  if (mistake) {
    add('problem', `The shader has a mistake. ${describeMistake(mistake)}`, 'Edit it', openEditor);
  }
  const sites = sitesToAsk(state.design.options, state.access);
  if (sites.length) add('offer', askAbout(sites), 'Load them', allowLinkedSites);
  const lighter = lightenedCount(state);
  if (lighter) {
    const wanted = formatCount(wantedCount(controlOptions(state), state.device.area));
    const text = `This sky could freeze the tab here, so it shows ${formatCount(lighter)} of its ${wanted} stars.`;
    add('offer', text, 'Draw them all', () => ({ fullLoad: true }));
  }
  return notices;
}

export function setUpNotices(store: Playground): void {
  store.watch(
    ['problems', 'fault', 'shaderFault', 'design', 'fullLoad', 'access', 'editing', 'panelOpen'],
    (state) => {
      byId('messages').replaceChildren(...noticesFor(state, store));
    },
  );
}
