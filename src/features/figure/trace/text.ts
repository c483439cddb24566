// Traces a figure that is plain text.
import { stateOfFonts } from '../../shared/fonts.js';
import { createContext, traceBitmap } from './bitmap.js';
import { readFont } from './font.js';
import type { Refresh, TraceJob } from './job.js';

/** Text is laid out at this size, since it is fitted afterwards. */
const FONT_SIZE = '100px';
const LINE_HEIGHT = 115;
/** Room for the smoothed edges of the letters. */
const MARGIN = 2;

interface Setting {
  font: string;
  direction: CanvasDirection;
}

/** The target gives whatever `figureFont` does not, and the order of words that run both ways. */
function settingOf({ font, page }: TraceJob): Setting {
  const inherited = page?.target.isConnected ? getComputedStyle(page.target) : undefined;
  const inheritedStyle = inherited ? `${inherited.fontStyle} ${inherited.fontWeight}` : '';
  const { style, families } = font.trim()
    ? readFont(font)
    : { style: inheritedStyle, families: '' };
  if (font.trim() && !style && !families) throw notAFont(font);
  const direction = inherited?.direction ?? globalThis.document?.dir;
  return {
    font: `${style} ${FONT_SIZE} ${families || inherited?.fontFamily || 'sans-serif'}`,
    direction: direction === 'rtl' ? 'rtl' : 'ltr',
  };
}

const notAFont = (font: string): Error =>
  new Error(`figureFont must be a CSS font, such as "bold serif"; got "${font}".`);

/** Centred lines, cropped to their ink. */
function traceText(text: string, setting: Setting, job: TraceJob): ImageData {
  const lines = text.split('\n').map((line) => line.trim());
  const context = createContext(job.page?.target.ownerDocument);
  const style = { ...setting, textAlign: 'center' };
  Object.assign(context, style);
  // A canvas ignores a font that it cannot read.
  if (!context.font.includes(FONT_SIZE)) throw notAFont(job.font);

  const ink = { left: 0, right: 0, top: Infinity, bottom: -Infinity };
  for (const [row, line] of lines.entries()) {
    const metrics = context.measureText(line);
    ink.left = Math.min(ink.left, -metrics.actualBoundingBoxLeft);
    ink.right = Math.max(ink.right, metrics.actualBoundingBoxRight);
    ink.top = Math.min(ink.top, row * LINE_HEIGHT - metrics.actualBoundingBoxAscent);
    ink.bottom = Math.max(ink.bottom, row * LINE_HEIGHT + metrics.actualBoundingBoxDescent);
  }
  const size = {
    width: ink.right - ink.left + 2 * MARGIN,
    height: ink.bottom - ink.top + 2 * MARGIN,
  };
  return traceBitmap('The figure', context, size, () => {
    // Resizing the canvas has reset its font.
    Object.assign(context, style);
    context.translate(MARGIN - ink.left, MARGIN - ink.top);
    for (const [row, line] of lines.entries()) context.fillText(line, 0, row * LINE_HEIGHT);
  });
}

export function followText(text: string, job: TraceJob): Refresh {
  let traced: string | undefined;
  return async function refresh() {
    const fonts = (job.page?.target.ownerDocument ?? globalThis.document)?.fonts;
    const setting = settingOf(job);
    const state = JSON.stringify([setting, stateOfFonts(fonts, setting.font)]);
    if (state === traced) return;
    const change = traced ? 'restyled' : 'new';
    traced = state;
    job.onTrace({ bitmap: traceText(text, setting, job), change });
    // A font that fails to load leaves the fallback, as it does on a page.
    await fonts?.load(setting.font, text).catch(() => {});
    job.signal.throwIfAborted();
    await refresh();
  };
}
