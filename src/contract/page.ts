// What a controller may use on a page.
export * from '../embed/gradient.js';
export * from '../embed/styles.js';
export * from '../embed/scroll.js';
