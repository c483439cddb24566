import { CONTEXT_ATTRIBUTES } from '../engine/context-pool.js';
import type { TileSource } from '../features/shared/tile-sources.js';
import { Target } from '../gl/target.js';
import { Painter } from '../render/painter.js';
import { withView } from '../sky/frame.js';
import type { Box, Frame } from '../sky/frame.js';
import { GUARD } from '../sky/geometry.js';
import type { Design } from './design.js';
import { sizeOf } from './settings.js';
import { overlappingParts, tilesOf } from './tiles.js';
import type { Tile } from './tiles.js';
import { gpuIdle } from './waiting.js';

/** Draws whole frames of one design on a 2D canvas, a tile at a time, with a context of its own. */
export class TileRenderer {
  readonly canvas: OffscreenCanvas;
  readonly #design: Design;
  readonly #signal: AbortSignal | undefined;
  readonly #output: OffscreenCanvasRenderingContext2D;
  readonly #gl: WebGL2RenderingContext;
  readonly #tiles: Tile[];
  readonly #longestSide: number;
  #painter: Painter | undefined;

  constructor(design: Design, tileSide: number, signal?: AbortSignal) {
    const { view } = design.start;
    this.#design = design;
    this.#signal = signal;
    this.canvas = new OffscreenCanvas(view.width, view.height);
    this.#output = open2dContext(this.canvas);
    // The buffer is read some tasks after it is drawn.
    const attributes = { ...CONTEXT_ATTRIBUTES, preserveDrawingBuffer: true };
    // WebKit gives WebGL2 only to a page's own canvas on Linux, and on a macOS before Sonoma.
    const gl =
      new OffscreenCanvas(1, 1).getContext('webgl2', attributes) ??
      globalThis.document?.createElement('canvas').getContext('webgl2', attributes);
    if (!gl) throw new Error('Export needs WebGL2, which this browser does not give.');
    this.#gl = gl;
    this.#longestSide = Math.min(tileSide, longestSide(gl));
    this.#tiles = tilesOf(view, this.#longestSide);
    const [, , width, height] = this.#tiles[0].tile;
    gl.canvas.width = width;
    gl.canvas.height = height;
  }

  /** `onTile` is called with the share of the frame that is drawn. */
  async draw(frame: Frame, onTile?: (share: number) => void): Promise<void> {
    for (const [at, view] of this.#tiles.entries()) {
      await this.#paintTile(frame, view);
      await this.#step(() => this.#copy(view.tile));
      onTile?.((at + 1) / this.#tiles.length);
    }
  }

  /** The frame's pixels. Unlike the canvas's own, their colours are not multiplied by alpha. */
  readPixels(): ImageData {
    return this.#output.getImageData(0, 0, this.canvas.width, this.canvas.height);
  }

  /** Frees the context and the canvas's pixels now, not when they are collected. */
  close(): void {
    this.#gl.getExtension('WEBGL_lose_context')?.loseContext();
    this.canvas.width = 0;
    this.canvas.height = 0;
  }

  /** A pass that moves pixels may need some from outside the tile, so those are drawn first. */
  async #paintTile(frame: Frame, view: Tile): Promise<void> {
    const needed = frame.sourceBox?.(frame, view.tile);
    const targets: Target[] = [];
    const tileSources: TileSource[] = [];
    for (const box of needed ? overlappingParts(needed, this.#longestSide) : []) {
      const target = new Target(this.#gl, this.#gl.RGBA8, this.#gl.LINEAR);
      targets.push(target);
      await this.#step(() => {
        if (target.resize(box[2], box[3])) return;
        throw new Error(
          `The GPU has no memory for this effect at ${sizeOf(view)}. Try a smaller size.`,
        );
      });
      await this.#paint({ ...withView(frame, { ...view, tile: box }), tileSources: [] }, target);
      tileSources.push({ box, texture: target.texture });
    }
    await this.#paint({ ...withView(frame, view), ...(needed && { tileSources }) });
    for (const target of targets) target.release();
  }

  async #paint(frame: Frame, target?: Target): Promise<void> {
    let ready = false;
    while (!ready) {
      ready = await this.#step((painter) => painter.prepare(frame) && painter.refine(frame));
    }
    await this.#step((painter) => {
      const draw = (): void => {
        painter.clear(frame);
        painter.draw(frame);
      };
      if (target) target.drawInto(draw);
      else draw();
    });
  }

  #copy(tile: Box): void {
    const { backdrop } = this.#design;
    this.#output.clearRect(...tile);
    if (backdrop) this.#output.drawImage(backdrop, ...tile, ...tile);
    this.#output.drawImage(this.#gl.canvas, ...tile);
    // A 2D canvas defers its drawing until it is read, and would then do every tile in one long task.
    this.#output.getImageData(0, 0, 1, 1);
  }

  /** Does a short piece of work, lets the page run, and throws if the picture cannot be trusted. */
  async #step<Result>(work: (painter: Painter) => Result): Promise<Result> {
    const gl = this.#gl;
    try {
      // A live sky draws fewer stars when memory is short, but an export must fail instead.
      this.#painter ??= new Painter(gl, (error) => {
        throw new Error(error.message);
      });
      const result = work(this.#painter);
      await gpuIdle(gl, this.#signal);
      return result;
    } finally {
      // A lost context fails in odd ways, so these errors replace whatever else was thrown.
      this.#signal?.throwIfAborted();
      checkBuffer(gl);
    }
  }
}

function longestSide(gl: WebGL2RenderingContext): number {
  // A context that is lost already has no limits, and the first step says so.
  if (gl.isContextLost()) return Infinity;
  const limits = [gl.MAX_TEXTURE_SIZE, gl.MAX_RENDERBUFFER_SIZE].map((name) =>
    gl.getParameter(name),
  );
  return Math.min(...limits, ...gl.getParameter(gl.MAX_VIEWPORT_DIMS)) - 2 * GUARD;
}

function checkBuffer(gl: WebGL2RenderingContext): void {
  if (gl.isContextLost()) {
    throw new Error('The WebGL context was lost during the export. Try a smaller size or count.');
  }
  if (gl.drawingBufferWidth < gl.canvas.width || gl.drawingBufferHeight < gl.canvas.height) {
    throw new Error(`The GPU has no memory for ${sizeOf(gl.canvas)}.`);
  }
}

/** A browser that cannot hold a canvas may say nothing and leave it blank, so one pixel is tried. */
function open2dContext(canvas: OffscreenCanvas): OffscreenCanvasRenderingContext2D {
  const tooLarge = `This browser cannot hold a picture of ${sizeOf(canvas)}. Try a smaller size.`;
  try {
    // In main memory, where the GPU's limits and losses do not reach it.
    const context = canvas.getContext('2d', { willReadFrequently: true });
    context?.fillRect(0, 0, 1, 1);
    if (context?.getImageData(0, 0, 1, 1).data[3]) return context;
  } catch (cause) {
    throw new Error(tooLarge, { cause });
  }
  throw new Error(tooLarge);
}
