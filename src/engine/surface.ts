import { isSoftware, rendererName } from '../gl/identify.js';
import { offered } from '../options/registry.js';
import type { Painter } from '../render/painter.js';
import { withView } from '../sky/frame.js';
import type { Frame, View } from '../sky/frame.js';
import { GUARD } from '../sky/geometry.js';
import { createBackBuffer } from './back-buffer.js';
import type { BackBuffer } from './back-buffer.js';
import { giveBackContext, takeContext } from './context-pool.js';
import { GuardedPainter } from './guarded-painter.js';
import type { AnyCanvas, Setup } from './protocol.js';

/**
 * What is on the canvas. While a frame is `pending`, it is being prepared or is on its way through
 * the back buffer, and the canvas has the last picture or none. A `draft` lacks some detail that
 * later steps will add.
 */
export type Picture = 'none' | 'pending' | 'draft' | 'finished';

/**
 * `finish` shows the finished picture before it returns, and `now` the best that one short step
 * gives. `soon` may show that at a later `poll`. `whenFinished` is `soon` for a frame that is already on
 * the canvas as a draft, and shows nothing until it is finished.
 */
export type Urgency = 'finish' | 'now' | 'soon' | 'whenFinished';

declare module '../options/registry.js' {
  interface Offers {
    /** Draws the whole picture in a browser with no WebGL2, and returns its count of stars. */
    paintWithoutWebGl(canvas: AnyCanvas, frame: Frame): number;
  }
}

/**
 * A software renderer has all but drawn a steady frame of this many stars by the next paint. Copying
 * it from the back buffer would hold up the page for longer.
 */
const FEW_STARS = 8000;

/** A canvas of either kind, and what it shows. It takes a context only once it has to draw. */
export class Surface {
  renderer = '';
  /** The longest side that a buffer may have. */
  maxSide = 8192;
  picture: Picture = 'none';
  /** The stars in the picture. */
  stars = 0;
  /** Whether it holds memory that `release` would free. */
  holdsMemory = false;
  /** Whether the canvas has a context of its own that clears each frame once it is shown. */
  clearsItself = false;
  #unsupported = false;
  /** A canvas that has been handed to a worker throws at every touch. */
  #givenAway = false;
  #guard: GuardedPainter | undefined;
  /** Shows the frames of a shared context. A 2D copy is many times slower on a software renderer. */
  #presenter: ImageBitmapRenderingContext | undefined;
  #backBuffer: BackBuffer | undefined;
  #fitted: [wanted: View, fitted: View] | undefined;
  readonly #canvas: AnyCanvas;
  readonly #restoreSize: Setup['restoreSize'];
  readonly #onError: (message: string) => void;
  readonly #onChange: () => void;

  /** `onChange` hears when the context is lost or restored. */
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
    if (this.#unsupported || this.#guard?.broken) return 'unsupported';
    return this.#guard?.gl.isContextLost() ? 'lost' : undefined;
  }

  /** Call it before drawing. True if it was closed, and so `renderer` may be new. */
  open(preserveDrawingBuffer: boolean, moves: boolean): boolean {
    this.holdsMemory = true;
    if (this.#guard || this.#unsupported) return false;
    const gl = takeContext(this.#canvas, preserveDrawingBuffer, moves);
    this.clearsItself = gl?.canvas === this.#canvas && !preserveDrawingBuffer;
    if (gl) this.#use(gl);
    else this.#fallBack();
    return true;
  }

  draw(frame: Frame, urgency: Urgency): void {
    const light = this.picture === 'finished' && frame.count.end <= FEW_STARS;
    this.#backBuffer?.dropFrame();
    this.picture = 'finished';
    if (this.#givenAway) return;
    if (!this.#guard) return this.#drawWithoutWebGl(frame);
    // A GPU's frames are shown without a wait. A worker's steps are fenced as a page's are, since
    // the page would wait behind a long queue of them.
    // A shared context's frames are read back at once, so light ones gain nothing by waiting.
    const defers = isSoftware(this.renderer) && !this.fault && !(light && this.#presenter);
    if (!defers || urgency === 'finish' || urgency === 'now')
      return this.#drawOnCanvas(frame, urgency);

    this.picture = 'pending';
    const isNew = !this.#backBuffer;
    (this.#backBuffer ??= createBackBuffer(this.#guard.gl)).afterPaint(() =>
      light ? this.#drawOnCanvas(frame, urgency) : this.#drawInBackBuffer(frame, urgency, isNew),
    );
  }

  /** Shows a frame from the back buffer once it is drawn. False while one is still on its way. */
  poll(): boolean {
    return this.#backBuffer?.poll() ?? true;
  }

  /** Call it in the same task as `draw`: the browser clears the buffer once it is shown. */
  async toBlob(): Promise<Blob | null> {
    const canvas = this.#canvas;
    if (this.fault === 'lost') return null;
    // Not the other way round: Firefox's OffscreenCanvas has a `toBlob` that never calls back.
    return 'convertToBlob' in canvas
      ? canvas.convertToBlob()
      : new Promise((done) => canvas.toBlob(done));
  }

  /** Frees all that it can until the next draw. A caller's own canvas always keeps its picture. */
  release(keepPicture: boolean): void {
    keepPicture ||= !!this.#restoreSize;
    this.holdsMemory = false;
    this.#dropBackBuffer();
    // A frame from the shared context lasts only as long as that context does.
    if (this.#presenter && !keepPicture) this.#close();
    else this.#guard?.release();
    if (keepPicture) return;
    this.#presenter?.transferFromImageBitmap(null);
    resize(this.#canvas, { width: 1, height: 1 });
    this.#forgetPicture();
  }

  destroy(): void {
    const gl = this.#guard?.gl;
    this.#close(!!this.#restoreSize);
    this.#presenter?.transferFromImageBitmap(null);
    if (!this.#restoreSize || this.#givenAway) return;
    // Assigned even if unchanged, which wipes a 2D canvas. One never opened may be a worker's.
    if (this.renderer) [this.#canvas.width, this.#canvas.height] = this.#restoreSize;
    gl?.clearColor(0, 0, 0, 0);
    gl?.clear(gl.COLOR_BUFFER_BIT);
  }

  #drawOnCanvas(frame: Frame, urgency: Urgency): void {
    this.#guard?.use((painter) => {
      const { gl } = painter.kit;
      resize(gl.canvas, frame.view);
      this.#show(gl, frame, paint(painter, this.#fitToBuffer(frame, gl), urgency));
    });
  }

  /** A new context is busy for a while, and an allocation would wait for it. So its first step is `empty`. */
  #drawInBackBuffer(frame: Frame, urgency: Urgency, empty: boolean): void {
    this.#guard?.use((painter) =>
      this.#backBuffer?.record(frame.view, () => {
        const painted: Painted = empty ? ['pending'] : paint(painter, frame, urgency);
        return () =>
          this.#guard?.use(() => this.#show(painter.kit.gl, frame, painted, this.#backBuffer));
      }),
    );
  }

  #drawWithoutWebGl(frame: Frame): void {
    resize(this.#canvas, frame.view);
    for (const paint of offered('paintWithoutWebGl')) this.stars = paint(this.#canvas, frame);
  }

  #show(gl: WebGL2RenderingContext, { view }: Frame, painted: Painted, from?: BackBuffer): void {
    [this.picture, this.stars = this.stars] = painted;
    if (painted.length < 2) return;
    resize(gl.canvas, view);
    resize(this.#canvas, view);
    from?.copyToCanvas();
    this.#presenter?.transferFromImageBitmap(
      (gl.canvas as OffscreenCanvas).transferToImageBitmap(),
    );
  }

  #dropBackBuffer(): void {
    this.#backBuffer = void this.#backBuffer?.destroy();
  }

  #forgetPicture(): void {
    this.#dropBackBuffer();
    this.picture = 'none';
    this.stars = 0;
  }

