import { expect, test } from 'vitest';
import { createStarfield } from '../../src/entries/lite.js';

const box = document.body;
const likeJquery = (...elements) => ({
  ...elements,
  length: elements.length,
  [Symbol.iterator]: Array.prototype[Symbol.iterator],
});

test.each([
  ['a jQuery object', likeJquery(box), 'Pass one of them, as target[0].'],
  ['an empty jQuery object', likeJquery(), 'a list with no element in it'],
  ['a NodeList', document.querySelectorAll('body'), 'Pass one of them, as target[0].'],
  ['a React ref', { current: box }, 'Pass target.current.'],
  ['a React ref that is not set yet', { current: null }, 'got {current: null}.'],
  ['a Vue ref', { value: box }, 'Pass target.value.'],
  ['an Angular ref', { nativeElement: box }, 'Pass target.nativeElement.'],
  ['the window', window, 'For the whole page, pass "body".'],
  ['the options', { preset: 'warp' }, 'Options go second.'],
])('given %s as the target, the error says what to pass', (_, target, advice) => {
  expect(() => createStarfield(target)).toThrow(advice);
});
