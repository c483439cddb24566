import type { Box } from '../../../sky/frame.js';
import { boundsOf, loadPicture, piecesOf, tracePieces } from './element.js';
import type { Refresh, TraceJob } from './job.js';

/** Traces what the selector matches, and follows it as it moves and changes. */
export function followElement(selector: string, job: TraceJob, check: () => void): Refresh {
  const { page, signal, onTrace } = job;
  const name = `The figure element(${selector})`;
  let bitmap: ImageData | null = null;
  let [shape, words, box]: (string | Box | undefined)[] = [];
  let request = 0;

  async function measure(): Promise<void> {
    if (!page) throw new Error(`${name} needs a page.`);
    const { canvas, target } = page;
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
      request = requestAnimationFrame(check);
      if (traced === lastShape) onTrace({ bitmap, box, element, change: 'moved' });
    }
    if (traced === lastShape) return;
    const loading = pieces.map(([, owner, text]) => text ?? loadPicture(owner, signal));
    // Text alone is traced at once, so that the very next frame has it.
    const pictures = pieces.every(([, , text]) => text) ? [] : await Promise.all(loading);
    if (traced !== shape) return;
    bitmap = pieces.length ? tracePieces(name, pieces, pictures) : null;
    const change = lastWords === words ? 'restyled' : 'reworded';
    onTrace({ bitmap, box, element, change: lastWords ? change : 'new' });
  }

  globalThis.addEventListener?.('scroll', check, { capture: true, signal });
  return measure;
}
