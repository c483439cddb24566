import type { ColorTest } from '../options/colors.js';
import { featureMethodNames, refuseMissing } from '../options/imports.js';
import { featureList, onFeatures } from '../options/registry.js';
import { applyPatch, resolveOptions } from '../options/resolve.js';
import type { Options, ResolvedOptions } from '../options/table.js';
import { buildScene } from '../sky/scene.js';
import type { Scene } from '../sky/scene.js';
import type { Controller, ControlPart, Surroundings } from './controller.js';
import type { Change, Command, Page, Send } from './protocol.js';

const AT_ONCE: Change = { seconds: 0 };

// Shared, because a kept worker may still answer a field that has been destroyed.
let lastQuestion = 0;

/**
 * The caller's side of a sky: its options, its features' controllers, and its questions to the
 * engine. Fields, renderers and exports all take their features through this.
 */
export class Controls {
  /** With colours as the caller wrote them. */
  options: ResolvedOptions;
  readonly controllers = new Map<string, Controller>();
  #explicit: Options;
  #overrides: Options | undefined;
  #send: Send | undefined;
  #sent: ResolvedOptions | undefined;
  #page: Partial<Page> = {};
  readonly #isColor: ColorTest | undefined;
  readonly #questions = new Map<number | undefined, (answer?: unknown) => void>();

  /** Bad options throw. */
  constructor(options: Options, isColor?: ColorTest) {
    this.#isColor = isColor;
    this.#explicit = applyPatch({}, options, isColor);
    this.options = resolveOptions(this.#explicit);
  }

  /** Starts the features' controllers and the engine, and gives `handle` the features' methods. */
  connect(around: Surroundings, handle: object, start: (scene: Scene) => Send): void {
    this.#attach(around, handle);
    this.#send = start(buildScene((this.#sent = this.#rewritten(this.options))));
    const unsubscribe = onFeatures(() => {
      this.options = resolveOptions(this.#explicit);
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
    const explicit = applyPatch(this.#explicit, patch, this.#isColor);
    if (!this.#send) return;
    const wasPaused = this.options.paused;
    this.#explicit = explicit;
    this.options = resolveOptions({ ...explicit, ...this.#overrides });
    if (this.options.paused !== wasPaused) this.send({ type: 'pause', paused: !wasPaused });
    if (change) this.#sendScene(change);
    this.notify();
  }

  /** Tells the controllers of the options, and of any news of the page. */
  notify(news?: Partial<Page>): void {
    Object.assign(this.#page, news);
    if (!this.#send) return;
    for (const controller of this.controllers.values())
      controller.update?.(this.options, this.#page);
  }

  send(command: Command): void {
    this.#send?.(command);
  }

  /** Gives the engine's answer, or undefined if there is no engine. */
  ask(command: Command & { id?: number }): Promise<unknown> {
    return new Promise((resolve) => {
      if (!this.#send) return resolve(undefined);
      this.#questions.set(++lastQuestion, resolve);
      this.send({ ...command, id: lastQuestion } as Command);
    });
  }

  answer(id: number | undefined, value?: unknown): void {
    this.#questions.get(id)?.(value);
    this.#questions.delete(id);
  }

  readonly finished = async (): Promise<void> => void (await this.ask({ type: 'finished' }));

  #rewritten(options: ResolvedOptions): ResolvedOptions {
    for (const { rewrite } of this.controllers.values()) options = rewrite?.(options) ?? options;
    return options;
  }

  /** With no `change`, it is sent only if it differs from the last. */
  #sendScene(change?: Change): void {
    if (!this.#send) return;
    const last = this.#sent;
    this.#sent = this.#rewritten(this.options);
    if (!change && JSON.stringify(last) === JSON.stringify(this.#sent)) return;
    this.send({ type: 'scene', scene: buildScene(this.#sent), change: change ?? AT_ONCE });
  }

  #attach(around: Surroundings, handle: object): void {
    for (const { name, controller: make } of featureList<ControlPart>()) {
      if (!make || this.controllers.has(name)) continue;
      const controller = make({
        ...around,
        options: () => this.options,
        setOptions: (patch, change) => this.setOptions(patch, change),
        sceneWith: (patch, rewritten) => {
          const options = resolveOptions(applyPatch(this.#explicit, patch, this.#isColor));
          return buildScene(rewritten ? this.#rewritten(options) : options);
        },
        override: (patch) => {
          this.#overrides = patch;
          this.setOptions({}, AT_ONCE);
        },
        refresh: () => this.#sendScene(),
        send: (message) => this.send({ type: 'feature', name, message }),
        ask: (message) => this.ask({ type: 'feature', name, message }),
        finished: this.finished,
      });
      this.controllers.set(name, controller);
      Object.assign(handle, controller.methods);
    }
    for (const name of featureMethodNames) {
      (handle as Record<string, unknown>)[name] ??= () => refuseMissing(`${name}()`);
    }
  }
}
