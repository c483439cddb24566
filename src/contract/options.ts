// Declaring, checking and reading options. It loads no shader, so Node can load a feature's options.
export * from '../options/colors.js';
export * from '../options/imports.js';
export * from '../options/resolve.js';
export * from '../options/spec.js';
export * from '../options/suggest.js';
export * from '../options/table.js';
export * from '../options/timing.js';
export * from '../options/validate.js';
export * from '../options/numbers.js';
