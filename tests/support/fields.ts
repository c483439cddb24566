import { afterEach, expect } from 'vitest';
import { commands } from 'vitest/browser';
import { createStarfield as createInWorker } from '../../src/entries/worker.js';
import { createStarfield } from '../../src/entries/index.js';
import { probe, uncountedTick } from './probe.js';

export const workers = new Set();
let lastWorker;

// The real worker, with the probe loaded ahead of it.
globalThis.Worker = class extends Worker {
  constructor(url) {
    const imports = ['/tests/support/probe.ts', url].map(
      (path) => `import "${new URL(path, location.href)}";`,
    );
    const naming = `globalThis.pretendedRenderer = ${JSON.stringify(globalThis.pretendedRenderer)};`;
    const script = new Blob([...imports, naming], { type: 'text/javascript' });
    super(URL.createObjectURL(script), { type: 'module' });
    lastWorker = [...workers.add(this)].at(-1);
  }
  terminate() {
    workers.delete(this);
    super.terminate();
  }
};

const askWorker = (name) => () =>
  new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => resolve(data);
    lastWorker.postMessage({ probe: name }, [port2]);
  });

const fields = [];
const tracked = (create) => (target, options) => {
  fields.push(create(target, options));
  return fields.at(-1);
};

export const onPage = { name: 'on the page', create: tracked(createStarfield), ...probe };
export const inWorker = {
  name: 'in a worker',
  create: tracked(createInWorker),
  ...Object.fromEntries(Object.keys(probe).map((name) => [name, askWorker(name)])),
};
/** Both pass the same tests. */
export const entries = [onPage, inWorker];

export const GPU_NAME = 'Pretended Graphics Card';

/** Until the test ends, new contexts take the GPU's profile. They still draw in software, so keep skies small. */
export function pretendGpu() {
  globalThis.pretendedRenderer = GPU_NAME;
}

const asGpu = (entry) => ({
  ...entry,
  renderer: GPU_NAME,
  create(target, options) {
    pretendGpu();
    return entry.create(target, options);
  },
});
export const onGpu = asGpu(onPage);
export const inWorkerOnGpu = asGpu(inWorker);
/** The engine's own tests run as visitors' fields do, on a GPU, and then under the other profile. */
export const engines = [
  onGpu,
  inWorkerOnGpu,
  { ...onPage, name: 'on the page, in software', renderer: 'SwiftShader' },
];

/** Lets the display tick so many times. */
export async function ticks(count) {
  for (let tick = 0; tick < count; tick++) await new Promise(uncountedTick);
}
export const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
export const drawn = (field) => expect.poll(() => field.stats.count).toBeGreaterThan(0);
export const becomes = (field, state) => expect.poll(() => field.state).toBe(state);

const added = [];
export function addHtml(html) {
  const holder = document.createElement('div');
  holder.innerHTML = html;
  added.push(document.body.appendChild(holder));
  return holder.firstElementChild;
}

export const addBox = (width = 200, height = 120) =>
  addHtml(`<div style="width:${width}px;height:${height}px"></div>`);

/** Headless Chromium never hides a tab, so this sends what a hidden one would. */
export function setHidden(hidden) {
  Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
  document.dispatchEvent(new Event('visibilitychange'));
}

export async function setReducedMotion(reduce) {
  await commands.setReducedMotion(reduce);
  await expect.poll(() => matchMedia('(prefers-reduced-motion: reduce)').matches).toBe(reduce);
}

afterEach(async () => {
  for (const field of fields.splice(0)) field.destroy();
  globalThis.pretendedRenderer = undefined;
  for (const holder of added.splice(0)) holder.remove();
  for (const element of [document.body, document.documentElement]) element.removeAttribute('style');
  document.documentElement.removeAttribute('class');
  setHidden(false);
  scrollTo(0, 0);
  await setReducedMotion(false);
});
