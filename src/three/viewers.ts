import { NearestFilter, WebGLRenderTarget } from 'three';
import type { Camera } from 'three';
import { GuardedPainter } from '../engine/guarded-painter.js';
import { keepIfSame } from '../engine/sizing.js';
import { rateMeter } from '../features/shared/rates.js';
import { pixelRatioMeter } from '../renderer/host.js';
import type { Count, Eye, View } from '../sky/frame.js';

/** Enough for the screen, a cube camera and a few mirrors. More cameras than this take turns. */
const MOST_VIEWERS = 12;
/** A viewer that has not been drawn for this many frames is freed. */
const IDLE_FRAMES = 300;

/** What the sky keeps for one camera at one size, so that a mirror does not undo the screen's work. */
export class Viewer {
  /** Weak, since a camera can lead to its scene and would keep the sky's object from being collected. */
  camera: WeakRef<Camera> | undefined;
  view: View = { width: 0, height: 0, skyHeight: 0, pixelRatio: 1 };
  eye: Eye | undefined;
  /** Whether it has drawn straight to the canvas. */
  onCanvas = false;
  lastFrame = 0;
  /** The sky's clock when it last drew. */
  seconds = 0;
  readonly meter = rateMeter();
  readonly guard: GuardedPainter;
  readonly target = new WebGLRenderTarget(1, 1, {
    depthBuffer: false,
    minFilter: NearestFilter,
    magFilter: NearestFilter,
  });
  readonly #pixelRatio: () => number;
  #scaled: { from: Count; factor: number; count: Count } | undefined;

  constructor(gl: WebGL2RenderingContext, fail: (message: string) => void) {
    this.guard = new GuardedPainter(gl, fail);
    this.#pixelRatio = pixelRatioMeter(gl);
  }

  resize(width: number, height: number): void {
    const pixelRatio = this.#pixelRatio();
    this.view = keepIfSame(this.view, { width, height, skyHeight: height, pixelRatio });
    this.target.setSize(width, height);
  }

  /** The same arguments give the same object, since the painter prepares again for a new one. */
  scaleCount(from: Count, factor: number): Count {
    if (this.#scaled?.from !== from || this.#scaled.factor !== factor) {
      const [solid, end, target] = [from.solid, from.end, from.target].map((stars) =>
        Math.round(stars * factor),
      );
      this.#scaled = { from, factor, count: { solid, end, target } };
    }
    return this.#scaled.count;
  }

  dispose(): void {
    this.guard.destroy();
    this.target.dispose();
  }
}

/** The viewers of one sky. */
export class Viewers {
  #all: Viewer[] = [];
  /** three.js has no notion of a frame that spans several renders, so one task counts as one frame. */
  #frame = 0;
  #counting = false;
  readonly #seen = new WeakSet<Camera>();
  readonly #fail: (message: string) => void;

  constructor(fail: (message: string) => void) {
    this.#fail = fail;
  }

  /** The viewer that sizes the sky and its features: the canvas's, or else the largest one in use. */
  get main(): Viewer {
    const rank = ({ onCanvas, view }: Viewer): number =>
      onCanvas ? Number.MAX_VALUE : view.width * view.height;
    return this.#all
      .filter(({ lastFrame }) => lastFrame >= this.#frame - 1)
      .reduce((best, viewer) => (rank(viewer) > rank(best) ? viewer : best));
  }

  /** Finds or makes the viewer for a draw. */
  take(gl: WebGL2RenderingContext, camera: Camera, width: number, height: number): Viewer {
    this.#countFrame();
    const inContext = this.#all.filter(({ guard }) => guard.gl === gl);
    const free = inContext.filter(({ lastFrame }) => lastFrame < this.#frame);
    const fits = ({ view }: Viewer): boolean => view.width === width && view.height === height;
    const isOwn = (viewer: Viewer): boolean => viewer.camera?.deref() === camera;
    const viewer =
      inContext.filter(isOwn).find(fits) ??
      // The camera has not yet drawn at its old size in this frame, so this is taken for a resize.
      free.find(isOwn) ??
      // A new camera is taken for a cut. One that comes back gets a viewer of its own.
      (this.#seen.has(camera) ? undefined : free.find(fits)) ??
      (inContext.length < MOST_VIEWERS
        ? this.#add(gl)
        : inContext.reduce((a, b) => (a.lastFrame < b.lastFrame ? a : b)));
    // A cut is not a movement, so it makes no streaks.
    if (!isOwn(viewer)) {
      viewer.meter.follow([], 0);
      viewer.camera = new WeakRef(camera);
      this.#seen.add(camera);
    }
    viewer.lastFrame = this.#frame;
    viewer.resize(width, height);
    return viewer;
  }

  /** Frees the viewers that have been idle for so many frames: by default, all of them. */
  dispose(idleFrames = 0): void {
    this.#all = this.#all.filter((viewer) => {
      const kept = this.#frame - viewer.lastFrame < idleFrames;
      if (!kept) viewer.dispose();
      return kept;
    });
  }

  #add(gl: WebGL2RenderingContext): Viewer {
    const viewer = new Viewer(gl, this.#fail);
    this.#all.push(viewer);
    return viewer;
  }

  #countFrame(): void {
    if (this.#counting) return;
    this.#counting = true;
    this.dispose(IDLE_FRAMES);
    queueMicrotask(() => {
      this.#counting = false;
      this.#frame++;
    });
  }
}
