import {
  createElement,
  forwardRef,
  useEffect,
  useImperativeHandle,
  useLayoutEffect,
  useRef,
  useSyncExternalStore,
} from 'react';
import type { ForwardRefExoticComponent, HTMLAttributes, ReactNode, RefAttributes } from 'react';
import { featureOptionNames } from '../options/imports.js';
import { optionNames } from '../options/table.js';
import type { Options } from '../options/table.js';
import type { Starfield as StarfieldHandle } from '../embed/handle.js';
import { createLayer, insertLayer } from '../embed/layer.js';
import { createComponentField } from './create.js';
import { replacing } from './patch.js';
import { addPauseButton, BUTTON_STYLES, showPauseButton } from './pause-button.js';
import { placeholderBackground } from './placeholder.js';
import { onAbort, setSheet } from '../embed/styles.js';

export interface StarfieldProps extends Options, HTMLAttributes<HTMLDivElement> {
  /** Puts the sky behind the whole page, not only behind the children. */
  page?: boolean;
  /** Draws in a worker, whose code is loaded only then. */
  worker?: boolean;
  /** Milliseconds over which a changed prop is eased. */
  duration?: number;
  /** Shows a pause button. */
  controls?: boolean;
  /** The pause button's name, for other languages. */
  pauseLabel?: string;
  /** Called with the handle once it exists, and again if `page` or `worker` makes a new one. */
  onReady?: (field: StarfieldHandle) => void;
}

// React 18 warns of a layout effect on a server, where neither kind runs.
const useEffectBeforePaint = typeof document === 'undefined' ? useEffect : useLayoutEffect;

const subscribeToNothing = () => (): void => {};

/** True on a server, and while its markup is hydrated. */
const useServerMarkup = (): boolean =>
  useSyncExternalStore(
    subscribeToNothing,
    () => false,
    () => true,
  );

interface SplitProps {
  options: Options;
  attributes: HTMLAttributes<HTMLDivElement>;
}

function splitProps(props: object): SplitProps {
  const entries = Object.entries(props);
  const isOption = ([name]: [string, unknown]): boolean =>
    [...optionNames, ...featureOptionNames].includes(name);
  return {
    options: Object.fromEntries(entries.filter(isOption)),
    attributes: Object.fromEntries(entries.filter((entry) => !isOption(entry))),
  };
}

/** Only what differs, so that a render does not undo what was set through the handle. */
function changesBetween(before: Options, after: Options): Options {
  const names = Object.keys({ ...before, ...after }) as (keyof Options)[];
  // Lists and objects are made anew on each render, so they are compared by their contents.
  const contents = (value: unknown): string => JSON.stringify(value ?? undefined);
  const changed = names.filter((name) => contents(before[name]) !== contents(after[name]));
  return replacing(before, Object.fromEntries(changed.map((name) => [name, after[name]])));
}

/** The button is in a layer, as the canvas is, so that it moves none of the children. */
function addControls(
  container: HTMLElement,
  field: StarfieldHandle,
  settings: { page?: boolean; label?: string },
): () => void {
  const life = new AbortController();
  const layer = createLayer(container.ownerDocument, life.signal);
  setSheet(layer, BUTTON_STYLES);
  const button = addPauseButton(layer, () => field.setOptions({ paused: !field.options.paused }));
  const show = (): void => showPauseButton(button, field, settings);
  button.style.translate = 'inherit';
  // Where the sky is still anyway, pausing changes no state.
  button.addEventListener('click', show);
  onAbort(life.signal, field.on('statechange', show));
  show();
  insertLayer(layer, container);
  // After the children, for the Tab key.
  container.shadowRoot?.append(layer.host);
  return () => life.abort();
}

/** A `div` with a starfield behind its children. Its `ref` is the starfield's handle. */
export const Starfield: ForwardRefExoticComponent<StarfieldProps & RefAttributes<StarfieldHandle>> =
  forwardRef<StarfieldHandle, StarfieldProps>(function Starfield(
    { page, worker, duration, controls, pauseLabel, onReady, children, ...props },
    ref,
  ) {
    const { options, attributes } = splitProps(props);
    const container = useRef<HTMLDivElement>(null);
    const applied = useRef(options);
    const field = useRef<StarfieldHandle | null>(null);

    /** React destroys the field of a hidden `<Activity>`, and a visitor's pause must outlast that. */
    const pausedByHand = useRef<boolean | undefined>(undefined);

    // Before any effect of the parent, which may read the ref.
    useEffectBeforePaint(() => {
      const div = container.current as HTMLDivElement;
      const created = createComponentField(div, options, { page, worker });
      field.current = created;
      applied.current = options;
      if (pausedByHand.current !== undefined) created.setOptions({ paused: pausedByHand.current });
      return () => {
        const { paused } = created.options;
        pausedByHand.current = paused === Boolean(applied.current.paused) ? undefined : paused;
        created.destroy();
      };
    }, [page, worker]);

    useImperativeHandle(ref, () => field.current as StarfieldHandle, [page, worker]);

    useEffect(() => {
      field.current?.setOptions(changesBetween(applied.current, options), {
        duration: duration ?? 0,
      });
      applied.current = options;
    });

    useEffect(() => {
      onReady?.(field.current as StarfieldHandle);
    }, [page, worker]);

    useEffect(() => {
      if (!controls || !container.current || !field.current) return;
      return addControls(container.current, field.current, { page, label: pauseLabel });
    }, [page, worker, controls, pauseLabel]);

    // With nothing inside, the div would have no height and the sky would not show.
    const empty = !page && children === undefined;
    let extra: ReactNode =
      empty && createElement('div', { style: { height: 300, maxHeight: '100%' } });
    const background = useServerMarkup() && placeholderBackground(options);
    if (background && page) {
      const style = { position: 'fixed', inset: 0, height: '100lvh', zIndex: -1, background };
      extra = createElement('div', { style });
    } else if (background && background !== 'transparent') {
      attributes.style = { background, ...attributes.style };
    }
    // A list, not lone text: React would update that by emptying the div, and any layer in it.
    return createElement('div', { ...attributes, ref: container }, children, extra);
  });
