import { isSoftware } from '../gl/identify.js';
import { holdsStill } from '../options/resolve.js';
import type { ResolvedOptions } from '../options/table.js';
import type { Frame, View } from '../sky/frame.js';
import type { Scene } from '../sky/scene.js';
import { Animator } from './animator.js';
import { Clock } from './clock.js';
import type { Step } from './clock.js';
import { affordableCount } from './count.js';
import { Governor } from './governor.js';
import { Meter } from './meter.js';
import type {
  Activity,
  AnyCanvas,
  Change,
  Command,
  Page,
  Report,
  Setup,
  StartEngine,
} from './protocol.js';
import { Sizing } from './sizing.js';
import { Surface } from './surface.js';
import type { Urgency } from './surface.js';

const AUTO_FADE_SECONDS = 0.5;
/** A field that has been out of view for this long frees its memory. */
const RELEASE_AFTER_MS = 1000;

/**
 * Why time stands still, or `live` if it passes. A `live` sky draws while anything in it moves. In
 * every other mode but `hidden` and `lost`, a change is drawn once.
 */
type Mode = 'lost' | 'unsupported' | 'hidden' | 'reduced' | 'paused' | 'live';

const sameFrame = (a: Frame, b: Frame): boolean =>
  (Object.keys({ ...a, ...b }) as (keyof Frame)[]).every((name) => a[name] === b[name]);

const sizeOf = (page: Page): string =>
  `${[page.width, page.height, page.devicePixelRatio, page.devicePixels]}`;

/** The frame loop. It asks for a frame only while there is something new to show. */
class Engine {
  #paused: boolean;
  #destroyed = false;
  #capturing = false;
  #drawn = false;
  #request = 0;
  #releaseTimer: ReturnType<typeof setTimeout> | undefined;
  #announced = '';
  /** The frame on the canvas, until a command changes it. */
  #shown: Frame | undefined;
  readonly #awaitingFinish: (number | undefined)[] = [];
  readonly #page: Page;
  readonly #surface: Surface;
  readonly #animator: Animator;
  readonly #sizing: Sizing;
  readonly #clock = new Clock();
  readonly #governor = new Governor();
  readonly #meter = new Meter();
  readonly #report: (report: Report) => void;

  constructor(canvas: AnyCanvas, setup: Setup, report: (report: Report) => void) {
    this.#paused = setup.scene.options.paused;
    this.#page = { ...setup.page };
    this.#report = report;
    this.#animator = new Animator(setup.scene, (options) => this.#countOf(options));
    this.#sizing = new Sizing(this.#page);
    this.#surface = new Surface(
      canvas,
      setup.restoreSize,
      (message) => report({ type: 'error', message }),
      () => this.#schedule(),
    );
    this.#seek(0);
    if (this.#mode !== 'hidden') this.#open();
    this.#schedule();
  }

  handle(command: Command): void {
    if (this.#destroyed) return;
    const { id } = command as { id?: number };
    const answer = (value?: unknown): void => this.#report({ type: 'answer', id, value });
    switch (command.type) {
      case 'scene':
        this.#changeScene(command.scene, command.change);
        break;
      case 'feature':
        this.#animator.deliver(command.name, command.message, answer);
        break;
      case 'finished':
        this.#awaitingFinish.push(id);
        break;
      case 'pause':
        this.#paused = command.paused;
        this.#aimCount(AUTO_FADE_SECONDS);
        break;
      case 'page':
        this.#changePage(command.change);
        break;
      case 'seek':
        this.#seek(command.seconds);
        this.#draw('finish');
        break;
      case 'print':
        if (this.#page.width) this.#drawInFull();
        break;
      case 'snapshot':
        this.#drawInFull();
        this.#surface.toBlob().then(answer, () => answer());
        break;
      case 'destroy':
        this.#destroyed = true;
        cancelAnimationFrame(this.#request);
        clearTimeout(this.#releaseTimer);
        return this.#surface.destroy();
    }
    this.#schedule(true);
  }

  get #options(): ResolvedOptions {
    return this.#animator.options;
  }

  get #mode(): Mode {
    const { visible, width, height } = this.#page;
    if (this.#surface.fault) return this.#surface.fault;
    if (!visible || !width || !height) return 'hidden';
    if (this.#reducedMotion && !this.#animator.transitioning) return 'reduced';
    return this.#paused ? 'paused' : 'live';
  }

  get #reducedMotion(): boolean {
    return holdsStill(this.#options, this.#page.prefersReducedMotion);
  }

  /** A still picture is drawn once, so nothing is shed from it. */
  get #still(): boolean {
    return this.#paused || this.#reducedMotion || this.#capturing;
  }

  get #view(): View {
    const { renderer, maxSide } = this.#surface;
    // A software renderer pays for each pixel several times over, so it starts with the fewest.
    const pixelShare = isSoftware(renderer) ? 0 : this.#governor.pixelShare;
    const sheds = this.#options.count === 'auto' && !this.#still;
    return this.#sizing.view(this.#options, sheds ? pixelShare : 1, maxSide);
  }

  get #frame(): Frame {
    this.#animator.reducedMotion = this.#reducedMotion;
    return this.#animator.frame(this.#view);
  }

  #holdMs(frame = this.#frame): number {
    return this.#sizing.gliding && frame.count.end ? 0 : this.#animator.holdMs(frame);
  }

