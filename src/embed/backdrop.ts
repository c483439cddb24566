import type { Activity, Report } from '../engine/protocol.js';
import { isGradient, parseColor } from '../options/colors.js';
import { quote } from '../options/suggest.js';
import type { ResolvedOptions } from '../options/table.js';
import type { Mount } from './mount.js';
import type { Styles } from './styles.js';

const POSTER_FADE_MS = 500;

/**
 * A background image that paints nothing. Chromium moves a canvas's plain background colour into
 * the canvas's own layer, and leaves it there, on top, when an image takes the colour's place. A
 * canvas that has an image all along is not treated so.
 */
const EMPTY_IMAGE: Styles = {
  'background-image': 'linear-gradient(#0000, #0000)',
  // html2canvas throws on a gradient with no size.
  'background-size': '1px 1px',
  'background-repeat': 'no-repeat',
};

/** An empty value takes a property back. */
const UNSET: Styles = {
  'background-image': '',
  'background-size': '',
  'background-repeat': '',
  'background-position': '',
  'object-position': '',
};

/** The canvas's CSS: any gradient, and the colour and poster that stand in for a missing picture. */
export interface Backdrop {
  /** Takes the options that are drawn now, and those of every keyframe. */
  setOptions(options: ResolvedOptions, inUse: readonly ResolvedOptions[]): void;
  receive(report: Report): void;
}

/** In quotes, so that no character of the address can end it. */
export const cssUrl = (url: string): string => `url(${JSON.stringify(url)})`;

const posterStyles = (url: string): Styles => ({
  'background-image': cssUrl(url),
  'background-size': 'cover',
  'background-position': 'center',
  // This moves the canvas's own picture out of its box.
  'object-position': '1e6px',
});

/** Whether the page's own CSS gives the canvas a background colour, and no image. */
function hasPlainBackground(canvas: HTMLCanvasElement): boolean {
  const { backgroundImage, backgroundColor } = getComputedStyle(canvas);
  return backgroundImage === 'none' && backgroundColor !== 'rgba(0, 0, 0, 0)';
}

const isOpaque = ({ background }: ResolvedOptions): boolean => parseColor(background)?.[3] === 1;

/** A canvas cannot fade in over its own background, so a blank copy fades out over it. */
function fadeOutCopy(canvas: HTMLCanvasElement): void {
  const copy = canvas.cloneNode() as HTMLElement;
  canvas.after(copy);
  copy.animate({ opacity: 0 }, POSTER_FADE_MS).onfinish = () => copy.remove();
}

export function createBackdrop(
  { canvas, owned, restyle }: Mount,
  fail: (message: string) => void,
  signal: AbortSignal,
): Backdrop {
  const coloredByPage = hasPlainBackground(canvas);
  let options: ResolvedOptions | undefined;
  let activity: Activity | undefined;
  let drawn = false;
  let covers = false;
  /** Whether the background's colour is in the CSS too, for whenever the canvas has no picture. */
  let colored = false;
  let brokenPoster = '';
  let applied = '';

  /** The poster that covers the sky now, if any. */
  function shownPoster(): string {
    const url = options?.poster ?? '';
    const hasPicture = drawn && activity !== 'lost' && activity !== 'unsupported';
    return hasPicture || url === brokenPoster ? '' : url;
  }

  function imageStyles(gradient: string, color: string): Styles {
    if (shownPoster()) return posterStyles(shownPoster());
    if (gradient) return { 'background-image': gradient };
    return color || coloredByPage ? EMPTY_IMAGE : {};
  }

  function update(): void {
    if (!options || signal.aborted) return;
    const lost = activity === 'lost';
    const gradient = isGradient(options.background) ? options.background : '';
    // Under moving frames the colour is never seen, yet the compositor would blend it on each one.
    const needsColor = lost || (colored && !covers);
    const color = !gradient && needsColor ? options.background : '';
    const styles: Styles = {
      ...UNSET,
      ...imageStyles(gradient, color),
      'background-color': color,
      // The system's colours would replace a gradient, though not a colour that the sky draws.
      'forced-color-adjust': 'none',
      // Chromium would paint a lost context white.
      'content-visibility': lost ? 'hidden' : '',
    };
    const front = options.layer === 'front';
    const wanted = JSON.stringify([styles, front]);
    if (wanted === applied) return;
    applied = wanted;
    restyle(styles, front);
  }

  /** CSS does not tell of a picture that fails to load. */
  function checkPoster(url: string): void {
    brokenPoster = '';
    const image = new Image();
    image.onerror = () => {
      if (url !== options?.poster) return;
      brokenPoster = url;
      update();
      fail(`The poster ${quote(url)} did not load.`);
    };
    image.src = url;
  }

  return {
    setOptions(next, inUse) {
      if (next.poster && next.poster !== options?.poster) checkPoster(next.poster);
      // The colour would hide an ease from a see-through sky, so it does not come back after one.
      // A gradient goes at once, though, and the page must not show while its successor fades in.
      const hidesNoEase = colored || !drawn || isGradient(options?.background ?? '');
      const staysOpaque = inUse.length === 1 || inUse.every(isOpaque);
      colored = isOpaque(next) && staysOpaque && hidesNoEase;
      options = next;
      update();
    },
    receive(report) {
      if (report.type !== 'activity') return;
      const wasCovered = shownPoster() !== '';
      activity = report.activity;
      drawn = report.drawn ?? false;
      covers = report.covers ?? false;
      if (owned && wasCovered && !shownPoster()) fadeOutCopy(canvas);
      update();
    },
  };
}
