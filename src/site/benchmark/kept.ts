// A run takes a minute, so the tab keeps it through a reload or a visit to the playground.
import { parseResult } from '../../bench/result.js';
import { recall, remember } from '../session.js';
import type { Bench, State } from './model.js';

const RESULT_KEY = 'starfield-benchmark-result';
const EARLIER_KEY = 'starfield-benchmark-earlier';
const FILE_NAME_KEY = 'starfield-benchmark-file-name';

export function recallRuns(): Pick<State, 'result' | 'earlier'> {
  const [result, earlier] = [RESULT_KEY, EARLIER_KEY].map((key) => {
    const json = recall(key);
    return json ? parseResult(json) : undefined;
  });
  return { result, earlier: earlier && { fileName: recall(FILE_NAME_KEY) ?? '', result: earlier } };
}

export function keepRuns(store: Bench): void {
  store.watch(['result'], ({ result }) => remember(RESULT_KEY, JSON.stringify(result) ?? ''));
  store.watch(['earlier'], ({ earlier }) => {
    remember(EARLIER_KEY, JSON.stringify(earlier?.result) ?? '');
    remember(FILE_NAME_KEY, earlier?.fileName ?? '');
  });
}
