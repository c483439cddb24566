import '../../entries/parts/register-all.js';
import { contradictionsIn, withCheck } from '../../bench/answer.js';
import { toCsv, toJson } from '../../bench/files.js';
import { parseResult } from '../../bench/result.js';
import type { BenchmarkResult } from '../../bench/result.js';
import { resolveSettings } from '../../bench/settings.js';
import type { BenchmarkProgress } from '../../bench/settings.js';
import { checkOnScreen } from '../../bench/visible.js';
import { messageOf } from '../../options/suggest.js';
import type { Options } from '../../options/table.js';
import { runBenchmark } from '../../entries/bench.js';
import { byId, copyText, download, onPress } from '../dom.js';
import { allowSites, recallAccess, sitesToAsk, withLoadablePictures } from '../pictures.js';
import { shaderQuestion, shaderToAsk } from '../shader-consent.js';
import { Store } from '../store.js';
import { FORMS } from './advice.js';
import { setUpForm } from './form.js';
import { keepRuns, recallRuns } from './kept.js';
import type { State } from './model.js';
import { setUpView } from './view.js';

/** Far more than any result needs, and still quick to read. */
const MOST_FILE_MB = 64;

const form = setUpForm();
const file = byId<HTMLInputElement>('file');
const codeForm = byId<HTMLSelectElement>('form');
const store = new Store<State>({
  access: recallAccess(),
  sitesToAsk: [],
  unagreedShaders: { design: '', result: '' },
  ...recallRuns(),
  form: FORMS[0],
  status: '',
  runError: form.dropped().join(' '),
  checkError: '',
  fileError: '',
  copied: '',
});

/** The same with the pictures that this tab holds. A result names them as the design does. */
function loadable<Run extends { options?: Options }>(run: Run): Run {
  const { options } = run;
  return options ? { ...run, options: withLoadablePictures(options, store.state.access) } : run;
}

/** Nothing is loaded from another site, and no stranger's shader is run, until the user agrees. */
function askForConsent(): void {
  const { access, result } = store.state;
  const design = form.read().options ?? {};
  const shaders = { design: shaderToAsk(design), result: shaderToAsk(result?.options ?? {}) };
  store.update({ sitesToAsk: sitesToAsk(design, access), unagreedShaders: shaders });
  const source = shaders.design || shaders.result;
  const onAgree = (): void => {
    askForConsent();
    byId('run').focus();
  };
  byId('shader').replaceChildren(source && shaderQuestion(source, onAgree));
}

async function run(): Promise<void> {
  const stop = new AbortController();
  try {
    const given = form.read();
    const dropped = form.dropped();
    const settings = resolveSettings(given);
    const onProgress = (progress: BenchmarkProgress): void =>
      store.update({ running: { settings, progress, dropped, stop } });
    store.update({ runError: '', checkError: '', copied: '' });
    onProgress({ fraction: 0, message: 'Starting', rows: [], search: [] });
    const measured = await runBenchmark({ ...loadable(given), signal: stop.signal, onProgress });
    const result = { ...measured, options: settings.options, ...(dropped.length && { dropped }) };
    store.update({ running: undefined, result, status: 'Done' });
  } catch (error) {
    const ending = stop.signal.aborted
      ? { status: 'Cancelled' }
      : { status: '', runError: messageOf(error) };
    store.update({ running: undefined, ...ending });
  }
}

async function check(result: BenchmarkResult): Promise<void> {
  const stop = new AbortController();
  const onTrial = (count: number): void => store.update({ checking: { count, stop } });
  store.update({ checking: { count: 0, stop }, checkError: '', copied: '' });
  try {
    const stand = { parent: byId('stand'), signal: stop.signal, onTrial };
    store.update({ result: withCheck(result, await checkOnScreen(loadable(result), stand)) });
  } catch (error) {
    if (!stop.signal.aborted) store.update({ checkError: messageOf(error) });
  }
  store.update({ checking: undefined });
}

async function loadEarlier(chosen: File): Promise<void> {
  try {
    if (chosen.size > MOST_FILE_MB * 1e6) {
      throw new RangeError(`This file is over ${MOST_FILE_MB} MB, so it is no benchmark result.`);
    }
    const result = parseResult(await chosen.text());
    const warning = contradictionsIn(result).join(' ');
    const fileError = warning && `${chosen.name}: ${warning}`;
    store.update({ earlier: { fileName: chosen.name, result }, fileError });
  } catch (error) {
    store.update({ fileError: `${chosen.name}: ${messageOf(error)}` });
  }
}

function save(extension: string, type: string, write: (result: BenchmarkResult) => string): void {
  const result = store.state.result as BenchmarkResult;
  const blob = new Blob([write(result)], { type });
  download(blob, `starfield-bench-${result.preset}`, extension, new Date(result.date));
}

setUpView(store);
keepRuns(store);
codeForm.append(...FORMS.map((name) => new Option(name)));
codeForm.addEventListener('change', () => store.update({ form: codeForm.value, copied: '' }));
store.watch(['result'], askForConsent);
byId('preset').addEventListener('change', askForConsent);
onPress('allow', () => {
  store.update((state) => ({ access: allowSites(state.access, state.sitesToAsk), sitesToAsk: [] }));
  byId('run').focus();
});
onPress('run', run);
onPress('cancel', () => store.state.running?.stop.abort());
onPress('check', () => check(store.state.result as BenchmarkResult));
byId('stand').addEventListener('close', () => store.state.checking?.stop.abort());
onPress('copy', async () => store.update({ copied: await copyText(byId('line')) }));
onPress('json', () => save('json', 'application/json', toJson));
onPress('csv', () => save('csv', 'text/csv', toCsv));
onPress('load', () => file.click());
onPress('remove', () => {
  byId('load').focus();
  store.update({ earlier: undefined, fileError: '' });
});
file.addEventListener('change', () => {
  if (file.files?.[0]) void loadEarlier(file.files[0]);
  file.value = '';
});
// The design in the address may have been edited after a "#", which reloads nothing.
addEventListener('hashchange', () => location.reload());
