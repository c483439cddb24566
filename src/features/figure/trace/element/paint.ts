// Draws an element's pieces on a 2D canvas.
import type { PageAccess } from '../../../../contract/feature.js';
import { paintGradient, setStyles } from '../../../../contract/page.js';
import type { Box } from '../../../../contract/sky.js';
import { createContext, traceBitmap } from '../bitmap.js';
import type { Context } from '../bitmap.js';
import type { Clip } from './clips.js';
import type { Placement } from './geometry.js';
import { extentOf, useLettering } from './lettering.js';
import { isRun, JOINER } from './piece.js';
import type { Gradient, Picture, Piece, Run } from './piece.js';
import type { Scene } from './scene.js';

/** In vertical writing, these move from the bottom left of their square to the top right. */
const CORNER_MARKS = /[、。]/;
const CORNER_SHIFT = 0.6;

export type Images = Map<Picture | Gradient, CanvasImageSource | undefined>;

/** Gives nothing if there is nothing to wait for. It reads the page's styles before it returns. */
export function loadImages(pieces: Piece[], signal: AbortSignal): Promise<Images> | undefined {
  const sources = new Set(
    pieces.flatMap(({ content, gradient }) => (isRun(content) ? (gradient ?? []) : content)),
  );
  if (!sources.size) return undefined;
  const loads = [...sources].map(async (source) => {
    const image = await ('load' in source ? source.load(signal) : loadGradient(source));
    return [source, image] as const;
  });
  return Promise.all(loads).then((entries) => new Map(entries));
}

/** Letters keep their shape without a background that cannot be painted, such as a photograph. */
async function loadGradient({ css, place }: Gradient): Promise<CanvasImageSource | undefined> {
  if (css.includes('url(')) return undefined;
  const size = { width: Math.ceil(place.width), height: Math.ceil(place.height) };
  const image = await paintGradient(css, { ...size, pixelRatio: 1 }).catch(() => undefined);
  if (!image) return undefined;
  // In Safari, a pattern that is made straight from an SVG image would taint the canvas.
  const context = createContext();
  Object.assign(context.canvas, size);
  context.drawImage(image, 0, 0);
  return context.canvas;
}

function clipTo(context: Context, clip: Clip): void {
  context.beginPath();
  for (const { x, y } of clip) context.lineTo(x, y);
  context.clip();
}

/** Moves the origin to the left end of the run's baseline, and gives the text to draw there. */
function enterRun(context: Context, run: Run, { width, height }: Placement): string {
  const { text, hyphen = '', stance } = run;
  const extent = extentOf(context, text);
  context.translate(width / 2, height / 2);
  if (stance === 'upright') {
    context.translate(-extent.width / 2, extent.ascent - extent.height / 2);
    const shift = CORNER_MARKS.test(text) ? CORNER_SHIFT * extent.width : 0;
    context.translate(shift, -shift);
    return text;
  }
  const quarters = { level: 0, clockwise: 1, anticlockwise: -1 }[stance];
  const [length, depth] = quarters ? [height, width] : [width, height];
  context.rotate((quarters * Math.PI) / 2);
  context.translate(-length / 2, -depth / 2);

  // Browsers differ in whether letters join across elements, and in whether a hyphen is a part of
  // the run's box. The length of the box tells which this one did.
  const misfit = (spelling: string): number => Math.abs(extentOf(context, spelling).width - length);
  const closer = (one: string, other: string): string =>
    misfit(other) < misfit(one) ? other : one;
  const letters = closer(text, text.replaceAll(JOINER, ''));
  const natural = extentOf(context, closer(letters, letters + hyphen));
  // Stretching the run to its box makes up for whatever a canvas cannot set. A lone letter keeps its
  // shape, since kerning may have taken much of its box.
  const scale = depth / natural.height;
  context.scale(letters.length > 1 ? length / natural.width : scale, scale);
  context.translate(0, natural.ascent);
  return letters + hyphen;
}

function drawRun(context: Context, run: Run, { place, gradient }: Piece, images: Images): void {
  const { lettering, direction } = run;
  const fromViewport = context.getTransform();
  useLettering(context, lettering);
  Object.assign(context, { direction, textAlign: 'left' });
  context.setTransform(fromViewport.multiply(place.matrix));
  const text = enterRun(context, run, place);

  if (gradient) {
    const image = images.get(gradient);
    const pattern = image && context.createPattern(image, 'repeat');
    pattern?.setTransform(
      context.getTransform().inverse().multiply(fromViewport).multiply(gradient.place.matrix),
    );
    context.fillStyle = pattern ?? '#000';
    context.fillText(text, 0, 0);
  }
  context.fillStyle = lettering.fill;
  context.fillText(text, 0, 0);
  if (!lettering.strokeWidth) return;
  context.strokeStyle = lettering.stroke;
  context.lineWidth = lettering.strokeWidth;
  context.strokeText(text, 0, 0);
}

function drawPiece(context: Context, piece: Piece, images: Images): void {
  const { content, place, clips, opacity } = piece;
  context.save();
  context.globalAlpha = opacity;
  for (const clip of clips) clipTo(context, clip);
  if (isRun(content)) {
    drawRun(context, content, piece, images);
  } else {
    context.setTransform(context.getTransform().multiply(place.matrix));
    context.drawImage(images.get(content) as CanvasImageSource, 0, 0, place.width, place.height);
  }
  context.restore();
}

export function paintScene(
  name: string,
  scene: Scene,
  images: Images,
  page: PageAccess,
): ImageData {
  const [left, top, width, height] = scene.box as Box;
  const context = createContext(page.target.ownerDocument);
  // A canvas must be in the page for its own styles to reach its text.
  setStyles(context.canvas, { position: 'fixed', width: '0', height: '0' });
  page.layer().append(context.canvas);
  try {
    return traceBitmap(name, context, { width, height }, () => {
      context.translate(-left, -top);
      context.setTransform(context.getTransform().multiply(scene.toCanvas));
      for (const piece of scene.pieces) drawPiece(context, piece, images);
    });
  } finally {
    context.canvas.remove();
  }
}
