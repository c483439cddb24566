import type { ColorTest } from '../options/colors.js';
import { entryOf, featureMethodNames, refuseMissing } from '../options/imports.js';
import { featureList, onFeatures } from '../options/registry.js';
import { applyPatch, mergePatches, resolveOptions } from '../options/resolve.js';
import type { Options, ResolvedOptions } from '../options/table.js';
import { buildScene } from '../sky/scene.js';
import type { Scene } from '../sky/scene.js';
import type {
  Controller,
  ControllerHost,
  ControlPart,
  Keyframed,
  Surroundings,
} from './controller.js';
import type { Change, Command, FeatureNews, Page, Send } from './protocol.js';

const AT_ONCE: Change = { seconds: 0 };

const sameOptions = (a?: ResolvedOptions, b?: ResolvedOptions): boolean =>
  JSON.stringify(a) === JSON.stringify(b);

// Shared, because a kept worker may still answer a field that has been destroyed.
let lastQuestion = 0;

/**
 * The caller's side of a sky: its options, its features' controllers, and its questions to the
 * engine. Fields, renderers and exports all take their features through this.
 */
export class Controls {
  /** The options that the caller has set. */
  explicit: Options;
  /** The options in force, with colours as the caller wrote them. Under keyframes, they are the nearest one's. */
  options: ResolvedOptions;
  /** Every keyframe's options, or else those in force. */
  optionsInUse: readonly ResolvedOptions[];
  readonly controllers = new Map<string, Controller>();
  /** The caller's own options, whatever the keyframes say. The engine lays the keyframes over them. */
  #own: ResolvedOptions;
  #keyframed: Keyframed | undefined;
  #send: Send | undefined;
  #sent: ResolvedOptions | undefined;
  #onUpdate: (() => void) | undefined;
  readonly #page: Partial<Page> = {};
  readonly #isColor: ColorTest | undefined;
  readonly #questions = new Map<number | undefined, (answer?: unknown) => void>();

