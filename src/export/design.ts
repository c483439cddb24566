import { isPageColor, parseColor } from '../options/colors.js';
import type { ColorTest } from '../options/colors.js';
import { applyPatch } from '../options/resolve.js';
import { quote } from '../options/suggest.js';
import type { Options } from '../options/table.js';
import { LocalSky } from '../renderer/local-sky.js';
import type { Frame, View } from '../sky/frame.js';
import { readGradient } from './gradient.js';
import { Story } from './story.js';
import type { Keyframes } from './story.js';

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

const isGradient = (text: string): boolean =>
  /gradient\(/i.test(text) && !!isPageColor(text, 'background');

/** `setUp` may call the features' methods. */
export async function readDesign(
  given: Options,
  view: View,
  setUp?: (methods: LocalSky['methods']) => void,
  keyframes?: Keyframes | null,
): Promise<Design> {
  const options = applyPatch({}, given, isFixedColor);
  const css = options.background;
  const gradient = css && isGradient(css) ? await readGradient(css, view) : undefined;
  const faults: string[] = [];
  const design = gradient ? { ...options, background: 'transparent' } : options;
  const openStory = keyframes == null ? undefined : () => new Story(design, view, keyframes);
  const story = openStory?.();
  story?.close();
  // The keyframes take the place of `progress`, which may be one that needs a page.
  const own = story ? { ...design, progress: null } : design;
  const sky = new LocalSky(own, (message) => faults.push(message), view);
  // The features have sent all that they will once they are ready, so their controllers can stop.
  try {
    setUp?.(sky.methods);
    await sky.ready();
  } finally {
    sky.destroy();
  }
  if (faults.length) throw new Error(faults.join(' '));
  const start = sky.seek(0);
  const opaque = gradient?.opaque || (story?.opaque ?? start.look.background[3] === 1);
  const frameAt = (seconds: number): Frame => sky.seek(seconds);
  return { start, frameAt, backdrop: gradient?.image, opaque, openStory };
}

/** Any colour that was put behind the stars would be a guess, and might hide them. */
export function demandOpaque({ opaque }: Design, kind: string, instead: string): void {
  if (opaque) return;
  throw new RangeError(
    `${kind} cannot hold transparency. Give an opaque background, or use ${instead}.`,
  );
}
