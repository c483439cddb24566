import type { Activity, Report } from '../engine/protocol.js';
import { quote } from '../options/suggest.js';
import type { Scene } from '../sky/scene.js';
import type { Mount } from './mount.js';
import type { Styles } from './styles.js';

const POSTER_FADE_MS = 500;

/**
 * A background image that paints nothing. Chromium moves a canvas's plain background colour into
 * the canvas's own layer, and leaves it there, on top, when an image takes the colour's place. A
 * canvas that has an image all along is not treated so.
 */
const EMPTY_IMAGE = {
  'background-image': 'linear-gradient(#0000, #0000)',
  'background-size': '0 0',
};

/** An empty value takes a property back. */
const UNSET: Styles = {
  'background-image': '',
  'background-size': '',
  'background-position': '',
  'object-position': '',
};

/** The canvas's CSS: any gradient, and the colour and poster that stand in for a missing picture. */
export interface Backdrop {
  setScene(scene: Scene): void;
  /** Adds a feature's styles. */
  setStyles(styles: Styles): void;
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
  let scene: Scene | undefined;
  let activity: Activity | undefined;
  let drawn = false;
  let gradient = '';
  /** Whether the background's colour is in the CSS too, for whenever the canvas has no picture. */
  let colored = false;
  let brokenPoster = '';
  let applied = '';

  /** The poster that covers the sky now, if any. */
  function shownPoster(): string {
    const url = scene?.options.poster ?? '';
    const hasPicture = drawn && activity !== 'lost' && activity !== 'unsupported';
    return hasPicture || url === brokenPoster ? '' : url;
  }

  function imageStyles(color: string): Styles {
    if (shownPoster()) return posterStyles(shownPoster());
    if (gradient) return { 'background-image': gradient };
    return color || coloredByPage ? EMPTY_IMAGE : {};
  }

  function update(): void {
    if (!scene || signal.aborted) return;
    const lost = activity === 'lost';
    const color = lost || colored ? scene.options.background : '';
    const styles: Styles = {
      ...UNSET,
      ...imageStyles(color),
      'background-color': color,
      // The system's colours would replace a gradient, though not a colour that the sky draws.
      'forced-color-adjust': 'none',
      // Chromium would paint a lost context white.
      'content-visibility': lost ? 'hidden' : '',
    };
    const front = scene.options.layer === 'front';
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
      if (url !== scene?.options.poster) return;
      brokenPoster = url;
      update();
      fail(`The poster ${quote(url)} did not load.`);
    };
    image.src = url;
  }

  let hadGradient = false;
  return {
    setScene(next) {
      const { poster } = next.options;
      if (poster && poster !== scene?.options.poster) checkPoster(poster);
      // The colour would hide an ease from a see-through sky, so it does not come back after one.
      // A gradient goes at once, though, and the page must not show while its successor fades in.
      const opaque = next.look.background[3] === 1;
      colored = opaque && (colored || !drawn || hadGradient);
      hadGradient = gradient !== '';
      scene = next;
      update();
    },
    setStyles(styles) {
      gradient = styles['background-image'];
      update();
    },
    receive(report) {
      if (report.type !== 'activity') return;
      const wasCovered = shownPoster() !== '';
      activity = report.activity;
      drawn = report.drawn ?? false;
      if (owned && wasCovered && !shownPoster()) fadeOutCopy(canvas);
      update();
    },
  };
}
