import { catalog } from '../features/catalog/index.js';
import type { LineStyle, SkyLines } from '../features/catalog/lines.js';
import type { SkyStars, WorldStars } from '../features/catalog/stars.js';
import type {} from '../export/image.js';
import { register } from '../options/registry.js';

declare module '../export/image.js' {
  interface ImageSettings {
    /** The caller's own stars, as for `setStars`. */
    stars?: SkyStars | WorldStars | null | undefined;
    /** Lines on the sky, as for `setLines`. */
    lines?: SkyLines | null | undefined;
    /** Their colour and width. */
    lineStyle?: LineStyle | null | undefined;
  }
}

register(catalog);

export { directionOf, lookAt, skyAbove } from '../features/catalog/astronomy.js';
export { ColumnError, readCatalog } from '../features/catalog/read/index.js';

export type { Aim, Observer, SkyPlace } from '../features/catalog/astronomy.js';
export type { Projected } from '../features/catalog/locate.js';
export type {
  Catalog,
  CatalogColumns,
  ReadColumn,
  SkippedRow,
} from '../features/catalog/read/index.js';
export type { LineStyle, SkyLines, SkyStars, WorldStars };
