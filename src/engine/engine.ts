import type { Frame } from '../sky/frame.js';
import { Clock } from './clock.js';
import type { Step } from './clock.js';
import { FrameSource } from './frame-source.js';
import { Meter } from './meter.js';
import type {
  Activity,
  AnyCanvas,
  Command,
  Page,
  Report,
  Setup,
  StartEngine,
  Status,
} from './protocol.js';
import { Surface } from './surface.js';

/** A count that follows the canvas's area, or a pause, fades over this time. */
const COUNT_FADE_SECONDS = 0.5;
/** A field that has been out of view for this long frees its memory. */
const RELEASE_AFTER_MS = 1000;
/** Many drivers finish a program only at its first draw. Eases count no more of that frame than this. */
const FIRST_DRAW_MS = 1000 / 60;
/** A worker's pictures reach the screen after its word of them, so the first few do not count as a cover. */
const PICTURES_TO_COVER = 15;

/**
 * Why time stands still, or `live` if it passes. A `live` sky draws while anything in it moves. In
 * every other mode but `hidden` and `lost`, a change is drawn once.
 */
type Mode = 'lost' | 'unsupported' | 'hidden' | 'reduced' | 'paused' | 'live';

/** Compares each member by identity, and so each of the other skies by its members. */
function sameFrame(a: Frame, b: Frame): boolean {
  const names = Object.keys({ ...a, ...b }) as (keyof Frame)[];
  const [ours, theirs] = [a.others ?? [], b.others ?? []];
  return (
    names.every((name) => name === 'others' || a[name] === b[name]) &&
    ours.length === theirs.length &&
    ours.every((sky, index) => sameFrame(sky, theirs[index]))
  );
}

const sizeOf = (page: Page): string =>
  [page.width, page.height, page.devicePixelRatio, page.devicePixels].join();

/** The frame loop. It asks for a tick only while there is something new to show. */
class Engine {
  #destroyed = false;
  #tickRequest = 0;
  #releaseTimer: ReturnType<typeof setTimeout> | undefined;
  /** The frame that was last drawn, until a command changes it. */
  #shown: Frame | undefined;
  /** Whether that frame was drawn after the features had loaded what they need. */
  #shownIsLoaded = false;
  /** Whether the last tick had something to draw. A still sky's frames are timed while they follow on. */
  #busy = false;
  #longestEaseMs = Infinity;
  /** Whether the canvas has had a finished picture, and has not lost it since. */
  #drawn = false;
  #announced: Status | undefined;
  readonly #page: Page;
  readonly #source: FrameSource;
  readonly #surface: Surface;
  readonly #clock = new Clock();
  readonly #meter = new Meter();
  readonly #report: (report: Report) => void;

  constructor(canvas: AnyCanvas, setup: Setup, report: (report: Report) => void) {
    this.#page = { ...setup.page };
    this.#report = report;
    this.#source = new FrameSource(setup.scene, this.#page, report);
    this.#surface = new Surface(
      canvas,
      setup.restoreSize,
      (message) => report({ type: 'error', message }),
      () => {
        this.#takeDevice();
        this.#schedule();
      },
    );
    this.#source.seek(0);
    if (this.#mode !== 'hidden') this.#open();
    this.#schedule();
  }

