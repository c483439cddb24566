import { readdirSync, readFileSync } from 'node:fs';
import '../../src/entries/parts/register-options.js';
import { entryOf } from '../../src/options/imports.js';
import { optionNames, optionTable, presets } from '../../src/options/table.js';
import { describeAllowed } from '../../src/options/validate.js';
import { isInMain } from './imports.js';
import { table } from './markdown.js';

const code = (value: unknown): string => `\`${JSON.stringify(value).replaceAll(',', ', ')}\``;

const importOf = (entry: string): string => `\`import 'starfield-gl/${entry}'\``;

/** A sentence that says what to import, given the entries that provide something. */
function importsNeeded(entries: string[]): string {
  if (!entries.length) return 'Works with every import.';
  const imports = entries.map(importOf).join(' and ');
  return entries.every(isInMain)
    ? `With \`starfield-gl/lite\`, add ${imports}.`
    : `Needs ${imports}.`;
}

/** An error's words for what is allowed, less those that a table's heading makes needless. */
const briefly = (allowed: string): string =>
  allowed.replace(/^(a number from|one of) /, '').replace(/^a whole number from/, 'whole,');

/** A table for each entry. The meanings are the specs' own comments, which no bundle holds. */
export function optionsReference(): string {
  const source = readdirSync('src/features', { recursive: true, encoding: 'utf8' })
    .filter((file) => /options\.ts$|^shared.+\.ts$/.test(file))
    .map((file) => `src/features/${file}`)
    .concat('src/options/table.ts')
    .map((file) => readFileSync(file, 'utf8'))
    .join('');
  const rowOf = (name: (typeof optionNames)[number]): string[] => {
    const meaning = new RegExp(`/\\*\\* (.+) \\*/\\s+${name}: \\{`).exec(source)?.[1];
    if (!meaning) throw new Error(`The option ${name} needs a one-line comment above its spec.`);
    const spec = optionTable[name];
    const allowed = name === 'preset' ? 'a [preset](presets.md)' : briefly(describeAllowed(spec));
    return [`\`${name}\``, code(spec.default), allowed, meaning];
  };
  const sections = [...new Set(optionNames.map((name) => entryOf('options', name)))].map(
    (entry) => {
      const rows = optionNames.filter((name) => entryOf('options', name) === entry).map(rowOf);
      return [
        `### ${entry ?? 'core'}`,
        importsNeeded(entry ? [entry] : []),
        table(['Option', 'Default', 'Allowed', 'Meaning'], rows),
      ].join('\n\n');
    },
  );
  return sections.join('\n\n');
}

const NOTES: Record<string, string | undefined> = {
  cruise: 'It is the default.',
  silk: 'It is for a light page.',
  planetarium:
    'It shows no stars until you [give it a catalogue](catalog.md). The stars in these pictures are from [d3-celestial](https://github.com/ofrohn/d3-celestial) by Olaf Frohn, under the BSD 3-Clause licence.',
};

export function gallery(): string {
  const sections = Object.entries(presets).map(([name, changes]) => {
    const desktop = `<img src="images/${name}.jpg" width="74%" alt="${name}, desktop">`;
    const phone = `<img src="images/${name}-phone.jpg" width="23.4%" alt="${name}, phone">`;
    const choices = [name, (changes as { motion?: string }).motion];
    const entries = new Set(
      choices.flatMap((choice) => entryOf('presets', choice) ?? entryOf('motions', choice) ?? []),
    );
    return [
      `## ${name}`,
      `${desktop} ${phone}`,
      `${importsNeeded([...entries])} ${NOTES[name] ?? ''}`,
    ].join('\n\n');
  });
  return sections.join('\n\n');
}
