// Turns the argument of `burst()` into the message that the engine takes.
import type { ControllerHost } from '../../engine/controller.js';
import { quote } from '../../options/suggest.js';
import type { Point } from '../../options/table.js';
import { checkNames, checkNumber, checkOptions } from '../../options/validate.js';
import { radians } from '../../sky/geometry.js';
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

/** The default, the least and the most. */
const NUMBERS = {
  count: [120, 0, 1e6],
  duration: [3000, 0, 60_000],
  direction: [0, -360, 360],
  spread: [90, 0, 360],
  speed: [1, 0, 10],
  gravity: [1, -10, 10],
};
/** A star's `size` is far too small for a piece. */
const LEAST_SIZE = 10;

function placeOf(at: BurstSettings['at'], { page, size }: ControllerHost): readonly number[] {
  const { width, height } = size();
  let place = (at ?? [width / 2, 0.75 * height]) as readonly number[];
  const event = place as Partial<PointerEvent>;
  // A click from the keyboard has no place of its own.
  const element = (event.type === 'click' && !event.detail ? event.target : place) as Element;
  const box = element.getBoundingClientRect?.();
  if (box || event.clientX !== undefined) {
    if (!page) throw new TypeError('at needs a page for an element or an event. Give [x, y].');
    const sky = page.canvas.getBoundingClientRect();
    const scale = width / sky.width || 1;
    const [x, y] = box
      ? [box.x + box.width / 2, box.y + box.height / 2]
      : [event.clientX as number, event.clientY as number];
    place = [(x - sky.x) * scale, (y - sky.y) * scale];
  }
  if (place.length === 2 && [...place].every(Number.isFinite)) return [...place];
  throw new TypeError(`at must be [x, y], an element or a pointer event; got ${quote(at)}.`);
}

/** Bad settings throw. `size` is the field's. The list of sprites comes with the message. */
export function readBurst(
  settings: BurstSettings,
  host: ControllerHost,
  size: number,
): [Burst, SpriteList] {
  checkNames('the burst', settings, ['at', 'sprites', 'colors', ...Object.keys(NUMBERS)]);
  const { at, colors, sprites } = settings;
  const [count, duration, direction, spread, speed, gravity] = Object.entries(NUMBERS).map(
    ([name, [usual, min, max]]) => {
      const value = settings[name as keyof typeof NUMBERS] ?? usual;
      checkNumber(name, value, min, max);
      return value;
    },
  );
  checkOptions({ sprites, colors });
  const list = [sprites, host.options().sprites].find(hasSprites) ?? 'star';
  const burst = {
    key: String(list),
    count: Math.round(count),
    seconds: duration / 1000,
    size: Math.max(size, LEAST_SIZE),
    colors: colors ? host.sceneOf(host.optionsWith({ colors })).look.colors : undefined,
    at: placeOf(at, host),
    launch: [radians(direction), radians(spread), speed, gravity],
  };
  return [burst, list];
}
