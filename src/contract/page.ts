// What a controller may use on a page.
export { paintGradient } from '../embed/gradient.js';
export { ancestorsOf, onScrollAround } from '../embed/scroll.js';
export { onAbort, setSheet, setStyles, windowOf } from '../embed/styles.js';
