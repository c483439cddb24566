import type { Moment } from '../../bench/link.js';
import { tracesElement } from '../../bench/settings.js';
import { createStarfield } from '../../entries/index.js';
import type { Starfield } from '../../entries/index.js';
import { parseColor } from '../../options/colors.js';
import type { Options } from '../../options/table.js';
import { byId } from '../dom.js';
import { controlOptions, drawnOptions } from './model.js';
import type { Playground, State } from './model.js';
import { readMoment, withMoment } from './moment.js';

export interface Stage {
  /** A PNG of the sky, or of both when two are compared. */
  snapshot(): Promise<Blob>;
  /** How far the sky on screen has got. */
  moment(): Promise<Moment>;
  burst(): void;
}

/** Lays the pictures out as their canvases are: side by side, or one above the other. */
async function joinSnapshots(fields: Starfield[]): Promise<Blob> {
  const [first, second] = await Promise.all(
    fields.map(async (field) => createImageBitmap(await field.snapshot())),
  );
  const [from, to] = fields.map(({ canvas }) => canvas.getBoundingClientRect());
  const [x, y] = to.left > from.left ? [first.width, 0] : [0, first.height];
  const canvas = new OffscreenCanvas(x + second.width, y + second.height);
  const context = canvas.getContext('2d') as OffscreenCanvasRenderingContext2D;
  context.drawImage(first, 0, 0);
  context.drawImage(second, x, y);
  return canvas.convertToBlob();
}

/** Lays out the page around the sky to suit the design. */
function arrangePage(state: State): void {
  const options = controlOptions(state);
  const [red, green, blue, alpha] = parseColor(options.background) ?? [0, 0, 0, 1];
  const { classList, dataset } = document.body;
  classList.toggle('comparing', state.design.compare);
  classList.toggle('framed', !!(options.figure || state.look.headline));
  classList.toggle('traced', tracesElement(options));
  classList.toggle('scrolls', !!(options.scroll || options.scrollTravel));
  classList.toggle('see-through', alpha < 1);
  classList.toggle('daylight', alpha * (0.3 * red + 0.6 * green + 0.1 * blue) > 0.55);
  // The sample text stands aside from the subject.
  const [across] = options.center;
  dataset.textSide = across > 0.6 ? 'left' : across < 0.4 ? 'right' : '';
  byId('sample').hidden = !state.sampleText;
}

/** Keeps the sky, and the radial one beside it, as the state says. */
export function setUpStage(store: Playground): Stage {
  store.watch(['design', 'sampleText'], arrangePage);
  const optionsFor = (state: State): Options => withMoment(drawnOptions(state), state.moment);
  const sky = createStarfield('#sky', optionsFor(store.state));
  let radial: Starfield | undefined;
  let given = '';

  const parts = ['design', 'moment', 'access', 'warping', 'fullLoad', 'moveAnyway', 'exporting'];
  store.watch(parts as (keyof State)[], (state) => {
    const options = optionsFor(state);
    const transition = { duration: state.easeMs };
    // Most news of an export changes nothing, and a paused sky would be drawn again for it.
    const next = JSON.stringify([options, state.design.compare]);
    if (next === given) return;
    given = next;
    sky.setOptions(options, transition);
    if (!state.design.compare) return void (radial = void radial?.destroy());
    if (radial) return radial.setOptions({ ...options, motion: 'radial' }, transition);
    radial = createStarfield('#radial', { ...options, motion: 'radial' });
    void readMoment(sky).then((moment) => radial?.setOptions(withMoment({}, moment)));
  });

  // The moment of a pause goes into the address.
  store.watch(['design'], async ({ design, moment }) => {
    if (!design.options.paused || moment) return;
    const reached = await readMoment(sky);
    store.update((state) => (state.design.options.paused ? { moment: reached } : {}));
  });

  // The sky may report in the middle of a change, so its news waits until that has been shown.
  const tell = (change: Parameters<Playground['update']>[0]): void =>
    queueMicrotask(() => store.update(change));
  sky.on('stats', (stats) => tell({ stats }));
  sky.on('error', ({ message }) => tell({ fault: message }));
  sky.on('statechange', (skyState) =>
    // What went wrong while the context was away is over once it is back.
    tell((state) => ({ skyState, ...(state.skyState === 'lost' && { fault: '' }) })),
  );
  store.update({ skyState: sky.state, stats: sky.stats });

  return {
    snapshot: () => (radial ? joinSnapshots([radial, sky]) : sky.snapshot()),
    moment: () => readMoment(sky),
    burst: () => void sky.burst(),
  };
}
