// What the visitor's device is, and whether a design is far too heavy for it.
import { wantedCount } from '../../engine/count.js';
import { isSoftware, rendererName } from '../../gl/identify.js';
import type { ResolvedOptions } from '../../options/table.js';

export interface Device {
  /** Empty where there is no WebGL2. */
  renderer: string;
  software: boolean;
  /** Of the window, in CSS pixels. */
  area: number;
  pixelRatio: number;
}

/** Asked before the sky starts, because its first frame may already be too heavy. */
export function inspectDevice(): Device {
  const gl = document.createElement('canvas').getContext('webgl2');
  const renderer = gl ? rendererName(gl) || 'Unnamed GPU' : '';
  gl?.getExtension('WEBGL_lose_context')?.loseContext();
  return {
    renderer,
    software: isSoftware(renderer),
    area: innerWidth * innerHeight,
    pixelRatio: devicePixelRatio,
  };
}

/** Loads are counted in plain small stars. Past these, a frame may take a second or more. */
const SOFTWARE_LIMIT = 2e6;
const GPU_LIMIT = 50e6;
/** A sky that is lightened gets this share of the limit, so that it moves smoothly. */
const LIGHT_SHARE = 0.05;
const PIXELS_THAT_COST_A_STAR = 24;
const STARS_THAT_COST_A_STREAK = 4;
const STREAK_PIXELS = 20;
const LONGEST_STREAK = 500;

/** A rough guess: it has only to tell a slow sky from one that would hang the tab. */
function loadOfOneStar(
  { size, trail, speed, pixelRatio }: ResolvedOptions,
  device: Device,
): number {
  const length = size + Math.min(STREAK_PIXELS * trail * Math.abs(speed), LONGEST_STREAK);
  const pixels = size * length * Math.min(pixelRatio, device.pixelRatio) ** 2;
  return (trail ? STARS_THAT_COST_A_STREAK : 1) + pixels / PIXELS_THAT_COST_A_STAR;
}

/** The count to draw instead, if these options are far too heavy for the device. */
export function lighterCount(options: ResolvedOptions, device: Device): number | undefined {
  const { software } = device;
  // On a software renderer, `auto` starts low of its own accord.
  if (!device.renderer || (software && options.count === 'auto')) return undefined;
  const most = (software ? SOFTWARE_LIMIT : GPU_LIMIT) / loadOfOneStar(options, device);
  if (wantedCount(options, device.area) <= most) return undefined;
  return Math.ceil(Number((LIGHT_SHARE * most).toPrecision(2)));
}
