import type { Report } from '../engine/protocol.js';
import { quote } from '../options/suggest.js';
import type { Scene } from '../sky/scene.js';
import type { Mount } from './mount.js';
import type { Styles } from './styles.js';

const POSTER_FADE_MS = 500;

/** The canvas's CSS, which stands in for the sky while there is no picture: a colour, and any poster. */
export interface Backdrop {
  setScene(scene: Scene): void;
  /** Adds a feature's styles. */
  setStyles(styles: Styles): void;
  receive(report: Report): void;
}

/** In quotes, so that no character of the address can end it. */
export const cssUrl = (url: string): string => `url(${JSON.stringify(url)})`;

export function createBackdrop(
  { canvas, owned, restyle }: Mount,
  fail: (message: string) => void,
  signal: AbortSignal,
): Backdrop {
  const featureStyles: Styles = {};
  let scene: Scene | undefined;
  let activity = '';
  let drawn: boolean | undefined;
  let opaque = false;
  /** The poster, unless it has failed to load. */
  let poster = '';
  let applied = '';

  const covered = (): unknown => poster && (!drawn || /lost|unsupported/.test(activity));

  function update(): void {
    if (!scene || signal.aborted) return;
    const lost = activity === 'lost';
    // The colour stays under an opaque sky, since a worker's frame is shown later than it is reported.
    opaque = scene.look.background[3] === 1 && (opaque || !drawn);
    const styles: Styles = {
      // The canvas's own picture is moved out of its box while the poster shows.
      ...(covered()
        ? { background: `${cssUrl(poster)} 50%/cover`, 'object-position': '1e6px' }
        : { background: '', 'object-position': '', ...featureStyles }),
      'background-color': lost || opaque ? scene.options.background : '',
      // Chromium would paint a lost context white.
      'content-visibility': lost ? 'hidden' : '',
    };
    const front = scene.options.layer === 'front';
    if (applied !== (applied = JSON.stringify([styles, front]))) restyle(styles, front);
  }

  return {
    setScene(next) {
      const url = next.options.poster;
      if (url !== scene?.options.poster && (poster = url)) {
        // CSS does not tell of a picture that fails to load.
        const image = new Image();
        image.onerror = () => {
          if (poster !== url) return;
          poster = '';
          update();
          fail(`The poster ${quote(url)} did not load.`);
        };
        image.src = url;
      }
      scene = next;
      update();
    },
    setStyles(styles) {
      Object.assign(featureStyles, styles);
      update();
    },
    receive(report) {
      if (report.type !== 'activity') return;
      const wasCovered = covered();
      ({ activity, drawn } = report);
      if (owned && wasCovered && !covered()) {
        // A canvas cannot fade over its own background, so a blank copy fades out over it.
        const copy = canvas.cloneNode() as HTMLElement;
        canvas.after(copy);
        copy.animate({ opacity: 0 }, POSTER_FADE_MS).onfinish = () => copy.remove();
      }
      update();
    },
  };
}