  #countOf(options: ResolvedOptions): number {
    const area = this.#page.width * this.#page.height;
    const { renderer } = this.#surface;
    return affordableCount(options, area, renderer, this.#still, this.#governor.starShare);
  }

  #aimCount(seconds: number): void {
    this.#animator.aimCount(this.#mode === 'live' ? seconds : 0);
  }

  #seek(seconds: number): void {
    const { scrollY, scrollScreens } = this.#page;
    this.#sizing.glide(Infinity);
    this.#aimCount(0);
    this.#animator.scrollTarget = this.#reducedMotion ? 0 : scrollScreens;
    this.#animator.seek(this.#view, seconds, this.#reducedMotion ? 0 : scrollY);
    this.#clock.stop();
  }

  #changeScene(scene: Scene, change: Change): void {
    const wasPreserved = this.#options.preserveDrawingBuffer;
    this.#animator.reducedMotion = holdsStill(scene.options, this.#page.prefersReducedMotion);
    this.#animator.setScene(scene, change);
    this.#aimCount(change.seconds);
    if (this.#mode !== 'live') this.#animator.finishEases();
    this.#governor.interrupt();
    if (scene.options.preserveDrawingBuffer && !wasPreserved && this.#surface.clearsItself) {
      const message = 'preserveDrawingBuffer must be set when the field is made.';
      this.#report({ type: 'error', message });
    }
  }

  #changePage(change: Partial<Page>): void {
    const page = this.#page;
    const before = { ...page };
    Object.assign(page, change);

    // Scrolling counts while off screen too, so that the sky depends on the position alone.
    if (!this.#paused && !this.#reducedMotion && !this.#surface.fault) {
      if (change.pointer) this.#animator.pointerTarget = page.pointer;
      if (page.scrollY !== before.scrollY)
        this.#animator.addScroll(this.#view, page.scrollY - before.scrollY);
    }
    if (page.prefersReducedMotion !== before.prefersReducedMotion) {
      this.#aimCount(AUTO_FADE_SECONDS);
      if (this.#reducedMotion && !this.#animator.transitioning) this.#animator.finishEases();
    }
    if (sizeOf(page) !== sizeOf(before)) {
      const moving = this.#mode === 'live' && this.#animator.holdMs(this.#frame) < Infinity;
      this.#sizing.resized(page.width !== before.width, moving);
      this.#aimCount(moving ? AUTO_FADE_SECONDS : 0);
      this.#governor.interrupt();
      // Observers run after this frame's tick, so without a draw the old picture would show stretched.
      if (this.#mode !== 'hidden' && this.#surface.stars) this.#draw('now');
    }
  }

  readonly #tick = (now: number): void => {
    this.#request = 0;
    if (this.#surface.poll()) {
      // This comes before the next frame, which would be pending again until it is shown.
      this.#drawn ||= this.#refined;
      this.#nextFrame(now);
    }
    this.#schedule();
  };

  #nextFrame(now: number): void {
    const live = this.#mode === 'live';
    const shown = this.#surface.picture !== 'pending' && this.#shown;
    const limitMs = this.#options.fpsLimit && 1000 / this.#options.fpsLimit;
    const holdMs = shown ? this.#holdMs(shown) : 0;
    const step = live && this.#clock.tick(now, limitMs, holdMs);
    if (step && step.elapsedMs) this.#animate(step, Math.max(limitMs, holdMs));
    else if (shown && this.#surface.picture === 'draft') this.#draw('whenFinished');
    else if ((step || !live) && !this.#upToDate) this.#draw('soon');
  }

  #animate({ elapsedMs, motionMs, easeMs }: Step, periodMs: number): void {
    const governor = this.#governor;
    const { picture } = this.#surface;
    const seconds = this.#reducedMotion ? 0 : motionMs / 1000;
    this.#sizing.glide(seconds);
    // An ease waits for its shader, and the stars fly on meanwhile.
    this.#animator.advance(this.#view, seconds, picture === 'pending' ? 0 : easeMs / 1000);
    // Ticks that prepare or refine say nothing of what a frame costs.
    if (!this.#refined) governor.interrupt();
    else if (this.#options.count === 'auto' && this.#animator.settled) {
      governor.observe(elapsedMs, periodMs);
      this.#aimCount(AUTO_FADE_SECONDS);
    }
    this.#shown = undefined;
    if (!governor.probing) this.#draw('soon', elapsedMs);
  }

  #open(): void {
    const moves = !this.#paused && !this.#reducedMotion && this.#holdMs() < Infinity;
    // The automatic count depends on the renderer.
    if (this.#surface.open(this.#options.preserveDrawingBuffer, moves)) this.#aimCount(0);
  }

  /** For a snapshot or for printing. The frames that follow shed as much as before. */
  #drawInFull(): void {
    this.#capturing = true;
    this.#aimCount(0);
    this.#draw('finish');
    this.#capturing = false;
    this.#aimCount(0);
  }

  #draw(urgency: Urgency, elapsedMs = 0): void {
    if (!this.#surface.holdsMemory) this.#open();
    this.#releaseTimer = void clearTimeout(this.#releaseTimer);
    this.#surface.draw((this.#shown = this.#frame), urgency);
    this.#meter.record(this.#surface.stars, elapsedMs);
  }

  /** Under a host's camera, which may never stop turning, a draft may be all that there will be. */
  get #refined(): boolean {
    const { picture } = this.#surface;
    return picture === 'finished' || (picture === 'draft' && !!this.#frame.eye);
  }

  get #upToDate(): boolean {
    return !!this.#shown && this.#surface.picture === 'finished';
  }

  /** Ends every command and tick, by deciding whether another tick is needed. */
  #schedule(afterCommand = false): void {
    const [animator, page] = [this.#animator, this.#page];
    if (this.#mode !== 'live') animator.interrupt(this.#paused);
    if (!this.#paused && !this.#reducedMotion) animator.scrollTarget = page.scrollScreens;
    const mode = this.#mode;
    const frame = (!afterCommand && mode === 'live' && this.#shown) || this.#frame;
    if (afterCommand && this.#shown && !sameFrame(frame, this.#shown)) this.#shown = undefined;

    const moving = (mode === 'live' || mode === 'paused') && this.#holdMs(frame) < Infinity;
    const running = moving && mode === 'live';
    // A tool may capture a preserved canvas while it is out of view.
    const seen =
      page.width > 0 && (page.visible ? page.height > 0 : this.#options.preserveDrawingBuffer);
    if (running || (!this.#upToDate && seen && mode !== 'lost')) {
      this.#request ||= requestAnimationFrame(this.#tick);
    } else {
      cancelAnimationFrame(this.#request);
      this.#request = 0;
    }
    if (!running) {
      this.#clock.stop();
      this.#meter.stop(this.#surface.stars);
      this.#governor.interrupt();
    }
    if (page.inViewport) this.#releaseTimer = void clearTimeout(this.#releaseTimer);
    else if (this.#surface.holdsMemory)
      this.#releaseTimer ??= setTimeout(this.#release, RELEASE_AFTER_MS);
    // Last, because a listener may call back in.
    this.#announce(this.#surface.fault ?? (moving ? 'running' : 'idle'), mode, frame);
  }

  readonly #release = (): void => {
    this.#releaseTimer = undefined;
    this.#surface.release(this.#options.preserveDrawingBuffer);
    this.#schedule();
  };

  #announce(activity: Activity, mode: Mode, frame: Frame): void {
    const settled = mode !== 'live' || this.#animator.settled;
    const finished = settled ? this.#awaitingFinish.splice(0) : [];
    const drawn = (this.#drawn ||= this.#refined);
    const stats = this.#meter.take(this.#surface.renderer);
    for (const news of this.#animator.takeNews(frame, drawn && !this.#surface.fault))
      this.#report(news);
    if (this.#announced !== (this.#announced = activity + drawn)) {
      this.#report({ type: 'activity', activity, drawn });
    }
    if (stats) this.#report({ type: 'stats', stats });
    for (const id of finished) this.#report({ type: 'answer', id });
  }
}

export const startEngine: StartEngine<AnyCanvas> = (canvas, setup, report) => {
  const engine = new Engine(canvas, setup, report);
  return (command) => engine.handle(command);
};
