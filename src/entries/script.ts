// The script tag's bundle: the global `Starfield`, the element, and every feature. The same file is
// also the script of its worker.
import { register } from '../options/registry.js';
import { serveFields } from '../worker/thread.js';
import { defineElement } from '../components/element.js';
import { isOwnWorker } from '../worker/spawn-self.js';
import { all } from './parts/all.js';
// At once, while the document can still say which script this is.
import './parts/script-reader.js';

register(...all);
defineElement();
if (isOwnWorker()) serveFields();

export * from './lite.js';
export * from './renderer.js';
export { uniformsOf } from './shader.js';
export { ColumnError, directionOf, lookAt, readCatalog, skyAbove } from './catalog.js';
