import { quote, withCommas } from '../options/suggest.js';
import { checkNames, checkNumber } from '../options/validate.js';
import type { View } from '../sky/frame.js';
import { exportLimits } from './limits.js';

export interface ExportSettings {
  /** In CSS pixels, 1920 by default. The file is `width × pixelRatio` wide, rounded. */
  width?: number | undefined;
  /** In CSS pixels, 1080 by default. */
  height?: number | undefined;
  /** The file's pixels for each CSS pixel, 1 by default. More gives the same picture, sharper. */
  pixelRatio?: number | undefined;
  /** Aborting it rejects the promise with the signal's reason. */
  signal?: AbortSignal | undefined;
  /** Is called with the share that is done, rising from 0. It is 1 only once the file is whole. */
  onProgress?: ((share: number) => void) | undefined;
}

const SHARED_NAMES = ['width', 'height', 'pixelRatio', 'seconds', 'signal', 'onProgress'];

export const sizeOf = ({ width, height }: { width: number; height: number }): string =>
  `${withCommas(width)} × ${withCommas(height)} pixels`;

export function checkSettings(settings: ExportSettings, ownNames: string[]): void {
  checkNames('settings', settings, [...SHARED_NAMES, ...ownNames]);
  const { signal, onProgress } = settings;
  if (signal !== undefined && typeof signal?.throwIfAborted !== 'function') {
    throw new TypeError(`signal must be an AbortSignal; got ${quote(signal)}.`);
  }
  if (onProgress !== undefined && typeof onProgress !== 'function') {
    throw new TypeError(`onProgress must be a function; got ${quote(onProgress)}.`);
  }
}

/** The whole picture, for a kind of file that holds up to `longestSide` pixels a side. */
export function viewOf(settings: ExportSettings, kind: string, longestSide: number): View {
  const { width: cssWidth = 1920, height: cssHeight = 1080, pixelRatio = 1 } = settings;
  checkNumber('pixelRatio', pixelRatio, 0.1, exportLimits.pixelRatio);
  const [width, height] = Object.entries({ width: cssWidth, height: cssHeight }).map(
    ([name, side]) => {
      if (typeof side !== 'number') {
        throw new TypeError(`${name} must be a number of CSS pixels; got ${quote(side)}.`);
      }
      const pixels = Math.round(side * pixelRatio);
      if (pixels >= 1 && pixels <= longestSide) return pixels;
      const asked = pixelRatio === 1 ? name : `${name} × pixelRatio`;
      throw new RangeError(
        `${asked} must be from 1 to ${withCommas(longestSide)} pixels for ${kind}; got ${withCommas(pixels)}.`,
      );
    },
  );
  return { width, height, pixelRatio, skyHeight: height };
}
