import InlineWorker from '../entries/parts/worker-thread.ts?worker&inline';

/** The script is inlined, so that no bundler needs a setting. The script tag has spawn-self.ts instead. */
export const spawnWorker = (): Worker => new InlineWorker();
