// Reads the argument of `burst()`.
import type { ControllerHost } from '../../contract/feature.js';
import { checkNames, checkNumber, checkOptions, quote } from '../../contract/options.js';
import type { Point } from '../../contract/options.js';
import { radians } from '../../contract/sky.js';
import { hasSprites } from './list.js';
import type { SpriteList } from './list.js';
import type { Burst } from './messages.js';

export interface BurstSettings {
  /** CSS pixels from the canvas's top left, an element's centre, or where a pointer event happened. */
  at?: Point | Element | { clientX: number; clientY: number };
  /** The number of pieces, up to 1,000,000. The default is 120. */
  count?: number;
  /** In degrees: 0, the default, is up and 90 is right. */
  direction?: number;
  /** The width of the fan in degrees, up to 360. The default is 90. */
  spread?: number;
  /** A factor for how hard the pieces are thrown. */
  speed?: number;
  /** A factor for how fast they fall. A negative one makes them rise. */
  gravity?: number;
  /** Milliseconds until the last piece has faded, up to 60,000. The default is 3,000. */
  duration?: number;
  /** As the option. The default is the field's sprites, or else stars. */
  sprites?: SpriteList;
  /** As the option, whose value is the default. */
  colors?: string | readonly string[];
}

/** A burst that has yet to be given an atlas. */
export interface Launch extends Omit<Burst, 'type' | 'atlasKey'> {
  list: SpriteList;
}

const NUMBERS = {
  count: { default: 120, min: 0, max: 1e6 },
  duration: { default: 3000, min: 0, max: 60_000 },
  direction: { default: 0, min: -360, max: 360 },
  spread: { default: 90, min: 0, max: 360 },
  speed: { default: 1, min: 0, max: 10 },
  gravity: { default: 1, min: -10, max: 10 },
};
/** A star's `size` is far too small for a piece. */
const LEAST_SIZE = 10;

/** Where an element or an event is in the viewport. It gives nothing for any other value. */
function clientPlaceOf(at: unknown): Point | undefined {
  const event = at as Partial<MouseEvent>;
  // A click from the keyboard has no place of its own.
  const isKeyboardClick = event.type === 'click' && !event.detail;
  const element = (isKeyboardClick ? event.target : at) as Partial<Element> | null;
  const box = element?.getBoundingClientRect?.();
  if (box) return [box.x + box.width / 2, box.y + box.height / 2];
  return event.clientX === undefined ? undefined : [event.clientX, event.clientY as number];
}

/** From the viewport to the canvas, which a CSS transform may have scaled. */
function onCanvas([x, y]: Point, { page, size }: ControllerHost): Point {
  if (!page) throw new TypeError('at needs a page for an element or an event. Give [x, y].');
  const box = page.canvas.getBoundingClientRect();
  const scale = box.width ? size().width / box.width : 1;
  return [(x - box.x) * scale, (y - box.y) * scale];
}

function placeOf(at: BurstSettings['at'], host: ControllerHost): number[] {
  const { width, height } = host.size();
  const given = at ?? [width / 2, 0.75 * height];
  const clientPlace = clientPlaceOf(given);
  const place = Array.from(clientPlace ? onCanvas(clientPlace, host) : (given as Point));
  if (place.length === 2 && place.every(Number.isFinite)) return place;
  throw new TypeError(`at must be [x, y], an element or a pointer event; got ${quote(at)}.`);
}

/** Bad settings throw. */
export function readBurst(settings: BurstSettings, host: ControllerHost): Launch {
  checkNames('the burst', settings, ['at', 'sprites', 'colors', ...Object.keys(NUMBERS)]);
  const { at, colors, sprites } = settings;
  checkOptions({ sprites, colors });

  function read(name: keyof typeof NUMBERS): number {
    const value = settings[name] ?? NUMBERS[name].default;
    checkNumber(name, value, NUMBERS[name].min, NUMBERS[name].max);
    return value;
  }

  return {
    list: [sprites, host.options().sprites].find(hasSprites) ?? 'star',
    count: Math.round(read('count')),
    seconds: read('duration') / 1000,
    size: Math.max(host.drawnOptions().size, LEAST_SIZE),
    colors: colors ? host.sceneOf(host.optionsWith({ colors })).look.colors : undefined,
    at: placeOf(at, host),
    direction: radians(read('direction')),
    spread: radians(read('spread')),
    speed: read('speed'),
    gravity: read('gravity'),
  };
}
