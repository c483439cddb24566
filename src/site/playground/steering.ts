// Drags, touches, the wheel and keys aim the camera, under the motions that have one.
import { optionTable } from '../../options/table.js';
import { byId } from '../dom.js';
import { diveBy } from './dive.js';
import { gesturesByPause } from './gestures.js';
import { focusCameByTab, shortcutOf } from './keys.js';
import { controlOptions, edit, isSteerable } from './model.js';
import type { Playground } from './model.js';

/** Degrees across and up the screen, degrees clockwise, and doublings of the zoom. */
type Turn = [right?: number, up?: number, roll?: number, zoom?: number];

/** What each key does in a second. */
const KEYS: Record<string, Turn> = {
  arrowleft: [-50],
  arrowright: [50],
  arrowup: [0, 50],
  arrowdown: [0, -50],
  q: [0, 0, -60],
  e: [0, 0, 60],
  '+': [0, 0, 0, 1],
  '=': [0, 0, 0, 1],
  '-': [0, 0, 0, -1],
};
/** A press that is over before the next frame still counts for this long. */
const TAP_SECONDS = 0.04;
const LONGEST_STEP_SECONDS = 0.1;
/** Degrees for a drag across a square as large as the stage. In flight, the stars keep up with it. */
const DRAG_DEGREES = { free: 76, orbit: -160 };
const WHEEL_PIXELS_TO_DOUBLE = 500;
/** Long enough to smooth out a wheel's notches. */
const WHEEL_EASE_MS = 120;

const clamp = (value: number, min: number, max: number): number =>
  Math.min(Math.max(value, min), max);
const wrap = (degrees: number): number => degrees - 360 * Math.round(degrees / 360);
const round = (value: number, digits: number): number => Number(value.toFixed(digits)) + 0;

function turn(store: Playground, gesture: object, ...by: Turn): void {
  const [right = 0, up = 0, tilt = 0, doublings = 0] = by;
  const { yaw, pitch, roll, zoom } = controlOptions(store.state);
  // The screen is tilted with the camera, so its "right" is partly the world's "down".
  const [sin, cos] = [Math.sin, Math.cos].map((ratio) => ratio((roll * Math.PI) / 180));
  const { min, max } = optionTable.zoom;
  const patch = {
    ...((right || up) && {
      yaw: round(wrap(yaw + right * cos + up * sin), 2),
      pitch: round(clamp(wrap(pitch) + up * cos - right * sin, -90, 90), 2),
    }),
    ...(tilt && { roll: round(wrap(roll + tilt), 2) }),
    ...(doublings && { zoom: round(clamp(zoom * 2 ** doublings, min, max), 3) }),
  };
  store.update(edit(patch, gesture, 0));
}

/** The wheel and a pinch dive into a galaxy, and elsewhere they zoom. */
function closeIn(store: Playground, gesture: object, doublings: number, easeMs = 0): void {
  const options = controlOptions(store.state);
  if (options.motion === 'orbit') store.update(edit(diveBy(options, doublings), gesture, easeMs));
  else turn(store, gesture, 0, 0, 0, doublings);
}

function followPointers(store: Playground): void {
  const stage = byId('stage');
  const pointers = new Map<number, PointerEvent>();
  let gesture = {};

  stage.addEventListener('pointerdown', (event) => {
    const typing = (event.target as HTMLElement).isContentEditable;
    if (!isSteerable(store.state) || event.button || typing) return;
    if (!pointers.size) gesture = {};
    pointers.set(event.pointerId, event);
    stage.setPointerCapture(event.pointerId);
  });
  stage.addEventListener('pointermove', (now) => {
    const last = pointers.get(now.pointerId);
    if (!last) return;
    pointers.set(now.pointerId, now);
    const other = [...pointers.values()].find((pointer) => pointer !== now);
    if (other) {
      const [from, to] = [last, now].map(({ x, y }) => Math.hypot(x - other.x, y - other.y) || 1);
      return closeIn(store, gesture, Math.log2(to / from));
    }
    const { motion, zoom } = controlOptions(store.state);
    const degrees = motion === 'orbit' ? DRAG_DEGREES.orbit : DRAG_DEGREES.free / zoom;
    const perPixel = degrees / Math.sqrt(stage.clientWidth * stage.clientHeight);
    turn(store, gesture, (last.x - now.x) * perPixel, (now.y - last.y) * perPixel);
  });
  for (const end of ['pointerup', 'pointercancel'] as const)
    stage.addEventListener(end, ({ pointerId }) => pointers.delete(pointerId));

  const wheelGesture = gesturesByPause();
  stage.addEventListener(
    'wheel',
    (event) => {
      // A trackpad's pinch arrives as a wheel with Ctrl, in much smaller steps.
      const scrolls = document.body.classList.contains('scrolls') && !event.ctrlKey;
      if (!isSteerable(store.state) || scrolls) return;
      event.preventDefault();
      const pixels = clamp(event.deltaY * (event.ctrlKey ? 5 : 1), -200, 200);
      closeIn(store, wheelGesture(event), -pixels / WHEEL_PIXELS_TO_DOUBLE, WHEEL_EASE_MS);
    },
    { passive: false },
  );
}

function followKeys(store: Playground): void {
  /** By `code`, which Shift cannot change while a key is down. */
  const held = new Map<string, Turn>();
  let gesture = {};
  let request = 0;

  function step(seconds: number, turns: Iterable<Turn>): void {
    for (const rates of turns)
      turn(store, gesture, ...(rates.map((rate = 0) => rate * seconds) as Turn));
  }

  function keepTurning(since: number): void {
    request = requestAnimationFrame((now) => {
      request = 0;
      if (!held.size || !isSteerable(store.state)) return;
      step(clamp((now - since) / 1000, 0, LONGEST_STEP_SECONDS), held.values());
      keepTurning(now);
    });
  }

  addEventListener('keydown', (event) => {
    const rates = KEYS[shortcutOf(event)];
    // A slider has its own use for the arrows. So do radio buttons, for someone who tabbed to them.
    const usesArrows = focusCameByTab() ? '[type=range], [type=radio]' : '[type=range]';
    const taken = event.key.startsWith('Arrow') && (event.target as Element).matches(usesArrows);
    if (!rates || taken || !isSteerable(store.state)) return;
    event.preventDefault();
    if (held.has(event.code)) return;
    if (!held.size) gesture = {};
    held.set(event.code, rates);
    step(TAP_SECONDS, [rates]);
    if (!request) keepTurning(performance.now());
  });
  addEventListener('keyup', ({ code }) => held.delete(code));
  addEventListener('blur', () => held.clear());
}

export function setUpSteering(store: Playground): void {
  followPointers(store);
  followKeys(store);
  store.watch(['design'], (state) => {
    document.body.classList.toggle('steerable', isSteerable(state));
  });
}
