import { UNKNOWN_DEVICE } from '../gl/device.js';
import type { Device } from '../gl/device.js';
import { offered } from '../options/registry.js';
import type { Frame, View } from '../sky/frame.js';
import { giveBackContext, takeContext } from './context-pool.js';
import { keepPicture, stopKeeping } from './kept-pictures.js';
import type { KeptPicture } from './kept-pictures.js';
import { paintFinished, paintIfFinished, paintStep } from './paint.js';
import type { Paint, Painted, Picture, Completion } from './paint.js';
import { hasSize, Presenter, resizeCanvas } from './presenter.js';
import type { AnyCanvas, Setup } from './protocol.js';

declare module '../options/registry.js' {
  interface Offers {
    /** Draws the whole picture in a browser with no WebGL2, and returns its count of stars. */
    paintWithoutWebGl(canvas: AnyCanvas, frame: Frame): number;
  }
}

const CANVAS_2D: Device = { ...UNKNOWN_DEVICE, name: 'Canvas 2D' };

/** A canvas of either kind, and what it shows. It takes a context only once it has to draw. */
export class Surface implements KeptPicture {
  /** What it last drew with. */
  device = UNKNOWN_DEVICE;
  /** How far the last frame has got. One on its way through the back buffer is `pending` too. */
  completion: Completion = 'pending';
  /** What is on the canvas. */
  picture: Picture | undefined;
  /** How many opaque pictures have been shown in a row. */
  opaquePictures = 0;
  /** Whether it holds memory that `release` would free. */
  holdsMemory = false;
  /** Whether the canvas has a context of its own that clears each frame once it is shown. */
  clearsItself = false;
  /** A canvas that has been handed to a worker throws at every touch. */
  #givenAway = false;
  #presenter: Presenter | undefined;
  readonly #canvas: AnyCanvas;
  readonly #restoreSize: Setup['restoreSize'];
  readonly #onError: (message: string) => void;
  readonly #onChange: () => void;

  /** `onChange` hears when the context is lost or restored, and when the picture is evicted. */
  constructor(
    canvas: AnyCanvas,
    restoreSize: Setup['restoreSize'],
    onError: (message: string) => void,
    onChange: () => void,
  ) {
    this.#canvas = canvas;
    this.#restoreSize = restoreSize;
    this.#onError = onError;
    this.#onChange = onChange;
  }

  get fault(): 'lost' | 'unsupported' | undefined {
    const guard = this.#presenter?.guard;
    if (this.device === CANVAS_2D || guard?.broken) return 'unsupported';
    return guard?.gl.isContextLost() ? 'lost' : undefined;
  }

  get pixels(): number {
    return this.#canvas.width * this.#canvas.height;
  }

