import { featureOptionNames, MissingImport, refuseMissing } from '../options/imports.js';
import { onFeatures } from '../options/registry.js';
import { resolveOptions } from '../options/resolve.js';
import { optionNames, specOf as optionSpec } from '../options/table.js';
import type { OptionName, Options, OptionSpec } from '../options/table.js';
import { kebabCase, readValue, writeValue } from '../options/text.js';
import type { Starfield } from '../embed/handle.js';
import { createComponentField } from './create.js';
import { addPauseButton, BUTTON_STYLES, showPauseButton } from './pause-button.js';
import { setSheet } from '../embed/styles.js';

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

/** Vue clears a property by giving it the empty value of its type: false, '' or 0. */
function meansUnset(spec: OptionSpec | undefined, value: unknown): boolean {
  if (value === 0) return spec?.kind === 'number' && spec.min > 0;
  return value == null || value === (spec?.kind === 'boolean' ? false : '');
}

// A server has no HTMLElement, and importing this there must be safe. `scroll` is left out of the
// type, since to TypeScript it can only be the method of every element.
const Base = (globalThis.HTMLElement ?? Object) as unknown as new () => HTMLElement &
  Omit<Options, 'scroll'> &
  Switches;

/** `<star-field>`: the options are its attributes and properties, and its children stand in front. */
export class StarFieldElement extends Base {
  static observedAttributes = NAMES.map(kebabCase);

  // React and Vue set a property wherever they find one. Each is written through to its attribute.
  static {
    for (const name of NAMES) {
      Object.defineProperty(this.prototype, name, {
        configurable: true,
        get(this: StarFieldElement) {
          return this.#read(name);
        },
        set(this: StarFieldElement, value: Options[OptionName] | null) {
          if (meansUnset(specOf(name), value)) this.removeAttribute(kebabCase(name));
          else this.setAttribute(kebabCase(name), value === true ? '' : writeValue(value ?? ''));
        },
      });
    }
  }

  #field: Starfield | null = null;
  #explicit: Options = {};
  /** The attributes that wait for a feature to be imported. */
  readonly #waiting = new Set<string>();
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
    queueMicrotask(() => this.isConnected || this.#stop());
  }

  /** A sheet and a field each belong to one document. */
  adoptedCallback(): void {
    this.#stop();
    if (this.ownerDocument.defaultView) setSheet(this.#root, STYLES);
  }

  attributeChangedCallback(attribute: string, before: string | null, text: string | null): void {
    if (text !== before) this.#take(attribute, text);
  }

  #take(attribute: string, text: string | null): void {
    const name = NAMES.find((known) => kebabCase(known) === attribute) as string;
    const [spec, was] = [specOf(name), this.#read(name)];
    const waited = this.#waiting.delete(attribute);
    try {
      if (!spec && text !== null) refuseMissing(name);
      const value = text === null ? undefined : spec ? readValue(name, spec, text) : text;
      if (OPTIONS.includes(name)) {
        this.#field?.setOptions({ [name]: value }, { duration: waited ? 0 : this.duration });
        Object.assign(this.#explicit, { [name]: value });
      } else this.#switches[name] = value;
      if ((name === 'page' || name === 'worker') && this.#field && was !== this[name]) {
        this.#stop();
        this.connectedCallback();
      }
    } catch (error) {
      // There is no caller to throw to, and the last good value stays.
      if (error instanceof MissingImport) this.#awaitImport(attribute, error, waited);
      else this.#complain(error as Error);
    }
    this.#showButton();
  }

  /** The import may be the page's next line, so it is missed only once the page has loaded. */
  #awaitImport(attribute: string, error: Error, waited: boolean): void {
    this.#waiting.add(attribute);
    const check = (): void =>
      void setTimeout(() => {
        this.#retry();
        if (this.#waiting.has(attribute)) this.#complain(error);
      });
    if (waited) return;
    if (document.readyState === 'complete') check();
    else addEventListener('load', check, { once: true });
  }

  #retry(): void {
    for (const attribute of [...this.#waiting]) this.#take(attribute, this.getAttribute(attribute));
  }

  #complain(error: Error): void {
    console.error(`<star-field>: ${error.message}`);
    this.#dispatchError(error);
  }

  #read(name: string): unknown {
    if (!optionSpec(name)) return this.#switches[name] ?? specOf(name)?.default ?? '';
    const value = (this.#field?.options ?? resolveOptions(this.#explicit))[name as OptionName];
    // Until it is used as the option, `scroll` is the method that every element has.
    return name === 'scroll' && !value && !this.hasAttribute(name) ? super.scroll : value;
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
