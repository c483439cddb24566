// Turns the value of `figure` into a form for the engine: a model is read, and anything else is traced.
import { offered } from '../../contract/feature.js';
import { MissingImport } from '../../contract/options.js';
import type { Box } from '../../contract/sky.js';
import { nameModel } from '../shared/pictures.js';
import type { Form } from './message.js';
import { traceFigure } from './trace/index.js';
import type { Trace, TraceJob, Tracer } from './trace/index.js';
import { readFigure } from './trace/source.js';

export interface Loaded {
  form?: Form;
  box?: Box;
  element?: Element;
  /** A file `arrives` whenever the network gives it. The rest are a trace's changes. */
  change: Trace['change'] | 'arrived';
}

export interface LoadJob extends Omit<TraceJob, 'onTrace'> {
  onLoad(loaded: Loaded): void;
}

const NAMED_AS_MODEL = /\.gl(b|tf)([?#]|$)|^data:model\//i;

/** Whether a file starts as glTF does, in its binary form or as JSON. It reads no more than that. */
async function holdsModel(url: string, signal: AbortSignal): Promise<boolean | undefined> {
  try {
    const response = await fetch(url, { signal });
    const reader = response.body?.getReader();
    const first = await reader?.read();
    await reader?.cancel();
    if (!response.ok) return undefined;
    return /^(glTF|\s*\{)/.test(new TextDecoder().decode(first?.value?.subarray(0, 64)));
  } catch {
    return undefined;
  }
}

/**
 * A file is told by its content. Its name only says which to try first: a page may let an `<img>`
 * load what it does not let a script fetch.
 */
async function loadFile(url: string, job: LoadJob): Promise<Form | undefined> {
  const { signal } = job;
  async function asImage(): Promise<Form | undefined> {
    let form: Form | undefined;
    const onTrace = ({ bitmap }: Trace): void => {
      form = bitmap ? { bitmap } : undefined;
    };
    await traceFigure({ kind: 'image', url }, { ...job, onTrace, onError() {} }).ready;
    return form;
  }
  async function asModel(): Promise<Form> {
    const [readModel] = offered('readModel');
    if (!readModel) throw new MissingImport(nameModel(url), 'model');
    return { surface: await readModel(url, signal) };
  }

  if (NAMED_AS_MODEL.test(url)) {
    if ((await holdsModel(url, signal)) !== false) return asModel();
    // If it is no image either, the model's reader says what is wrong with it.
    return asImage().catch(asModel);
  }
  try {
    return await asImage();
  } catch (error) {
    if (await holdsModel(url, signal)) return asModel();
    throw error;
  }
}

/** Loads a figure and, until the job's signal aborts, follows it as it changes. */
export function loadFigure(figure: string, job: LoadJob): Tracer {
  const source = readFigure(figure);
  if (source.kind !== 'image') {
    const onTrace = ({ bitmap, ...trace }: Trace): void =>
      job.onLoad({ ...trace, form: bitmap ? { bitmap } : undefined });
    return traceFigure(source, { ...job, onTrace });
  }
  const ready = loadFile(source.url, job).then((form) => {
    job.signal.throwIfAborted();
    job.onLoad({ form, change: 'arrived' });
  });
  ready.catch((error) => job.signal.aborted || job.onError(error));
  return { ready, check() {} };
}
