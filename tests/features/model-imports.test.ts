import { expect, test } from 'vitest';
import { renderImage } from '../../src/entries/export.js';
import '../../src/entries/figure.js';

test('a model without its import gives an error that names the import', async () => {
  const figure = `url(${URL.createObjectURL(new Blob(['glTF']))})`;
  await expect(renderImage({ figure }, { width: 8, height: 8 })).rejects.toThrow(
    /The model "blob:.*" needs: import 'starfield-gl\/model';/,
  );
});
