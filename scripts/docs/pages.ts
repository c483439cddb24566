import { readdirSync } from 'node:fs';

/** The path of every page of the manual, with the README first. */
export const listPages = (): string[] => [
  'README.md',
  ...readdirSync('docs')
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
  'CHANGELOG.md',
];
