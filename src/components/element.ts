import type { Starfield } from '../embed/handle.js';
import { setSheet } from '../embed/styles.js';
import { isPageColor } from '../options/colors.js';
import { featureOptionNames, MissingImport } from '../options/imports.js';
import { onFeatures } from '../options/registry.js';
import { applyPatch, resolveOptions } from '../options/resolve.js';
import { optionNames, specOf as optionSpec } from '../options/table.js';
import type { OptionName, Options, OptionSpec } from '../options/table.js';
import { kebabCase, readOption, readValue, writeValue } from '../options/text.js';
import { createComponentField } from './create.js';
import { replacing } from './patch.js';
import { addPauseButton, BUTTON_STYLES, showPauseButton } from './pause-button.js';

// The host has all that the canvas needs of it, so mounting adds no attribute to upset hydration.
const STYLES = `
:host { display: block; position: relative }
:host(:not([page])) { isolation: isolate }
:host([hidden]) { display: none }
:host(:empty:not([page]))::before { content: ''; display: block; height: 300px; max-height: 100% }
${BUTTON_STYLES}`;

/** What the element has besides the options. */
interface Switches {
  controls: boolean;
  page: boolean;
  worker: boolean;
  duration: number;
  pauseLabel: string;
}

const SWITCHES: Record<string, OptionSpec | undefined> = {
  controls: { kind: 'boolean', default: false },
  page: { kind: 'boolean', default: false },
  worker: { kind: 'boolean', default: false },
  duration: { kind: 'number', default: 0, min: 0, max: 600_000, unit: 'ms' },
};
/** An element's attributes are fixed when it is defined, so these include every feature's. */
const OPTIONS = [...new Set([...optionNames, ...featureOptionNames])];
const NAMES = [...OPTIONS, ...Object.keys(SWITCHES), 'pauseLabel'];
const specOf = (name: string): OptionSpec | undefined => SWITCHES[name] ?? optionSpec(name);

/** HTML has no capitals in attributes, so one that is written `fpsLimit` arrives as `fpslimit`. */
const attributesOf = (name: string): string[] => [kebabCase(name), name.toLowerCase()];

/** Vue clears a property by giving it the empty value of its type: false, '' or 0. */
function meansUnset(spec: OptionSpec | undefined, value: unknown): boolean {
  if (value === 0) return spec?.kind === 'number' && spec.min > 0;
  return value == null || value === (spec?.kind === 'boolean' ? false : '');
}

// A server has no HTMLElement, and importing this there must be safe.
const Base = (globalThis.HTMLElement ?? Object) as unknown as new () => HTMLElement &
  Omit<Options, keyof HTMLElement> &
  Switches;

/** `<star-field>`: the options are its attributes and properties, and its children stand in front. */
export class StarFieldElement extends Base {
  static observedAttributes = [...new Set(NAMES.flatMap(attributesOf))];

  // React and Vue set a property wherever they find one. Each is written through to its attribute.
  static {
    for (const name of NAMES) {
      Object.defineProperty(this.prototype, name, {
        configurable: true,
        get(this: StarFieldElement) {
          // An option such as `scroll` can be set, but it still reads as the DOM's own method.
          return Reflect.get(Base.prototype, name, this) ?? this.#read(name);
        },
        set(this: StarFieldElement, value: Options[OptionName] | null) {
          this.#write(name, value);
        },
      });
    }
  }

  #field: Starfield | null = null;
  #explicit: Options = {};
  /** The options that cannot be used yet, for want of an import or of another attribute, and why. */
  readonly #waiting = new Map<string, Error>();
  #unsubscribe: (() => void) | undefined;
  #switches: Record<string, unknown> = {};
  readonly #root = this.attachShadow({ mode: 'open' });
  readonly #button: HTMLButtonElement;

