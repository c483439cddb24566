/** A page's one state. Input changes it, and everything shown follows from it. */
export class Store<State extends object> {
  #state: State;
  readonly #watchers: (() => void)[] = [];

  constructor(initial: State) {
    this.#state = initial;
  }

  get state(): Readonly<State> {
    return this.#state;
  }

  update(change: Partial<State> | ((state: State) => Partial<State>)): void {
    const patch = typeof change === 'function' ? change(this.#state) : change;
    this.#state = { ...this.#state, ...patch };
    for (const watcher of this.#watchers) watcher();
  }

  /** Calls `show` now, and again whenever one of the named parts has been replaced. */
  watch(parts: (keyof State)[], show: (state: State) => void): void {
    let shown: State | undefined;
    const watcher = (): void => {
      if (parts.every((part) => shown && shown[part] === this.#state[part])) return;
      shown = this.#state;
      show(shown);
    };
    this.#watchers.push(watcher);
    watcher();
  }
}
