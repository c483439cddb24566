import { offered } from '../../contract/feature.js';
import type { Controller, ControllerHost, Feature } from '../../contract/feature.js';
import { presets } from '../../contract/options.js';
import type { ResolvedOptions } from '../../contract/options.js';
import { readBurst } from './burst.js';
import type { BurstSettings } from './burst.js';
import { createLibrary } from './library.js';
import { hasSprites } from './list.js';
import type { Message } from './messages.js';
import { spritesOptions } from './options.js';

interface Methods {
  /** Throws pieces into the air, and resolves when they are gone. Bad settings throw; it never rejects. */
  burst(settings?: BurstSettings): Promise<void>;
}

declare module '../../engine/controller.js' {
  interface FeatureMethods extends Methods {}
}

/** The largest sprite of a field, and of a burst, in times `size`. The shaders keep to these. */
const FIELD_SCALE = 8;
const BURST_SCALE = 2;

function controller(host: ControllerHost<Message>): Controller {
  const { page, signal } = host;
  const use = createLibrary(host);
  let ready: (() => Promise<void>) | undefined;
  let flying = 0;
  let started = false;
  let plainCanvas: Animation | undefined;

  function rewrite(options: ResolvedOptions): ResolvedOptions {
    // A layout is compared by identity, so its list is text.
    const sprites = hasSprites(options.sprites) ? String(options.sprites) : '';
    if (!sprites) return { ...options, sprites };
    // The core loops only a sky that travels or twinkles, so one that only turns twinkles unseen.
    const twinkle = options.twinkle || (options.loop && (options.spin || options.tumble) && 1e-6);
    options = { ...options, sprites, twinkle };
    if (presets[options.preset].sprites) return options;
    // A preset for stars would give a great many specks. Explicit options still win.
    const { size, density } = host.optionsWith({ preset: 'petals' });
    return { ...options, size, density };
  }

  const pixelsOf = (size: number): number =>
    size *
    (page
      ? Math.min(host.size().devicePixelRatio, host.options().pixelRatio)
      : host.size().devicePixelRatio);

  const fieldPixels = ({ size, depth }: ResolvedOptions): number =>
    pixelsOf(size) * Math.min(depth, FIELD_SCALE);

  function update(): void {
    const options = host.options();
    const rewritten = rewrite(options);
    started = true;
    // Node has no canvas, and draws nothing.
    const drawn = rewritten.sprites && globalThis.OffscreenCanvas && !signal.aborted;
    // Between bursts the atlas is no larger than it must be, so the picture depends on the options alone.
    ready = drawn ? use(options.sprites, fieldPixels(rewritten), !flying).ready : undefined;
  }

  /** No z-index reaches over a modal dialog, but a popover that opens after it does. */
  function setTopLayer(on: boolean): void {
    const canvas = page?.canvas;
    if (!canvas?.showPopover || !page?.target.matches('html,body')) return;
    canvas.popover = null;
    plainCanvas?.cancel();
    if (!on || !canvas.isConnected) return;
    canvas.popover = 'manual';
    canvas.showPopover();
    // This undoes the browser's own styles for a popover, and leaves the canvas's alone.
    const plain = { backgroundColor: '#0000', borderWidth: 0, padding: 0, margin: 0 };
    plainCanvas = canvas.animate([plain, plain], { fill: 'forwards' });
  }

  /** A story has every keyframe's options rewritten, which is when their lists can be loaded ahead. */
  function rewriteAndLoad(options: ResolvedOptions): ResolvedOptions {
    const drawn = rewrite(options);
    const ahead = started && drawn.sprites && options !== host.options();
    if (ahead && globalThis.OffscreenCanvas && !signal.aborted)
      use(options.sprites, fieldPixels(drawn));
    return drawn;
  }

  function burst(settings: BurstSettings = {}): Promise<void> {
    const [message, list] = readBurst(settings, host, rewrite(host.options()).size);
    // This keeps the field's own list from being the one that is forgotten.
    update();
    if (globalThis.OffscreenCanvas && !signal.aborted)
      use(list, pixelsOf(message.size) * BURST_SCALE);
    flying++;
    setTopLayer(host.options().layer === 'front');
    return host.ask(message).then(() => void (--flying || (setTopLayer(false), update())));
  }

  function onPress(event: PointerEvent): void {
    // A finger presses when it lifts, because one that goes on to scroll is cancelled before that.
    const presses = (event.pointerType === 'touch') === (event.type === 'pointerup');
    const press = offered('pressAction')[0]?.(host.options());
    if (press !== 'burst' || !presses || event.button) return;
    void burst({ at: event, count: 40, spread: 360, speed: 0.3, duration: 1800 });
  }
  for (const type of ['pointerdown', 'pointerup'] as const) {
    page?.target.addEventListener(type, onPress, { capture: true, signal });
  }

  return {
    methods: { burst } satisfies Methods,
    rewrite: rewriteAndLoad,
    update,
    ready: async () => ready?.(),
  };
}

export const spritesOnPage: Feature = { ...spritesOptions, controller };