  handle(command: Command): void {
    if (this.#destroyed) return;
    const source = this.#source;
    switch (command.type) {
      case 'scene':
        this.#changeScene(command);
        break;
      case 'pause':
        source.paused = command.paused;
        this.#aimCount(COUNT_FADE_SECONDS);
        break;
      case 'page':
        this.#changePage(command.change);
        break;
      case 'seek':
        this.#open();
        source.seek(command.seconds);
        this.#clock.stop();
        this.#draw('drawFinished', source.frame());
        break;
      case 'print':
        if (this.#page.width) this.#drawInFull();
        break;
      case 'snapshot':
        this.#snapshot(command.id);
        break;
      case 'destroy':
        return this.#destroy();
      default:
        source.playback.handle(command);
    }
    // This ends the features' own eases, and so may change the frame too.
    if (this.#mode !== 'live') source.animator.interrupt(source.paused);
    if (this.#shown && !sameFrame(source.frame(), this.#shown)) this.#shown = undefined;
    this.#schedule();
  }

  get #mode(): Mode {
    const { visible, width, height } = this.#page;
    const { animator, paused } = this.#source;
    const { fault } = this.#surface;
    if (fault) return fault;
    if (!visible || !width || !height) return 'hidden';
    if (animator.reducedMotion && !animator.transitioning) return 'reduced';
    return paused ? 'paused' : 'live';
  }

  #changeScene(command: Extract<Command, { type: 'scene' }>): void {
    const source = this.#source;
    const { options } = command.scene;
    const asksToPreserve = options.preserveDrawingBuffer && !source.options.preserveDrawingBuffer;
    source.updateReducedMotion(options);
    source.playback.handle(command);
    this.#aimCount(command.change.seconds);
    if (this.#mode !== 'live') source.animator.finishEases();
    if (asksToPreserve && this.#surface.clearsItself) {
      const message = 'preserveDrawingBuffer must be set when the field is made.';
      this.#report({ type: 'error', message });
    }
  }

  #changePage(change: Partial<Page>): void {
    const page = this.#page;
    const source = this.#source;
    const { animator } = source;
    const before = { ...page };
    Object.assign(page, change);

    if (page.prefersReducedMotion !== before.prefersReducedMotion) {
      source.updateReducedMotion();
      this.#aimCount(COUNT_FADE_SECONDS);
      if (animator.reducedMotion && !animator.transitioning) animator.finishEases();
    }
    // Scrolling counts while off screen too, so that the sky depends on the position alone.
    if (source.moves && !this.#surface.fault) {
      const scrolled = page.scrollY - before.scrollY;
      if (change.pointer) animator.pointerTarget = page.pointer;
      if (scrolled) animator.addScroll(source.view, scrolled);
    }
    if (before.loading && !page.loading) this.#shown = undefined;
    if (sizeOf(page) !== sizeOf(before)) this.#resize(page.width !== before.width);
  }

  #resize(widthChanged: boolean): void {
    const source = this.#source;
    const moving = this.#mode === 'live' && source.animator.holdMs(source.frame()) < Infinity;
    source.sizing.resized(widthChanged, moving);
    this.#aimCount(moving ? COUNT_FADE_SECONDS : 0);
    // Dozens of fields that nobody sees are not worth starting again.
    if (!this.#page.inViewport) this.#surface.evict();
    // Observers run after this frame's tick, so without a draw the old picture would show stretched.
    this.#redraw();
  }

  /** Replaces any picture with one of the present size, before the next paint. */
  #redraw(): void {
    const { width, height } = this.#page;
    if (!this.#surface.picture || !width || !height) return;
    this.#open();
    this.#draw('drawNow', this.#source.frame());
  }

  #snapshot(id: number | undefined): void {
    this.#drawInFull();
    const answer = (value?: unknown): void => this.#report({ type: 'answer', id, value });
    this.#surface.toBlob().then(answer, () => answer());
  }

  #drawInFull(): void {
    this.#open();
    this.#draw('drawFinished', this.#source.fullFrame());
  }

  #destroy(): void {
    this.#destroyed = true;
    cancelAnimationFrame(this.#tickRequest);
    clearTimeout(this.#releaseTimer);
    this.#surface.destroy();
  }

  #aimCount(seconds: number): void {
    this.#source.animator.aimCount(this.#mode === 'live' ? seconds : 0);
  }

  /** Call it before making a frame to draw, since the frame's size and count depend on the device. */
  #open(): void {
    if (this.#surface.holdsMemory) return;
    const source = this.#source;
    const moves = source.moves && source.holdMs(source.frame()) < Infinity;
    this.#surface.open(source.options.preserveDrawingBuffer, moves);
    this.#takeDevice();
  }

  #takeDevice(): void {
    if (this.#source.device === this.#surface.device) return;
    this.#source.device = this.#surface.device;
    this.#aimCount(0);
  }

