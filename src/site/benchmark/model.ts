// The benchmark page's state, and what follows from it.
import { allRows, nameOf } from '../../bench/format.js';
import type { BenchmarkResult, BenchmarkRow } from '../../bench/result.js';
import type { BenchmarkProgress, Settings } from '../../bench/settings.js';
import type { PictureAccess } from '../pictures.js';
import type { Store } from '../store.js';

export interface State {
  running?: {
    settings: Settings;
    progress: BenchmarkProgress;
    dropped: string[];
    stop: AbortController;
  };
  /** The last run that finished. */
  result?: BenchmarkResult;
  /** Set while the result's count is being tried on screen. */
  checking?: { count: number; stop: AbortController };
  earlier?: { fileName: string; result: BenchmarkResult };
  access: PictureAccess;
  /** The other sites that the chosen sky has pictures from, until the user agrees to them. */
  sitesToAsk: string[];
  /** The shaders of the chosen sky and of the last run, each until the user agrees to it. */
  unagreedShaders: { design: string; result: string };
  /** The form of the code to paste, such as "React". */
  form: string;
  /** How the last run ended. */
  status: string;
  /** Each is shown beside the button that it is about. */
  runError: string;
  checkError: string;
  fileError: string;
  copied: string;
}

export type Bench = Store<State>;

/** Figures, and the name that they must never be shown without. */
export interface Figures {
  name: string;
  rows: BenchmarkRow[];
  fps: number;
  /** Once the run has finished. */
  result?: BenchmarkResult;
}

export const figuresOf = (result: BenchmarkResult): Figures => ({
  name: nameOf(result),
  rows: allRows(result),
  fps: result.fps,
  result,
});

/** The run that is under way, or else the last that finished. */
export function currentFigures({ running, result }: State): Figures | undefined {
  if (!running) return result && figuresOf(result);
  const { settings, progress } = running;
  return { name: nameOf(settings), rows: allRows(progress), fps: settings.fps };
}