  constructor() {
    super();
    setSheet(this.#root, STYLES);
    this.#root.append(document.createElement('slot'));
    this.#button = addPauseButton(this.#root, () => {
      const paused = !this.paused;
      this.paused = paused;
      // The attribute may say so already, if the handle was used since.
      this.#field?.setOptions({ paused });
    });
    this.#showButton();
  }

  /** The handle, while the element is in a document. */
  get field(): Starfield | null {
    return this.#field;
  }

  connectedCallback(): void {
    // A property that was set before the element was defined hides the accessor.
    for (const name of NAMES.filter((name) => Object.hasOwn(this, name))) {
      const value: unknown = Reflect.get(this, name);
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, value);
    }
    if (this.#field || !this.isConnected) return;
    this.#field = createComponentField(this, this.#explicit, this);
    this.#unsubscribe = onFeatures(() => queueMicrotask(() => this.#retry()));
    this.#retry();
    this.#field.on('statechange', () => this.#showButton());
    this.#field.on('error', (error) => this.#dispatchError(error));
    this.#showButton();
  }

  disconnectedCallback(): void {
    // A move is a removal and an insertion in one task. Waiting lets the sky carry on through it.
    queueMicrotask(() => {
      if (!this.isConnected) this.#stop();
    });
  }

  /** A sheet and a field each belong to one document. */
  adoptedCallback(): void {
    this.#stop();
    if (this.ownerDocument.defaultView) setSheet(this.#root, STYLES);
  }

  attributeChangedCallback(attribute: string, before: string | null, text: string | null): void {
    const name = NAMES.find((known) => attributesOf(known).includes(attribute));
    if (name && text !== before) this.#take(name);
  }

  #write(name: string, value: Options[OptionName] | null): void {
    if (meansUnset(specOf(name), value)) {
      for (const attribute of attributesOf(name)) this.removeAttribute(attribute);
    } else {
      this.setAttribute(kebabCase(name), value === true ? '' : writeValue(value ?? ''));
    }
  }

  /** The value that the attribute stands for. It throws if that is not allowed. */
  #parse(name: string): unknown {
    const texts = attributesOf(name).map((attribute) => this.getAttribute(attribute));
    const text = texts.find((written) => written !== null);
    if (text === undefined) return undefined;
    if (OPTIONS.includes(name)) return readOption(name, text)[name as OptionName];
    const spec = SWITCHES[name];
    return spec ? readValue(name, spec, text) : text;
  }

  /** Puts an attribute into effect. There is no caller to throw to, and the last good value stays. */
  #take(name: string): void {
    const waited = this.#waiting.delete(name);
    let wellFormed = false;
    try {
      const value = this.#parse(name);
      wellFormed = true;
      if (OPTIONS.includes(name)) this.#setWithWaiting(name, waited ? 0 : this.duration);
      else this.#setSwitch(name, value);
    } catch (error) {
      if (wellFormed || error instanceof MissingImport) {
        this.#waiting.set(name, error as Error);
        if (!waited) this.#complainIfStillWaiting(name);
      } else {
        this.#complain(error as Error);
      }
    }
    this.#showButton();
  }

  /** Attributes come one at a time, but some fit only together, such as a shader and its uniforms. */
  #setWithWaiting(name: string, duration: number): void {
    try {
      this.#setOptions([...this.#waiting.keys(), name], duration);
      this.#waiting.clear();
    } catch {
      this.#setOptions([name], duration);
    }
  }

  #setOptions(names: string[], duration: number): void {
    const values = Object.fromEntries(names.map((name) => [name, this.#parse(name)]));
    // All are checked together, as they will be whenever a field is made from them.
    applyPatch({}, { ...this.#explicit, ...values }, isPageColor);
    this.#field?.setOptions(replacing(this.#explicit, values), { duration });
    Object.assign(this.#explicit, values);
  }

  #setSwitch(name: string, value: unknown): void {
    const { page, worker } = this;
    this.#switches[name] = value;
    if (!this.#field || (page === this.page && worker === this.worker)) return;
    this.#stop();
    this.connectedCallback();
  }

  /** What it waits for may be the page's next line, so it is missed only once the page has loaded. */
  #complainIfStillWaiting(name: string): void {
    const check = (): void => {
      this.#retry();
      const error = this.#waiting.get(name);
      if (error) this.#complain(error);
    };
    if (document.readyState === 'complete') setTimeout(check);
    else addEventListener('load', () => setTimeout(check), { once: true });
  }

  #retry(): void {
    for (const name of [...this.#waiting.keys()]) {
      if (this.#waiting.has(name)) this.#take(name);
    }
  }

  #complain(error: Error): void {
    console.error(`<star-field>: ${error.message}`);
    this.#dispatchError(error);
  }

  #read(name: string): unknown {
    if (!optionSpec(name)) return this.#switches[name] ?? specOf(name)?.default ?? '';
    return (this.#field?.options ?? resolveOptions(this.#explicit))[name as OptionName];
  }

  #stop(): void {
    this.#unsubscribe?.();
    this.#field?.destroy();
    this.#field = null;
  }

  #dispatchError(error: Error): void {
    this.dispatchEvent(new ErrorEvent('error', { error, message: error.message }));
  }

  #showButton(): void {
    showPauseButton(this.#button, this.#field, { page: this.page, label: this.pauseLabel });
    this.#button.hidden ||= !this.controls;
  }
}

export function defineElement(): void {
  if (globalThis.customElements && !customElements.get('star-field')) {
    customElements.define('star-field', StarFieldElement);
  }
}
