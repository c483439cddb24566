export { createRenderer } from '../renderer/renderer.js';

export type { Renderer } from '../renderer/renderer.js';
