import { pathCaution, recommend } from '../../bench/advice.js';
import { changesOf, describeCheck, describeDropped, formatCount } from '../../bench/format.js';
import { headline, nameOf } from '../../bench/format.js';
import type { BenchmarkResult } from '../../bench/result.js';
import { byId, setEnabled, setText } from '../dom.js';
import { askAbout } from '../pictures.js';
import { needsScriptFile, offerOf } from './advice.js';
import { createChart } from './chart.js';
import { currentFigures, figuresOf } from './model.js';
import type { Bench, State } from './model.js';
import { showTable } from './table.js';

const when = ({ date }: BenchmarkResult): string =>
  new Date(date).toLocaleString('en-GB', { dateStyle: 'medium', timeStyle: 'short' });

/** A link with no address looks and acts like a disabled button. */
function setLink(link: HTMLElement, href: string | undefined): void {
  if (href) link.setAttribute('href', href);
  else link.removeAttribute('href');
  setEnabled(link, Boolean(href));
}

/** What the run does not measure. It is known from the start, so it is shown from the start. */
function cautionOf({ running, result }: State): string {
  const subject = running?.settings ?? result;
  const dropped = (running ?? result)?.dropped ?? [];
  return [subject ? pathCaution(subject) : '', ...dropped.map(describeDropped)].join(' ').trim();
}

/** Every part keeps its place when it is empty, so nothing moves as a run ends. */
function showAnswer(state: State): void {
  const figures = currentFigures(state);
  const result = figures?.result;
  const advice = result && recommend(result);
  const waiting = state.running ? 'Measuring…' : 'Run the benchmark to get an answer.';
  const software = result?.software ? ' (software renderer)' : '';
  const offer = result && offerOf(result, state.form);
  setText(byId('subject'), figures?.name ?? 'No run yet');
  setText(byId('headline'), result ? headline(result) + software : waiting);
  setText(byId('count'), advice ? formatCount(advice.count) : '–');
  setText(byId('density'), advice ? formatCount(advice.density) : '–');
  setText(byId('summary'), advice?.summary ?? '');
  setText(byId('caution'), cautionOf(state));
  setText(byId('line'), offer?.code ?? '// The code to paste will be here.');
  byId('script').hidden = !needsScriptFile(state.form);
  setLink(byId('use'), offer?.link);
  setText(byId('checked'), result ? describeCheck(result) : '');
  setEnabled(byId('copy'), Boolean(advice));
  const hasAnswer = result !== undefined && result.maxStars !== null;
  setEnabled(byId('check'), hasAnswer && !state.unagreedShaders.result);
  for (const id of ['json', 'csv']) setEnabled(byId(id), Boolean(result));
}

function showEarlier({ earlier, form }: State): void {
  byId('loaded').hidden = !earlier;
  if (!earlier) return showTable(byId('earlier'), '');
  const { fileName, result } = earlier;
  const title = `Earlier (${when(result)}): ${nameOf(result)}. ${headline(result, 'that device')}`;
  showTable(byId('earlier'), title, figuresOf(result));
  setText(byId('earlier-advice'), `${recommend(result)?.summary ?? ''} ${describeCheck(result)}`);
  setText(byId('earlier-line'), offerOf(result, form).code);
  setText(byId('file-name'), fileName);
}

function showProgress({ running, status, sitesToAsk, unagreedShaders }: State): void {
  // Without its pictures or its shader, it would be another sky that was measured.
  setEnabled(byId('run'), !running && !sitesToAsk.length && !unagreedShaders.design);
  byId('ask').hidden = !sitesToAsk.length;
  setText(byId('question'), askAbout(sitesToAsk));
  setEnabled(byId('cancel'), Boolean(running));
  byId<HTMLProgressElement>('progress').value = running?.progress.fraction ?? 0;
  setText(byId('status'), running?.progress.message ?? status);
}

function showCheck({ checking, result }: State): void {
  const stand = byId<HTMLDialogElement>('stand');
  if (!checking || !result) return stand.close();
  const what = checking.count ? `${formatCount(checking.count)} stars` : "the display's rate";
  setText(byId('trial'), `Measuring ${what}: ${nameOf(result)}`);
  if (!stand.open) stand.showModal();
}

function differences({ earlier, result }: State): string {
  if (!earlier || !result) return '';
  const [before, now] = [earlier.result, result].map((run) => ({
    preset: run.preset,
    options: JSON.stringify(changesOf(run.options).sort()),
    path: run.path,
    size: [run.width, run.height, run.pixelRatio ?? 1].join(),
    'frame rate': run.fps,
    renderer: run.renderer,
  }));
  const names = (Object.keys(now) as (keyof typeof now)[]).filter(
    (name) => before[name] !== now[name],
  );
  return names.length ? `The two finished runs differ in ${names.join(', ')}.` : '';
}

export function setUpView(store: Bench): void {
  const drawChart = createChart(byId('chart'));
  store.watch(['running', 'status', 'sitesToAsk', 'unagreedShaders'], showProgress);
  store.watch(['checking'], showCheck);
  store.watch(['running', 'result', 'form', 'unagreedShaders'], showAnswer);
  store.watch(['running', 'result'], (state) => {
    const figures = currentFigures(state);
    showTable(byId('current'), figures?.name ?? '', figures);
  });
  store.watch(['running', 'result', 'earlier'], (state) => {
    drawChart(currentFigures(state), state.earlier && figuresOf(state.earlier.result));
    setText(byId('differences'), differences(state));
  });
  store.watch(['earlier', 'form'], showEarlier);
  const messages = {
    runError: 'error',
    checkError: 'check-error',
    fileError: 'file-error',
    copied: 'copied',
  } as const;
  for (const [part, id] of Object.entries(messages) as [keyof typeof messages, string][]) {
    store.watch([part], (state) => setText(byId(id), state[part]));
  }
}
