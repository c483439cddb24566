import { Vector4 } from 'three';
import type { Camera, Material, Object3D, Texture, WebGLRenderer } from 'three';
import { wantedCount } from '../engine/count.js';
import { holdsStill } from '../options/resolve.js';
import type { Options } from '../options/table.js';
import { paintInHost, prepareInHost } from '../renderer/host.js';
import { LocalSky } from '../renderer/local-sky.js';
import type { Eye, Frame, View } from '../sky/frame.js';
import { megapixels } from '../sky/geometry.js';
import { cameraKindOf } from '../sky/lens.js';
import { drawInto } from './draw-into.js';
import { eyeOf } from './eye.js';
import { Viewers } from './viewers.js';
import type { Viewer } from './viewers.js';

/** A longer wait between frames, as after a hidden tab, counts as this many seconds. */
const LONGEST_STEP = 0.25;

/** One sky with its own clock, drawn for each camera that three.js renders it with. */
export class SceneSky {
  readonly local: LocalSky;
  error: Error | null = null;
  /** The time for which the stars have moved. */
  movedSeconds: number;
  #seconds = 0;
  #lastMs: number | undefined;
  #lessMotion: MediaQueryList | undefined;
  readonly #viewers: Viewers;

  /** The stars start as they would be after `movedSeconds`. Bad options throw. */
  constructor(options: Options, movedSeconds = 0) {
    const fail = (message: string): void => {
      this.error = new Error(message);
      console.error(this.error);
    };
    this.local = new LocalSky(options, fail);
    this.#viewers = new Viewers(fail);
    this.movedSeconds = movedSeconds;
  }

  /** Draws the sky as this camera sees it. Gives null if there is nothing to see. */
  draw(three: WebGLRenderer, camera: Camera, object: Object3D, blended: Material): Texture | null {
    const viewport = three.getCurrentViewport(new Vector4());
    // A renderer that has never been given a size has not yet noted its viewport.
    if (!viewport.width && !three.getRenderTarget()) three.setViewport(three.getViewport(viewport));
    const { width, height } = three.getCurrentViewport(viewport);
    if (!(width >= 1 && height >= 1)) return null;
    const follows = cameraKindOf(this.local.controls.drawnOptions.motion) === 'view';
    const eye = follows ? eyeOf(object, camera, width / height) : undefined;
    if (follows && !eye) return null;

    const gl = three.getContext() as WebGL2RenderingContext;
    const viewer = this.#viewers.take(gl, camera, Math.floor(width), Math.floor(height));
    viewer.eye = eye;
    viewer.onCanvas ||= !three.getRenderTarget();
    const frame = this.#frameFor(viewer);
    drawInto(three, viewer.target, blended, () =>
      viewer.guard.use((painter) => {
        prepareInHost(painter, frame);
        paintInHost(painter, frame);
      }),
    );
    return viewer.target.texture;
  }

  /** Frees its GPU memory, and ends whatever was waiting for frames, such as a burst. */
  release(): void {
    this.#viewers.dispose();
    this.local.animator.interrupt();
  }

  destroy(): void {
    this.release();
    this.local.destroy();
  }

  #advance(view: View): Frame {
    const { local } = this;
    const { options } = local.controls;
    this.#lessMotion ??= globalThis.matchMedia?.('(prefers-reduced-motion: reduce)');
    local.animator.reducedMotion = holdsStill(options, Boolean(this.#lessMotion?.matches));
    local.resize(view);

    const last = this.#lastMs;
    const now = performance.now();
    this.#lastMs = now;
    if (last === undefined) return local.advance(this.movedSeconds, 0);
    const elapsed = Math.min((now - last) / 1000, LONGEST_STEP);
    const moved = options.paused || local.animator.reducedMotion ? 0 : elapsed;
    this.#seconds += elapsed;
    this.movedSeconds += moved;
    return local.advance(moved, elapsed);
  }

  #frameFor(viewer: Viewer): Frame {
    const { main } = this.#viewers;
    const aim = (eye?: Eye): void => {
      // The main viewer's eye may date from before a change to a motion that takes none.
      if (eye && viewer.eye) {
        (this.local.methods as { setCamera?(eye: Eye): void }).setCamera?.(eye);
      }
    };
    aim(main.eye);
    let frame = this.#advance(main.view);
    const own: Partial<Frame> = { view: viewer.view };
    if (viewer !== main) {
      aim(viewer.eye);
      frame = this.local.animator.frame(viewer.view);
      aim(main.eye);
      // A density gives each viewer the count for its own area.
      const [wanted, inMain] = [viewer, main].map(({ view }) =>
        wantedCount(frame.options, 1e6 * megapixels(view)),
      );
      if (inMain && wanted !== inMain) {
        frame.count = viewer.scaleCount(frame.count, wanted / inMain);
      }
    }
    // Streaks come from this camera's own movement, not from the difference between two cameras.
    viewer.meter.follow(frame.eye?.view ?? [], this.#seconds - viewer.seconds);
    viewer.seconds = this.#seconds;
    if (frame.eye) own.cameraRates = viewer.meter.rates;
    for (const sky of [frame, ...(frame.others ?? [])]) Object.assign(sky, own);
    return frame;
  }
}
