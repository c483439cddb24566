// The design panel: a row for each control, a few under the gallery and the rest in folded groups.
import { optionTable } from '../../options/table.js';
import type { OptionName } from '../../options/table.js';
import { byId, make, onPress, setEnabled, setText } from '../dom.js';
import { groupedControls } from './controls.js';
import type { Control, Group } from './controls.js';
import { controlOptions, hasOwnFigure, isChanged } from './design.js';
import { canReset, edit, reset } from './edits.js';
import { redo, undo } from './history.js';
import { withLabel } from './messages.js';
import type { Playground, State } from './state.js';
import { widgetsFor } from './widgets/index.js';

type Rows = Map<OptionName, HTMLElement>;

const MOST_SHUFFLED_SEED = 99_999;

/** A button, and the help that it unfolds. That ends with the option's name in code. */
function explanation({ name, label, help }: Control): { button: HTMLElement; text: HTMLElement } {
  const attributes = { id: `meaning-${name}`, class: 'meaning', hidden: '' };
  const text = make('p', attributes, `${help} `, make('code', {}, name));
  const button = make('button', { class: 'small explain', title: help }, '?');
  button.ariaLabel = `Explain: ${label}`;
  button.ariaExpanded = 'false';
  button.addEventListener('click', () => {
    text.hidden = !text.hidden;
    button.ariaExpanded = String(!text.hidden);
    if (!text.hidden) text.scrollIntoView({ block: 'nearest' });
  });
  return { button, text };
}

function row(control: Control, store: Playground): HTMLElement {
  const { name, label, matters = () => true } = control;
  const widgets = widgetsFor(control, store);
  const { id } = widgets[0].element;
  const title = id ? make('label', { for: id }, label) : make('span', {}, label);
  const explain = explanation(control);
  const restore = make('button', { class: 'small restore', 'aria-label': `Restore: ${label}` });
  restore.title = "Go back to the look's own value";
  const refusal = make('p', { id: `refusal-${name}`, class: 'refusal', role: 'alert' });
  const element = make(
    'div',
    { class: `control ${optionTable[name].kind}` },
    make('div', { class: 'name' }, title, explain.button, restore),
    ...widgets.map((widget) => widget.element),
    refusal,
    explain.text,
  );
  if (name === 'figure' || name === 'sprites') element.dataset.takes = name;

  restore.addEventListener('click', () => {
    // The button is about to be hidden, which would drop the focus.
    explain.button.focus();
    store.update(edit({ [name]: store.state.look.options[name] }));
  });
  store.watch(['design', 'refusals'], (state) => {
    // What has been set stays in sight, since it goes into the link and the code.
    element.hidden = !(name in state.design.options) && !matters(controlOptions(state));
    restore.hidden = !isChanged(state, name);
    setText(refusal, withLabel(state.refusals[name]?.message ?? ''));
    for (const widget of widgets) widget.show(state);
  });
  // The event bubbles here after the box has read its text, so any message is already shown.
  element.addEventListener('change', () => {
    if (store.state.refusals[name]) refusal.scrollIntoView({ block: 'nearest' });
  });
  return element;
}

/** The look's own few controls, after the name or logo if one came along from the last look. */
function leadingControls(state: State): OptionName[] {
  const { controls } = state.look;
  return hasOwnFigure(state) && !controls.includes('figure') ? ['figure', ...controls] : controls;
}

/** A folded group. It holds those of its rows that are not shown under the gallery. */
function folded({ title, controls }: Group, rows: Rows, store: Playground): HTMLElement {
  const changes = make('span', { class: 'changes' });
  const element = make('details', {}, make('summary', {}, make('span', {}, title), changes));
  const rowOf = (name: OptionName): HTMLElement => rows.get(name) as HTMLElement;
  let held: OptionName[] = [];
  store.watch(['look'], (state) => {
    const leading = leadingControls(state);
    held = controls.map(({ name }) => name).filter((name) => !leading.includes(name));
    element.append(...held.map(rowOf));
  });
  store.watch(['design'], (state) => {
    const { length } = held.filter((name) => isChanged(state, name));
    setText(changes, length ? `${length} changed` : '');
    element.hidden = held.every((name) => rowOf(name).hidden);
  });
  return element;
}

function setUpHistoryBar(store: Playground): void {
  onPress('undo', () => store.update(undo));
  onPress('redo', () => store.update(redo));
  onPress('reset', () => store.update(reset));
  onPress('shuffle', () => {
    store.update(edit({ seed: Math.ceil(Math.random() * MOST_SHUFFLED_SEED) }));
  });
  store.watch(['design'], (state) => {
    setEnabled(byId('undo'), state.past.length > 0);
    setEnabled(byId('redo'), state.future.length > 0);
    setEnabled(byId('reset'), canReset(state));
  });
}

export function setUpPanel(store: Playground): void {
  const groups = groupedControls();
  const controls = groups.flatMap((group) => group.controls);
  const rows: Rows = new Map(controls.map((control) => [control.name, row(control, store)]));
  byId('groups').append(...groups.map((group) => folded(group, rows, store)));
  store.watch(['look'], (state) => {
    setText(byId('look-title'), state.look.title);
    byId('catalog-note').hidden = state.look.name !== 'planetarium';
    byId('leading').append(...leadingControls(state).flatMap((name) => rows.get(name) ?? []));
  });
  setUpHistoryBar(store);

  onPress('design', () => store.update(({ panelOpen }) => ({ panelOpen: !panelOpen })));
  store.watch(['panelOpen'], ({ panelOpen }) => {
    byId('panel').hidden = !panelOpen;
    byId('design').ariaExpanded = String(panelOpen);
    byId('design-icon').setAttribute('href', panelOpen ? '#icon-close' : '#icon-sliders');
    document.body.classList.toggle('designing', panelOpen);
  });
}