  #draw(
    how: 'drawSoon' | 'refine' | 'drawNow' | 'drawFinished',
    frame: Frame,
    elapsedMs = 0,
  ): void {
    this.#cancelRelease();
    this.#shown = frame;
    this.#shownIsLoaded = !this.#page.loading;
    this.#surface[how](frame);
    this.#meter.record(this.#stars, elapsedMs);
  }

  get #stars(): number {
    return this.#surface.picture?.stars ?? 0;
  }

  readonly #tick = (now: number): void => {
    this.#tickRequest = 0;
    this.#clock.watch(now);
    const hadPicture = this.#surface.picture !== undefined;
    if (this.#surface.poll()) {
      // The canvas may have been resized while its first picture was in the back buffer.
      if (!hadPicture && !this.#surface.hasSize(this.#source.view)) this.#redraw();
      // This comes before the next frame, which would be pending again until it is shown.
      this.#noteDrawn();
      this.#nextFrame(now);
    }
    this.#schedule();
  };

  #nextFrame(now: number): void {
    const source = this.#source;
    const { completion } = this.#surface;
    const shown = completion === 'pending' ? undefined : this.#shown;
    const holdMs = shown ? this.#holdMs(shown) : 0;
    this.#busy = this.#mode === 'live' && holdMs < Infinity;
    const { fpsLimit } = source.options;
    const limitMs = fpsLimit ? 1000 / fpsLimit : 0;
    const step = this.#busy ? this.#clock.tick(now, limitMs, holdMs) : undefined;

    if (step?.elapsedMs) return this.#animate(step);
    const isDue = step !== undefined || !this.#busy;
    if (shown && completion === 'draft') {
      this.#open();
      this.#draw('refine', source.frame());
    } else if (!shown && isDue) {
      this.#open();
      this.#draw('drawSoon', source.frame());
    }
  }

  /** The sky's own hold, unless the automatic count needs frames sooner. */
  #holdMs(frame: Frame): number {
    const { shedder } = this.#source;
    const holdMs = this.#source.holdMs(frame);
    return shedder.busy || (shedder.climbing && holdMs === Infinity) ? 0 : holdMs;
  }

  #animate(step: Step): void {
    const source = this.#source;
    const { completion, picture } = this.#surface;
    const pending = completion === 'pending';
    this.#open();
    // A step that compiles and uploads says nothing of what a frame costs.
    if (picture && !pending) {
      source.observe(step, { usesDetail: picture.usesDetail, isDraft: completion === 'draft' });
    }
    // An ease waits for its shader, and the stars fly on meanwhile.
    const easeMs = pending ? 0 : Math.min(step.easeMs, this.#longestEaseMs);
    this.#longestEaseMs = pending ? FIRST_DRAW_MS : Infinity;
    source.shedder.advance(step.elapsedMs / 1000);
    source.advance(step.motionMs / 1000, easeMs / 1000);
    if (source.shedder.probing) this.#shown = undefined;
    else this.#draw('drawSoon', source.frame(), step.elapsedMs);
  }

  /** Ends every command and tick, by deciding whether another tick is needed. */
  #schedule(): void {
    const source = this.#source;
    const { animator, shedder } = source;
    if (this.#mode !== 'live') animator.interrupt(source.paused);
    if (source.moves) animator.scrollTarget = this.#page.scrollScreens;
    const mode = this.#mode;
    const live = mode === 'live';
    if (!source.moves) shedder.suspend();
    else if (!live) shedder.interrupt();

    const frame = (live && this.#shown) || source.frame();
    const moving = (live || mode === 'paused') && source.holdMs(frame) < Infinity;
    const running = live && moving;
    const timing = live && source.sheds && (this.#busy || shedder.busy || shedder.climbing);
    this.#requestTick(running || timing || (mode !== 'lost' && this.#needsPicture));
    if (!running && !timing) this.#clock.stop();
    if (!running) this.#meter.stop(this.#stars);

    if (this.#page.inViewport) this.#cancelRelease();
    else if (this.#surface.holdsMemory) {
      this.#releaseTimer ??= setTimeout(this.#release, RELEASE_AFTER_MS);
    }
    // These come last, because a listener may call back in.
    this.#announce(this.#surface.fault ?? (moving ? 'running' : 'idle'), frame);
    source.playback.answerIfFinished(!live);
  }

  get #needsPicture(): boolean {
    const { width, height, visible } = this.#page;
    if (this.#shown && this.#surface.completion === 'finished') return false;
    // A tool may capture a preserved canvas while it is out of view.
    return width > 0 && (visible ? height > 0 : this.#source.options.preserveDrawingBuffer);
  }

  #requestTick(wanted: boolean): void {
    if (wanted) {
      this.#tickRequest ||= requestAnimationFrame(this.#tick);
    } else {
      cancelAnimationFrame(this.#tickRequest);
      this.#tickRequest = 0;
    }
  }

  #cancelRelease(): void {
    clearTimeout(this.#releaseTimer);
    this.#releaseTimer = undefined;
    this.#surface.retain();
  }

  readonly #release = (): void => {
    const { width, height } = this.#page;
    this.#releaseTimer = undefined;
    this.#surface.release(width > 0 && height > 0, this.#source.options.preserveDrawingBuffer);
    this.#schedule();
  };

  #noteDrawn(): void {
    const { completion, picture } = this.#surface;
    // A draft may last: a host's camera need never stop turning, and a bake that is shed is slow.
    const draftLasts = this.#shown?.eye ?? this.#shown?.detail;
    const isFinal = completion === 'finished' || (completion === 'draft' && draftLasts);
    if (!picture?.hasSky) this.#drawn = false;
    else if (isFinal && this.#shownIsLoaded) this.#drawn = true;
  }

  #announce(activity: Activity, frame: Frame): void {
    this.#noteDrawn();
    const drawn = this.#drawn;
    const stats = this.#meter.take(this.#surface.device.name);
    this.#source.playback.sendNews(frame, drawn && !this.#surface.fault);
    const covers = this.#meter.isRunning && this.#surface.opaquePictures >= PICTURES_TO_COVER;
    const last = this.#announced;
    if (last?.activity !== activity || last.drawn !== drawn || last.covers !== covers) {
      this.#announced = { activity, drawn, covers };
      this.#report({ type: 'activity', ...this.#announced });
    }
    if (stats) this.#report({ type: 'stats', stats });
  }
}

export const startEngine: StartEngine<AnyCanvas> = (canvas, setup, report) => {
  const engine = new Engine(canvas, setup, report);
  return (command) => engine.handle(command);
};
