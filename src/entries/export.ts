import { register } from '../options/registry.js';
import { space } from './parts/space.js';
import { standard } from './parts/standard.js';

register(...standard, ...space);

export { renderImage } from '../export/image.js';
export { exportLimits } from '../export/limits.js';
export { canRenderVideo, renderVideo } from '../export/video.js';

export type { ImageSettings, ImageType } from '../export/image.js';
export type { ExportSettings } from '../export/settings.js';
export type { VideoFormat, VideoSettings } from '../export/video.js';
export type { Options } from '../options/table.js';