  hasSize(view: View): boolean {
    return hasSize(this.#canvas, view);
  }

  /** Call it before drawing. It may change `device`. */
  open(preserveDrawingBuffer: boolean, moves: boolean): void {
    this.holdsMemory = true;
    if (this.#presenter || this.device === CANVAS_2D) return;
    const gl = takeContext(this.#canvas, preserveDrawingBuffer, moves);
    this.clearsItself = gl?.canvas === this.#canvas && !preserveDrawingBuffer;
    if (gl) this.#connect(gl);
    else this.#fallBack();
  }

  /** Takes one short step towards the frame. Its picture may be shown only at a later `poll`. */
  drawSoon(frame: Frame): void {
    this.#draw(frame, paintStep, true);
  }

  /** The same for a frame whose draft is on the canvas. Nothing is shown until it is finished. */
  refine(frame: Frame): void {
    this.#draw(frame, paintIfFinished, true);
  }

  /** Shows the best that one short step gives, before it returns. */
  drawNow(frame: Frame): void {
    this.#draw(frame, paintStep, false);
  }

  /** Shows the finished picture before it returns, however long that takes. */
  drawFinished(frame: Frame): void {
    this.#draw(frame, paintFinished, false);
  }

  /** Shows a frame from the back buffer once it is drawn. False while one is still on its way. */
  poll(): boolean {
    return this.#presenter?.poll() ?? true;
  }

  /** Call it in the same task as a draw: the browser clears the buffer once it is shown. */
  async toBlob(): Promise<Blob | null> {
    const canvas = this.#canvas;
    if (this.fault === 'lost') return null;
    // Not the other way round: Firefox's OffscreenCanvas has a `toBlob` that never calls back.
    return 'convertToBlob' in canvas
      ? canvas.convertToBlob()
      : new Promise((done) => canvas.toBlob(done));
  }

  /**
   * Frees all that it can until the next draw. A canvas that `mayReturn` into view keeps its picture
   * for that moment, as far as the budget allows. One that is `preserved`, or the caller's own,
   * always keeps it.
   */
  release(mayReturn: boolean, preserved: boolean): void {
    this.holdsMemory = false;
    this.#presenter?.release();
    if (preserved || this.#restoreSize) return;
    if (!mayReturn) this.#freePicture();
    else if (this.#presenter?.isShared) keepPicture(this);
  }

  /** Call it when the canvas is in use again, so that its picture is not evicted. */
  retain(): void {
    if (stopKeeping(this)) this.holdsMemory = true;
  }

  /** Frees the picture, if it is only being kept for a return into view. */
  evict(): void {
    if (!stopKeeping(this)) return;
    this.#freePicture();
    this.#onChange();
  }

  destroy(): void {
    stopKeeping(this);
    const gl = this.#presenter?.guard.gl;
    this.#presenter?.dropPicture();
    this.#close();
    // A canvas that was never opened may be a worker's.
    if (!this.#restoreSize || this.#givenAway || this.device === UNKNOWN_DEVICE) return;
    // Assigned even if unchanged, which wipes a 2D canvas.
    [this.#canvas.width, this.#canvas.height] = this.#restoreSize;
    gl?.clearColor(0, 0, 0, 0);
    gl?.clear(gl.COLOR_BUFFER_BIT);
  }

  #draw(frame: Frame, paint: Paint, mayWait: boolean): void {
    const presenter = this.#presenter;
    const steady = this.completion === 'finished';
    if (presenter && !this.fault) {
      this.completion = 'pending';
      if (mayWait) presenter.paintSoon(frame, paint, steady);
      else presenter.paintNow(frame, paint);
      return;
    }
    // No later step could do better.
    this.completion = 'finished';
    if (!presenter && !this.#givenAway) this.#drawWithoutWebGl(frame);
  }

  #drawWithoutWebGl(frame: Frame): void {
    resizeCanvas(this.#canvas, frame.view);
    for (const paint of offered('paintWithoutWebGl')) {
      const stars = paint(this.#canvas, frame);
      this.picture = { stars, hasSky: true, isOpaque: false, usesDetail: false };
    }
  }

  #connect(gl: WebGL2RenderingContext): void {
    const presenter = new Presenter(this.#canvas, gl, {
      onError: this.#onError,
      onPainted: ({ completion, picture }: Painted) => {
        this.completion = completion;
        if (!picture) return;
        this.picture = picture;
        this.opaquePictures = picture.isOpaque ? this.opaquePictures + 1 : 0;
      },
      onContextChange: (event) => {
        // Without this, the browser never restores the context.
        event.preventDefault();
        if (event.type === 'webglcontextlost') this.#onError('The WebGL context was lost.');
        else this.device = presenter.device;
        this.#forgetPicture();
        this.#onChange();
      },
    });
    this.#presenter = presenter;
    this.device = presenter.device;
  }

  #fallBack(): void {
    this.device = CANVAS_2D;
    try {
      this.#canvas.getContext('2d');
    } catch {
      this.#givenAway = true;
    }
    this.#onError('WebGL2 is not available on this canvas, so the sky is still.');
  }

  #freePicture(): void {
    this.#presenter?.dropPicture();
    if (this.#presenter?.isShared) this.#close();
    resizeCanvas(this.#canvas, { width: 1, height: 1 });
    this.#forgetPicture();
  }

  #forgetPicture(): void {
    this.completion = 'pending';
    this.picture = undefined;
    this.opaquePictures = 0;
  }

  #close(): void {
    const presenter = this.#presenter;
    if (!presenter) return;
    this.#presenter = undefined;
    presenter.destroy();
    // A caller's canvas must be able to draw again.
    giveBackContext(presenter.guard.gl, this.#restoreSize !== undefined);
  }
}