  /** Bad options throw. */
  constructor(options: Options, isColor?: ColorTest) {
    this.#isColor = isColor;
    this.explicit = applyPatch({}, options, isColor);
    this.#own = resolveOptions(this.explicit);
    this.options = this.#own;
    this.optionsInUse = [this.#own];
  }

  /** The options in force, after every controller's `rewrite`. */
  get drawnOptions(): ResolvedOptions {
    return this.#keyframed || !this.#sent ? this.#rewritten(this.options) : this.#sent;
  }

  /**
   * Starts the features' controllers and the engine, and gives `handle` the features' methods.
   * `onUpdate` is called each time that the controllers have been updated.
   */
  connect(
    around: Surroundings,
    handle: object,
    start: (scene: Scene) => Send,
    onUpdate?: () => void,
  ): void {
    this.#onUpdate = onUpdate;
    this.#attach(around, handle);
    this.#sent = this.#rewritten(this.#own);
    this.#send = start(buildScene(this.#sent));
    const unsubscribe = onFeatures(() => {
      // A new controller may read its own options at once.
      this.#resolve();
      this.#attach(around, handle);
      this.setOptions({}, AT_ONCE);
    });
    around.signal.addEventListener('abort', () => {
      unsubscribe();
      this.#send = undefined;
      for (const answer of this.#questions.values()) answer();
    });
    this.notify();
  }

  /** A bad patch throws and changes nothing. With no `change`, the sky is known to be as before. */
  setOptions(patch: Options, change?: Change): void {
    const explicit = applyPatch(this.explicit, patch, this.#isColor);
    if (!this.#send) return;
    this.explicit = explicit;
    this.#resolve();
    if (change) this.#sendScene(this.#rewritten(this.#own), change);
    this.notify();
  }

  /** Tells the controllers of the options, and of any change in the page. */
  notify(change?: Partial<Page>): void {
    Object.assign(this.#page, change);
    for (const controller of this.controllers.values()) {
      if (this.#send) controller.update?.(this.options, this.#page);
    }
    if (this.#send) this.#onUpdate?.();
  }

  /** Resolves when the features have loaded all that they need, and rejects if one cannot. */
  async ready(): Promise<void> {
    await Promise.all([...this.controllers.values()].map((controller) => controller.ready?.()));
  }

  send(command: Command): void {
    this.#send?.(command);
  }

  /** Gives the engine's answer, or undefined if there is no engine. */
  ask(command: Command & { id?: number }): Promise<unknown> {
    if (!this.#send) return Promise.resolve();
    lastQuestion++;
    const id = lastQuestion;
    return new Promise((resolve) => {
      this.#questions.set(id, resolve);
      this.send({ ...command, id } as Command);
    });
  }

  answer(id: number | undefined, value?: unknown): void {
    this.#questions.get(id)?.(value);
    this.#questions.delete(id);
  }

  /** Hands a controller the news of its state. */
  passOn({ name, news }: FeatureNews): void {
    this.controllers.get(name)?.receive?.(news as never);
  }

  readonly finished = async (): Promise<void> => {
    await this.ask({ type: 'finished' });
  };

  #findKeyframes(): Keyframed | undefined {
    return [...this.controllers.values()].map((each) => each.keyframes?.()).find(Boolean);
  }

  #resolve(): void {
    const wasPaused = this.options.paused;
    const keyframed = this.#findKeyframes();
    this.#keyframed = keyframed;
    this.#own = resolveOptions(this.explicit);
    this.options = keyframed
      ? resolveOptions(mergePatches(this.explicit, keyframed.nearest))
      : this.#own;
    this.optionsInUse = keyframed?.all ?? [this.#own];
    const { paused } = this.options;
    if (paused !== wasPaused) this.send({ type: 'pause', paused });
  }

  #rewritten(options: ResolvedOptions): ResolvedOptions {
    let rewritten = options;
    for (const controller of this.controllers.values()) {
      rewritten = controller.rewrite?.(rewritten) ?? rewritten;
    }
    return rewritten;
  }

  #sendScene(options: ResolvedOptions, change: Change): void {
    this.#sent = options;
    this.send({ type: 'scene', scene: buildScene(options), change });
  }

  #refresh(): void {
    if (!this.#send) return;
    if (this.#findKeyframes() !== this.#keyframed) this.#resolve();
    const rewritten = this.#rewritten(this.#own);
    if (!sameOptions(rewritten, this.#sent)) this.#sendScene(rewritten, AT_ONCE);
    this.notify();
  }

  #hostFor(name: string, around: Surroundings): ControllerHost {
    return {
      ...around,
      options: () => this.options,
      drawnOptions: () => this.drawnOptions,
      optionsInUse: () => this.optionsInUse,
      optionsWith: (patch, earlier = {}) =>
        resolveOptions(applyPatch(mergePatches(this.explicit, earlier), patch, this.#isColor)),
      sceneOf: (options) => buildScene(this.#rewritten(options)),
      setOptions: (patch, change) => this.setOptions(patch, change),
      refresh: () => this.#refresh(),
      send: (message) => this.send({ type: 'feature', name, message }),
      ask: (message) => this.ask({ type: 'feature', name, message }),
      finished: this.finished,
    };
  }

  #attach(around: Surroundings, handle: object): void {
    const known = new Map(this.controllers);
    // The map is filled anew, so that a late feature takes its place in the features' order.
    this.controllers.clear();
    for (const { name, controller: make } of featureList<ControlPart>()) {
      if (!make) continue;
      const controller = known.get(name) ?? make(this.#hostFor(name, around));
      this.controllers.set(name, controller);
      if (!known.has(name)) Object.assign(handle, controller.methods);
    }
    for (const name of featureMethodNames) {
      const refuse = (): void => refuseMissing(`${name}()`, entryOf('methods', name));
      (handle as Record<string, unknown>)[name] ??= refuse;
    }
  }
}
