import type { Moment } from '../../bench/link.js';
import { createStarfield } from '../../entries/index.js';
import type { Starfield } from '../../entries/index.js';
import type { Options } from '../../options/table.js';
import { controlOptions, drawnOptions } from './design.js';
import { canDraw, loadFeatures } from './features.js';
import { freezeStep } from './freeze.js';
import { explainFailure, report } from './messages.js';
import { readMoment, withMoment } from './moment.js';
import { isAboutShader } from './shader/changes.js';
import type { Change, Playground, State } from './state.js';

export interface Stage {
  /** A PNG of the sky, or of both when two are compared. */
  snapshot(): Promise<Blob>;
  /** How far the sky on screen has got. */
  moment(): Promise<Moment>;
  burst(): Promise<void>;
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

/** Puts the sky's stats, state and errors in the store. */
function listenTo(sky: Starfield, store: Playground): void {
  // The sky may report in the middle of a change, so its news waits until that has been shown.
  const tell = (change: Change): void => queueMicrotask(() => store.update(change));
  sky.on('stats', (stats) => tell(() => ({ stats })));
  sky.on('error', async (error) => {
    const { design } = store.state;
    if (isAboutShader(error)) {
      const { shader: source } = controlOptions(store.state);
      return tell(() => ({ shaderFault: { source, message: error.message } }));
    }
    const fault = await explainFailure(error, store.state);
    tell((state) => (state.design === design ? { fault } : {}));
  });
  sky.on('statechange', (skyState) =>
    // What went wrong while the context was away is over once it is back.
    tell((state) => ({ skyState, fault: state.skyState === 'lost' ? '' : state.fault })),
  );
  store.update({ skyState: sky.state, stats: sky.stats });
}

/** A patch leaves the uniforms that it does not name, so this names all that the sky has. */
function replacing(sky: Starfield, options: Options): Options {
  const unset = Object.keys(sky.options.uniforms).map((name) => [name, null]);
  return { ...options, uniforms: { ...Object.fromEntries(unset), ...options.uniforms } };
}

/** A pause has no moment until the sky has told it. */
const isNewPause = ({ design, moment }: State): boolean =>
  Boolean(design.options.paused) && !moment;

/** Keeps the sky, and the radial one beside it, as the state says. */
export function startSkies(store: Playground): Stage {
  const optionsFor = (state: State): Options => withMoment(drawnOptions(state), state.moment);
  const sky = createStarfield('#sky', optionsFor(store.state));
  let radial: Starfield | undefined;
  let given = '';

  function showRadial(options: Options, duration: number): void {
    if (radial) return radial.setOptions(replacing(radial, options), { duration });
    radial = createStarfield('#radial', options);
    void readMoment(sky).then((moment) => radial?.setOptions(withMoment({}, moment)));
  }

  function draw(state: State): void {
    const options = optionsFor(state);
    if (!canDraw(options)) {
      loadFeatures().then(
        () => draw(store.state),
        (error) => store.update(report(error)),
      );
      return;
    }
    // Most news of an export changes nothing, and a paused sky would be drawn again for it.
    const next = JSON.stringify([options, state.design.compare]);
    if (next === given) return;
    given = next;
    sky.setOptions(replacing(sky, options), { duration: state.easeMs });
    if (state.design.compare) return showRadial({ ...options, motion: 'radial' }, state.easeMs);
    radial?.destroy();
    radial = undefined;
  }

  // Watchers run in this order, so the sky is paused between the first and the last.
  store.watch(['design'], (state) => {
    const step = isNewPause(state) ? 'freeze' : 'thaw';
    for (const each of radial ? [radial, sky] : [sky]) void freezeStep(each, step);
  });
  store.watch(
    ['design', 'moment', 'access', 'warping', 'fullLoad', 'moveAnyway', 'exporting'],
    draw,
  );
  store.watch(['design'], async (paused) => {
    if (!paused.design.options.paused) return;
    const frozen = await freezeStep(sky, 'read');
    const moment = paused.moment ?? (await readMoment(sky));
    store.update((state) => (state.design === paused.design ? { frozen, moment } : {}));
  });
  listenTo(sky, store);

  return {
    snapshot: () => (radial ? joinSnapshots([radial, sky]) : sky.snapshot()),
    moment: () => readMoment(sky),
    burst: () => sky.burst(),
  };
}