  #fallBack(): void {
    this.#unsupported = true;
    try {
      this.#canvas.getContext('2d');
    } catch {
      this.#givenAway = true;
    }
    this.renderer = 'Canvas 2D';
    this.#onError('WebGL2 is not available on this canvas, so the sky is still.');
  }

  #use(gl: WebGL2RenderingContext): void {
    if (gl.canvas !== this.#canvas)
      this.#presenter = this.#canvas.getContext('bitmaprenderer') as ImageBitmapRenderingContext;
    this.#identify(gl);
    this.#guard = new GuardedPainter(gl, this.#onError, (event) => {
      // Without this, the browser never restores the context.
      event.preventDefault();
      if (event.type === 'webglcontextlost') this.#onError('The WebGL context was lost.');
      this.#identify(gl);
      this.#forgetPicture();
      this.#onChange();
    });
  }

  #close(keep?: boolean): void {
    this.#dropBackBuffer();
    this.#guard?.destroy();
    if (this.#guard) giveBackContext(this.#guard.gl, keep);
    this.#guard = undefined;
  }

  #identify(gl: WebGL2RenderingContext): void {
    const limits = gl.getParameter(gl.MAX_VIEWPORT_DIMS) as Int32Array | null;
    if (!limits) return;
    this.renderer = rendererName(gl);
    // A drawing buffer is a texture, and on many phones those stop well short of the viewport.
    this.maxSide = Math.min(...limits, gl.getParameter(gl.MAX_TEXTURE_SIZE)) - 2 * GUARD;
  }

  /** A browser that is short of memory gives a smaller buffer than the canvas asks for. */
  #fitToBuffer(frame: Frame, gl: WebGL2RenderingContext): Frame {
    const { drawingBufferWidth: width, drawingBufferHeight: height } = gl;
    if (width === frame.view.width && height === frame.view.height) return frame;
    if (this.#fitted?.[0] !== frame.view) {
      const pixelRatio = frame.view.pixelRatio * (width / frame.view.width);
      const skyHeight = frame.view.skyHeight * (height / frame.view.height);
      this.#fitted = [frame.view, { width, height, pixelRatio, skyHeight }];
    }
    return withView(frame, this.#fitted[1]);
  }
}

/** How far the picture has got, and how many stars were drawn, if anything was. */
type Painted = [picture: Picture, stars?: number];

/** Takes the next step towards a frame, and draws what there is into the bound framebuffer. */
function paint(painter: Painter, frame: Frame, urgency: Urgency): Painted {
  let picture: Picture = 'finished';
  if (urgency === 'finish') painter.finish(frame);
  else if (!painter.prepare(frame)) picture = 'pending';
  else if (!painter.refine(frame)) picture = 'draft';
  if (picture === 'pending' && !painter.hasPrepared(frame)) return [picture];
  if (picture === 'draft' && urgency === 'whenFinished') return [picture];
  painter.clear(frame);
  return [picture, painter.drawPrepared(frame)];
}

/** Assigning a dimension reallocates the buffer, even when the value is the same. */
function resize(canvas: AnyCanvas, { width, height }: Pick<View, 'width' | 'height'>): void {
  if (canvas.width !== width) canvas.width = width;
  if (canvas.height !== height) canvas.height = height;
}
