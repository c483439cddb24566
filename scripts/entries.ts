/** The package's entries, by the name of their file in dist/. */
export const entries = {
  element: 'src/embed/element.ts',
  react: 'src/embed/react.ts',
  worker: 'src/embed/worker.ts',
  bench: 'src/bench/index.ts',
  index: 'src/index.ts',
};
