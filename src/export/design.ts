import { isGradient, parseColor } from '../options/colors.js';
import type { ColorTest } from '../options/colors.js';
import { applyPatch } from '../options/resolve.js';
import { quote } from '../options/suggest.js';
import type { Options } from '../options/table.js';
import type { Frame, View } from '../sky/frame.js';
import { readGradient } from './gradient.js';
import type { Gradient } from './gradient.js';
import { Story } from './story.js';
import type { Keyframes } from './story.js';
import { StrictSky } from './strict-sky.js';
import { unlessAborted } from './waiting.js';

/** What an export shows. */
export interface Design {
  /** The frame at 0 seconds. */
  start: Frame;
  /** The frame at any time. */
  frameAt(seconds: number): Frame;
  /** What lies behind the frame, if the background is a gradient. */
  backdrop?: CanvasImageSource;
  opaque: boolean;
  /** Starts a run through the keyframes, if there are any. */
  openStory?(): Story;
}

const NEEDS_ELEMENT = /var\(|attr\(|currentcolor/i;

/** A theme's colours differ from one element to the next, and an export has no element to ask. */
const isFixedColor: ColorTest = (text, name) => {
  if (NEEDS_ELEMENT.test(text)) {
    throw new RangeError(
      `${name} has ${quote(text)}, which only a page can work out. To export it, pass the colour that it stands for.`,
    );
  }
  return parseColor(text) || (name === 'background' && isGradient(text));
};

interface Extras {
  /** It may call the features' methods. */
  setUp?(methods: StrictSky['methods']): void;
  keyframes?: Keyframes | null;
  signal?: AbortSignal;
}

/** Checks the options, and loads all that they need. */
export async function readDesign(
  given: Options,
  view: View,
  { setUp, keyframes, signal }: Extras = {},
): Promise<Design> {
  let options = applyPatch({}, given, isFixedColor);
  let gradient: Gradient | undefined;
  if (options.background && isGradient(options.background)) {
    gradient = await unlessAborted(readGradient(options.background, view), signal);
    options = { ...options, background: 'transparent' };
  }
  const openStory = keyframes == null ? undefined : () => new Story(options, view, keyframes);
  // This one only checks the keyframes.
  const story = openStory?.();
  story?.close();
  // The keyframes take the place of `progress`, which may be one that needs a page.
  const sky = new StrictSky(story ? ({ ...options, progress: null } as Options) : options, view);
  try {
    setUp?.(sky.methods);
    await sky.load(signal);
  } finally {
    // The features have sent all that they will, so their controllers can stop.
    sky.destroy();
  }
  const start = sky.seek(0);
  const coversAll = story?.opaque ?? start.look.background[3] === 1;
  return {
    start,
    frameAt: (seconds) => sky.seek(seconds),
    backdrop: gradient?.image,
    opaque: coversAll || (gradient?.opaque ?? false),
    openStory,
  };
}

/** Any colour that was put behind the stars would be a guess, and might hide them. */
export function demandOpaque({ opaque }: Design, kind: string, instead: string): void {
  if (opaque) return;
  throw new RangeError(
    `${kind} cannot hold transparency. Give an opaque background, or use ${instead}.`,
  );
}
