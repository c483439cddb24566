// What the script tag's bundle lacks, as globals for the pages of these tests.
import '../../src/entries/parts/register-all.js';

export * as React from 'react';
export { createRoot, hydrateRoot } from 'react-dom/client';
export { renderToString } from 'react-dom/server.browser';
export { Starfield as Sky } from '../../src/entries/react.js';
export { createStarfield as createInWorker } from '../../src/entries/worker.js';
