import { loadImage, nameImage } from '../../shared/pictures.js';
import { createContext, traceBitmap } from './bitmap.js';
import type { Refresh, TraceJob } from './job.js';

export function followImage(url: string, { signal, onTrace }: TraceJob): Refresh {
  return async () => {
    const image = await loadImage(url, signal);
    const { width, height } = image;
    const context = createContext();
    const bitmap = traceBitmap(nameImage(url), context, image, () =>
      context.drawImage(image, 0, 0, width, height),
    );
    onTrace({ bitmap, change: 'new' });
  };
}
