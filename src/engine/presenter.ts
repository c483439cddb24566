import { deviceOf } from '../gl/device.js';
import type { Device } from '../gl/device.js';
import type { Painter } from '../render/painter.js';
import { withView } from '../sky/frame.js';
import type { Frame, View } from '../sky/frame.js';
import { BackBuffer } from './back-buffer.js';
import { GuardedPainter } from './guarded-painter.js';
import type { Paint, Painted } from './paint.js';
import type { AnyCanvas } from './protocol.js';

/**
 * A software renderer has all but drawn this many stars, in all its fields together, by the next
 * paint. Copying them from back buffers would hold up the page for longer.
 */
const FEW_STARS = 8000;

type Size = Pick<View, 'width' | 'height'>;

export const hasSize = (canvas: AnyCanvas, { width, height }: Size): boolean =>
  canvas.width === width && canvas.height === height;

/** Assigning a dimension reallocates the buffer, even when the value is the same. */
export function resizeCanvas(canvas: AnyCanvas, { width, height }: Size): void {
  if (canvas.width !== width) canvas.width = width;
  if (canvas.height !== height) canvas.height = height;
}

export interface PresenterEvents {
  onError(message: string): void;
  /** The context was lost or restored. */
  onContextChange(event: Event): void;
  /** A step has been taken, and any picture that it gave is on the canvas. */
  onPainted(painted: Painted): void;
}

/** Gets a context's pictures onto a canvas: straight, through a back buffer, or as bitmaps. */
export class Presenter {
  readonly guard: GuardedPainter;
  /** Shows the frames of a shared context. A 2D copy is many times slower on a software renderer. */
  readonly #bitmaps: ImageBitmapRenderingContext | undefined;
  #backBuffer: BackBuffer | undefined;
  #showsSky = false;
  #fitted: { wanted: View; given: View } | undefined;
  readonly #canvas: AnyCanvas;
  readonly #gl: WebGL2RenderingContext;
  readonly #onPainted: PresenterEvents['onPainted'];

  constructor(canvas: AnyCanvas, gl: WebGL2RenderingContext, events: PresenterEvents) {
    this.#canvas = canvas;
    this.#gl = gl;
    this.#onPainted = events.onPainted;
    if (this.isShared) {
      this.#bitmaps = canvas.getContext('bitmaprenderer') as ImageBitmapRenderingContext;
    }
    this.guard = new GuardedPainter(gl, events.onError, (event) => {
      this.#dropBackBuffer();
      this.#showsSky = false;
      events.onContextChange(event);
    });
  }

  get device(): Device {
    return deviceOf(this.#gl);
  }

  /** Whether the context draws for other canvases too. */
  get isShared(): boolean {
    return this.#gl.canvas !== this.#canvas;
  }

  /** Paints on the canvas before it returns. */
  paintNow(frame: Frame, paint: Paint): void {
    this.#backBuffer?.dropFrame();
    this.guard.use((painter) => {
      // The picture on the canvas is about to be wiped or stretched, so another is worth a wait.
      const mustDraw = this.#showsSky && !hasSize(this.#canvas, frame.view);
      resizeCanvas(this.#gl.canvas, frame.view);
      const fitted = this.#fitToBuffer(frame);
      if (mustDraw && !painter.hasSky) painter.prepare(fitted, Infinity);
      this.#show(frame.view, paint(painter, fitted));
    });
  }

  /**
   * Paints now, unless that would hold up the page: then the picture comes at a later `poll`. A
   * worker does the same, since the page would wait behind a long queue of its frames. A frame is
   * `steady` if the last one was finished.
   */
  paintSoon(frame: Frame, paint: Paint, steady: boolean): void {
    if (!this.device.paintWaits) return this.paintNow(frame, paint);

    // A new context is busy for a while, and an allocation would wait for it. So its first step is empty.
    const step = this.#backBuffer ? paint : (): Painted => ({ completion: 'pending' });
    this.#backBuffer ??= new BackBuffer(this.#gl);
    const buffer = this.#backBuffer;
    // A step that compiles, uploads or bakes may take any time.
    buffer.afterPaint(steady ? frame.count.end : Infinity, (allStars) => {
      if (allStars <= FEW_STARS) this.paintNow(frame, paint);
      else this.guard.use((painter) => this.#paintInBackBuffer(buffer, painter, frame, step));
    });
  }

  /** Shows a frame from the back buffer once it is drawn. False while one is still on its way. */
  poll(): boolean {
    return this.#backBuffer?.poll() ?? true;
  }

  /** Frees the GL objects, and leaves the picture on the canvas. */
  release(): void {
    this.#dropBackBuffer();
    this.guard.release();
  }

  /** Forgets the picture, and frees it if it was handed over. */
  dropPicture(): void {
    this.#showsSky = false;
    this.#bitmaps?.transferFromImageBitmap(null);
  }

  destroy(): void {
    this.#dropBackBuffer();
    this.guard.destroy();
  }

  #paintInBackBuffer(buffer: BackBuffer, painter: Painter, frame: Frame, paint: Paint): void {
    const show = (painted: Painted): void =>
      this.guard.use(() => this.#show(frame.view, painted, buffer));
    buffer.record(frame.view, () => paint(painter, frame), show);
  }

  #show(view: View, painted: Painted, from?: BackBuffer): void {
    if (painted.picture) {
      const source = this.#gl.canvas;
      resizeCanvas(source, view);
      resizeCanvas(this.#canvas, view);
      from?.copyToCanvas();
      this.#bitmaps?.transferFromImageBitmap((source as OffscreenCanvas).transferToImageBitmap());
      this.#showsSky = painted.picture.hasSky;
    }
    this.#onPainted(painted);
  }

  #dropBackBuffer(): void {
    this.#backBuffer?.destroy();
    this.#backBuffer = undefined;
  }

  /** A browser that is short of memory gives a smaller buffer than the canvas asks for. */
  #fitToBuffer(frame: Frame): Frame {
    const wanted = frame.view;
    const { drawingBufferWidth: width, drawingBufferHeight: height } = this.#gl;
    if (width === wanted.width && height === wanted.height) return frame;
    if (this.#fitted?.wanted !== wanted) {
      const pixelRatio = wanted.pixelRatio * (width / wanted.width);
      const skyHeight = wanted.skyHeight * (height / wanted.height);
      this.#fitted = { wanted, given: { width, height, pixelRatio, skyHeight } };
    }
    return withView(frame, this.#fitted.given);
  }
}
