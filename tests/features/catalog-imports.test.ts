import { expect, test } from 'vitest';
import { createStarfield } from '../../src/entries/lite.js';

test('each missing import is named', async () => {
  const preset = 'planetarium';
  expect(() => createStarfield('body', { preset })).toThrow("import 'starfield-gl/catalog'");
  await import('../../src/entries/catalog.js');
  expect(() => createStarfield('body', { preset })).toThrow(
    `preset "planetarium" needs: import 'starfield-gl/space'`,
  );
  const field = createStarfield('body', { count: 0 });
  expect(() => field.setStars({ positions: [0, 0, -1] })).toThrow("import 'starfield-gl/space'");
  await import('../../src/entries/space.js');
  field.setOptions({ preset });
  field.setStars({ positions: [0, 0, -1] });
  await expect.poll(() => field.project([0, 0, -1]).visible).toBe(true);
  field.destroy();
});
