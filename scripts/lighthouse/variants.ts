import { resolve } from 'node:path';
import '../../src/entries/parts/register-options.js';
import { optionTable } from '../../src/options/table.js';
import type { Options, PresetName } from '../../src/options/table.js';
import { snippets } from '../../src/site/playground/snippets.js';

/** One version of the page. They differ only in their script. */
export interface Variant {
  name: string;
  /** The source of the page's module. The page with no sky has none. */
  script?: string;
  /** Whether the sky must be drawn by a worker. */
  inWorker?: boolean;
  /** Whether it runs when `--only` is not given. */
  usual: boolean;
}

const USUAL_ON_THREAD = ['cruise', 'deep'];

/** The planetarium has no stars until it is given some, and a run checks that stars were drawn. */
const designOf = (preset: PresetName): Options =>
  preset === 'planetarium' ? { preset, count: 9000 } : { preset };

const rival = (name: string): Variant => ({
  name,
  // A bare import would be dropped, as this package declares which files have side effects.
  script: `import { start } from ${JSON.stringify(resolve(import.meta.dirname, `pages/${name}.ts`))};\nstart();`,
  usual: true,
});

// The scripts are the playground's own snippets, so what is measured is what people paste.
export const variants: Variant[] = [
  { name: 'none', usual: true },
  ...optionTable.preset.choices.map((preset) => ({
    name: preset,
    script: snippets.Module(designOf(preset), { worker: false }),
    usual: USUAL_ON_THREAD.includes(preset),
  })),
  ...optionTable.preset.choices.map((preset) => ({
    name: `worker-${preset}`,
    script: snippets.Module(designOf(preset), { worker: true }),
    inWorker: true,
    usual: true,
  })),
  rival('tsparticles'),
  rival('three'),
];
