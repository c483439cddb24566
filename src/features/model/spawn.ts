import Reader from './read/worker.ts?worker&inline';

/** The script is inlined, so that no bundler needs a setting. */
export const spawnReader = (): Worker => new Reader();
