import { optionTable } from '../../options/table.js';
import type { OptionName } from '../../options/table.js';
import { byId, make, onPress, setEnabled, setText } from '../dom.js';
import { groupedControls } from './controls.js';
import type { Control } from './controls.js';
import { canReset, controlOptions, edit, isChanged, redo, reset, undo } from './model.js';
import type { Playground, State } from './model.js';
import { widgetsFor } from './widgets.js';

const MOST_NEW_SEED = 99_999;

function meaningOf({ name, meaning }: Control): HTMLElement {
  const parts = meaning.split('`').map((part, at) => (at % 2 ? make('code', {}, part) : part));
  const attributes = { id: `meaning-${name}`, class: 'meaning', hidden: '' };
  return make('p', attributes, make('code', {}, name), ': ', ...parts);
}

function row(control: Control, store: Playground): HTMLElement {
  const { name, label } = control;
  const widgets = widgetsFor(control, store);
  const { id } = widgets[0].element;
  const meaning = meaningOf(control);
  const refusal = make('p', { id: `refusal-${name}`, class: 'refusal', role: 'alert' });
  const explain = make(
    'button',
    { class: 'small explain', 'aria-label': `Explain: ${label}`, 'aria-expanded': 'false' },
    '?',
  );
  const restore = make('button', { class: 'small restore', 'aria-label': `Restore: ${label}` });
  restore.title = "Go back to the look's own value";
  explain.title = control.meaning.replaceAll('`', '');
  const title = id ? make('label', { for: id }, label) : make('span', {}, label);
  const element = make(
    'div',
    { class: `control ${optionTable[name].kind}` },
    make('div', { class: 'name' }, title, explain, restore),
    ...widgets.map((widget) => widget.element),
    refusal,
    meaning,
  );

  if (name === 'figure' || name === 'sprites') element.dataset.takes = name;

  explain.addEventListener('click', () => {
    meaning.hidden = !meaning.hidden;
    explain.ariaExpanded = String(!meaning.hidden);
    if (!meaning.hidden) meaning.scrollIntoView({ block: 'nearest' });
  });
  restore.addEventListener('click', () => {
    explain.focus();
    store.update(edit({ [name]: store.state.look.options[name] }));
  });
  store.watch(['design', 'refusals'], (state) => {
    // What has been set stays in sight, since it goes into the link and the code.
    element.hidden = !(name in state.design.options) && !control.matters(controlOptions(state));
    restore.hidden = !isChanged(state, name);
    setText(refusal, state.refusals[name]?.message ?? '');
    for (const widget of widgets) widget.show(state);
  });
  // The event bubbles here after the box has read its text, so any message is already shown.
  element.addEventListener('change', () => {
    if (store.state.refusals[name]) refusal.scrollIntoView({ block: 'nearest' });
  });
  return element;
}

/** A folded group. It holds those of its rows that are not shown under the gallery. */
function group(title: string, rows: Map<OptionName, HTMLElement>, store: Playground): HTMLElement {
  const changes = make('span', { class: 'changes' });
  const element = make('details', {}, make('summary', {}, make('span', {}, title), changes));
  const held = (state: State): OptionName[] =>
    [...rows.keys()].filter((name) => !state.look.controls.includes(name));
  store.watch(['look'], (state) => {
    element.append(...held(state).map((name) => rows.get(name) as HTMLElement));
  });
  store.watch(['design'], (state) => {
    const { length } = held(state).filter((name) => isChanged(state, name));
    setText(changes, length ? `${length} changed` : '');
    element.hidden = held(state).every((name) => rows.get(name)?.hidden);
  });
  return element;
}

export function setUpPanel(store: Playground): void {
  const allRows = new Map<OptionName, HTMLElement>();
  for (const [title, controls] of groupedControls()) {
    const rows = new Map(controls.map((control) => [control.name, row(control, store)]));
    rows.forEach((element, name) => allRows.set(name, element));
    byId('groups').append(group(title, rows, store));
  }
  store.watch(['look'], ({ look }) => {
    setText(byId('look-title'), look.title);
    byId('catalog-note').hidden = look.name !== 'planetarium';
    byId('leading').append(...look.controls.map((name) => allRows.get(name) as HTMLElement));
  });

  onPress('undo', () => store.update(undo));
  onPress('redo', () => store.update(redo));
  onPress('reset', () => store.update(reset));
  onPress('new-seed', () => {
    store.update(edit({ seed: Math.ceil(Math.random() * MOST_NEW_SEED) }));
  });
  store.watch(['design'], (state) => {
    setEnabled(byId('undo'), state.past.length > 0);
    setEnabled(byId('redo'), state.future.length > 0);
    setEnabled(byId('reset'), canReset(state));
  });

  onPress('design', () => store.update(({ panelOpen }) => ({ panelOpen: !panelOpen })));
  store.watch(['panelOpen'], ({ panelOpen }) => {
    byId('panel').hidden = !panelOpen;
    byId('design').ariaExpanded = String(panelOpen);
    byId('design-icon').setAttribute('href', panelOpen ? '#icon-close' : '#icon-sliders');
    document.body.classList.toggle('designing', panelOpen);
  });
}
