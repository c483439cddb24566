import { expect, test } from 'vitest';
import { touchOptions } from '../../src/features/touch/options.js';
import { MissingImport } from '../../src/options/imports.js';
import { register } from '../../src/options/registry.js';
import { checkOptions } from '../../src/options/validate.js';

test('press "burst" names its import, which may come after this one', () => {
  register(touchOptions);
  const burst = () => checkOptions({ press: 'burst' });
  expect(burst).toThrow(MissingImport);
  expect(burst).toThrow(`press "burst" needs: import 'starfield-gl/sprites';`);
  register({ name: 'sprites' });
  expect(burst).not.toThrow();
});
