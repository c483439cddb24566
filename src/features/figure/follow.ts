import { onAbort } from '../../embed/styles.js';
import type { PageAccess } from '../../engine/controller.js';
import type { Box } from '../../sky/frame.js';
import { boundsOf, loadPicture, piecesOf, tracePieces } from './element.js';
import type { Message } from './message.js';

/** No event tells of every way in which an element can move, so it is measured this often. */
const POLL_MS = 200;
/** The time that the stars take to follow a change of the element's words. */
const REWORD_SECONDS = 1.5;

/**
 * Traces what the selector matches and, until the signal aborts, follows it as it moves and changes.
 * Gives the function that measures it again.
 */
export function followElement(
  name: string,
  selector: string,
  { canvas, target }: PageAccess,
  send: (message: Message) => void,
  fail: (error: Error) => void,
  signal: AbortSignal,
  isSeen: () => unknown,
): () => void {
  let [shape, words, box]: (string | Box | undefined)[] = [];
  let request = 0;

  async function measure(): Promise<void> {
    const element = (target.getRootNode() as Document).querySelector(selector);
    const [lastShape, lastWords, lastBox] = [shape, words, box];
    shape = undefined;
    if (!element) {
      if (document.readyState === 'loading') return;
      throw new Error(`${name} matches nothing.`);
    }
    const pieces = piecesOf(element, name);
    const bounds = boundsOf(pieces);
    const sky = canvas.getBoundingClientRect();
    const zoom = Math.round(sky.width) / canvas.offsetWidth || 1;
    box = bounds.map((length, at) => (length - ([sky.x, sky.y][at] ?? 0)) / zoom) as Box;
    words = pieces.map(([, owner, text]) => text ?? (owner as HTMLImageElement).src).join('');
    // The places are fractions of the bounds, so that moving or scaling needs no new tracing.
    const traced = (shape =
      words +
      pieces.map(([{ x, y, width }, owner]) => [
        [x - bounds[0], y - bounds[1], width].map((length) =>
          Math.round((2000 * length) / bounds[2]),
        ),
        getComputedStyle(owner).color,
      ]));
    if (String(box) !== String(lastBox)) {
      // While it moves, it is measured in every frame.
      cancelAnimationFrame(request);
      request = requestAnimationFrame(look);
      if (traced === lastShape) send([undefined, box]);
    }
    if (traced === lastShape) return;
    const loading = pieces.map(([, owner, text]) => text ?? loadPicture(owner, signal));
    // Text alone is traced at once, so that the very next frame has it.
    const pictures = pieces.every(([, , text]) => text) ? [] : await Promise.all(loading);
    if (traced !== shape) return;
    const seconds = lastWords && lastWords !== words ? REWORD_SECONDS : 0;
    send([pieces.length ? tracePieces(name, pieces, pictures) : null, box, seconds]);
  }

  // A field that nobody sees measures its element only once.
  const look = (): unknown => signal.aborted || (shape && !isSeen()) || measure().catch(fail);
  const poll = setInterval(look, POLL_MS);
  onAbort(signal, () => clearInterval(poll));
  addEventListener('scroll', look, { capture: true, signal });
  look();
  return look;
}
