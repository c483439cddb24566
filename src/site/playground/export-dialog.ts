import type { ImageType, VideoFormat } from '../../entries/export.js';
import { exportLimits } from '../../export/limits.js';
import type { ExportSettings } from '../../export/settings.js';
import { clamp } from '../../options/clamp.js';
import type { NumberSpec } from '../../options/table.js';
import { readValue } from '../../options/text.js';
import { byId, download, onPress, setEnabled, setText } from '../dom.js';
import { controlOptions, exportedOptions, lightenedCount } from './design.js';
import { checkSize, framing, screenSize } from './export-size.js';
import type { Size } from './export-size.js';
import { loadFeaturesFor } from './features.js';
import { withFrozen } from './freeze.js';
import { explainFailure } from './messages.js';
import { withMoment } from './moment.js';
import type { Stage } from './skies.js';
import type { Half, Playground, State } from './state.js';

const SIDE: NumberSpec = {
  kind: 'number',
  default: 1,
  min: 2,
  max: exportLimits.imageSide,
  whole: true,
};
const SECONDS: NumberSpec = {
  kind: 'number',
  default: 10,
  min: 0.1,
  max: exportLimits.videoSeconds,
};

const form = (): HTMLFormElement => byId('export-form');
const field = (name: string): HTMLInputElement =>
  form().elements.namedItem(name) as HTMLInputElement;

/** Reads the box that has this label, which an error then names. A unit after the number is fine. */
function read(label: string, spec: NumberSpec): number {
  const typed = field(label.toLowerCase()).value.replace(/(?<=\d) ?(px|s)\s*$/i, '');
  return readValue(`“${label}”`, spec, typed) as number;
}

const isVideo = (): boolean => field('kind').value === 'loop';

function chosenSize(): Size | undefined {
  const { value } = field('size');
  if (value === 'custom') return undefined;
  if (value === 'screen') return screenSize(isVideo());
  const [width, height] = value.split('x').map(Number);
  return { width, height };
}

function noteFor(state: State): string {
  return lightenedCount(state)
    ? 'The file gets all the stars of the design, not only those on screen. Drawing them may freeze this tab for a while.'
    : 'An automatic count is drawn in full, even where this device thins it to keep up.';
}

const chosenFormat = (): string => field(isVideo() ? 'video' : 'image').value;

/** Draws the file that the form asks for. */
async function render(state: State, stage: Stage, control: ExportSettings): Promise<Blob> {
  const format = chosenFormat();
  const options = exportedOptions(state, field('half').value as Half);
  const size = { width: read('Width', SIDE), height: read('Height', SIDE) };
  checkSize(size, format);
  const settings = { ...framing(size, state.design.compare ? 2 : 1), ...control };
  await loadFeaturesFor(options);
  const { renderImage, renderVideo } = await import('../../entries/export.js');
  if (!isVideo()) {
    const still = withMoment(withFrozen(options, state.frozen), await stage.moment());
    return renderImage(still, { ...settings, type: `image/${format}` as ImageType });
  }
  const loop = read('Seconds', SECONDS);
  const bitrate = field('quality').value === 'best' ? Infinity : undefined;
  return renderVideo({ ...options, loop }, { ...settings, bitrate, format: format as VideoFormat });
}

async function exportFile(store: Playground, stage: Stage): Promise<void> {
  const stop = new AbortController();
  const onProgress = (share: number): void => store.update({ exporting: { share, stop } });
  // The choices are inert during an export, which would drop the focus out of the dialog.
  const focused = document.activeElement as HTMLElement;
  const startButton = byId('export-start');
  startButton.focus();
  store.update({ exporting: { share: 0, stop }, exportStatus: '', exportError: '' });
  try {
    const file = await render(store.state, stage, { signal: stop.signal, onProgress });
    const { preset } = controlOptions(store.state);
    download(file, `starfield-${preset}`, chosenFormat().replace('jpeg', 'jpg'));
    store.update({ exportStatus: `Saved, ${(file.size / 1e6).toFixed(1)}\u00a0MB.` });
  } catch (error) {
    if (stop.signal.aborted) store.update({ exportStatus: 'Cancelled.' });
    else store.update({ exportError: await explainFailure(error, store.state) });
  }
  store.update({ exporting: undefined });
  if (document.activeElement === startButton) focused.focus({ preventScroll: true });
  if (store.state.exportError) byId('export-error').scrollIntoView({ block: 'nearest' });
}

function showChoices(): void {
  const size = chosenSize();
  if (size) {
    field('width').value = String(size.width);
    field('height').value = String(size.height);
  }
  for (const part of form().querySelectorAll<HTMLElement>('[data-kind]')) {
    part.hidden = part.dataset.kind !== field('kind').value;
  }
}

export function setUpExportDialog(store: Playground, stage: Stage): void {
  const dialog = byId<HTMLDialogElement>('export-dialog');
  const cancel = (): void => store.state.exporting?.stop.abort();

  for (const side of ['width', 'height']) {
    field(side).addEventListener('input', () => {
      field('size').value = 'custom';
    });
  }
  form().addEventListener('change', showChoices);
  form().addEventListener('submit', (event) => {
    event.preventDefault();
    if (!store.state.exporting) void exportFile(store, stage);
  });
  dialog.addEventListener('close', cancel);
  onPress('export-stop', () => (store.state.exporting ? cancel() : dialog.close()));
  onPress('export', () => {
    const { loop } = controlOptions(store.state);
    if (loop) field('seconds').value = String(clamp(loop, SECONDS.min, SECONDS.max));
    setText(byId('export-note'), noteFor(store.state));
    store.update({ exportStatus: '', exportError: '' });
    showChoices();
    dialog.showModal();
  });

  store.watch(['exporting', 'exportStatus', 'exportError'], (state) => {
    const { exporting } = state;
    byId<HTMLProgressElement>('export-progress').value = exporting?.share ?? 0;
    byId('export-choices').inert = Boolean(exporting);
    setEnabled(byId('export-start'), !exporting);
    setText(byId('export-stop'), exporting ? 'Cancel' : 'Close');
    setText(byId('export-status'), exporting ? 'Drawing…' : state.exportStatus);
    setText(byId('export-error'), state.exportError);
  });
}
