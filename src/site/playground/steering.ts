// Drags, touches, the wheel and keys aim the camera, under the motions that have one.
import { clamp } from '../../options/clamp.js';
import { optionTable } from '../../options/table.js';
import type { Options } from '../../options/table.js';
import { byId } from '../dom.js';
import { controlOptions } from './design.js';
import { diveBy } from './dive.js';
import { edit } from './edits.js';
import { gesturesByPause } from './gestures.js';
import { focusCameByTab, shortcutOf } from './keys.js';
import { round } from './numbers.js';
import { isSteerable, steeringOf } from './playback.js';
import type { Gesture, Playground } from './state.js';

interface Turn {
  /** Degrees across the screen, up it, and clockwise. */
  right?: number;
  up?: number;
  tilt?: number;
  /** Doublings of the zoom. */
  doublings?: number;
}

/** What each key does in a second. */
const KEYS: Record<string, Turn> = {
  arrowleft: { right: -50 },
  arrowright: { right: 50 },
  arrowup: { up: 50 },
  arrowdown: { up: -50 },
  q: { tilt: -60 },
  e: { tilt: 60 },
  '+': { doublings: 1 },
  '=': { doublings: 1 },
  '-': { doublings: -1 },
};
/** A press that is over before the next frame still counts for this long. */
const TAP_SECONDS = 0.04;
const LONGEST_STEP_SECONDS = 0.1;
/** Degrees for a drag across a square as large as the stage. In flight, the stars keep up with it. */
const DRAG_DEGREES = { flight: 76, circling: -160 };
const WHEEL_PIXELS_TO_DOUBLE = 500;
/** Long enough to smooth out a wheel's notches. */
const WHEEL_EASE_MS = 120;

const wrap = (degrees: number): number => degrees - 360 * Math.round(degrees / 360);

function turn(store: Playground, gesture: Gesture, by: Turn): void {
  const { right = 0, up = 0, tilt = 0, doublings = 0 } = by;
  const { yaw, pitch, roll, zoom } = controlOptions(store.state);
  const patch: Options = {};
  if (right || up) {
    // The screen is tilted with the camera, so its "right" is partly the world's "down".
    const sin = Math.sin((roll * Math.PI) / 180);
    const cos = Math.cos((roll * Math.PI) / 180);
    patch.yaw = round(wrap(yaw + right * cos + up * sin), 2);
    patch.pitch = round(clamp(wrap(pitch) + up * cos - right * sin, -90, 90), 2);
  }
  if (tilt) patch.roll = round(wrap(roll + tilt), 2);
  if (doublings) {
    const { min, max } = optionTable.zoom;
    patch.zoom = round(clamp(zoom * 2 ** doublings, min, max), 3);
  }
  store.update(edit(patch, gesture, 0));
}

/** The wheel and a pinch dive into a galaxy, and elsewhere they zoom. */
function closeIn(store: Playground, gesture: Gesture, doublings: number, easeMs = 0): void {
  if (steeringOf(store.state) !== 'galaxy') return turn(store, gesture, { doublings });
  store.update(edit(diveBy(controlOptions(store.state), doublings), gesture, easeMs));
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
    const flying = steeringOf(store.state) === 'flight';
    const { zoom } = controlOptions(store.state);
    const degrees = flying ? DRAG_DEGREES.flight / zoom : DRAG_DEGREES.circling;
    const perPixel = degrees / Math.sqrt(stage.clientWidth * stage.clientHeight);
    turn(store, gesture, { right: (last.x - now.x) * perPixel, up: (now.y - last.y) * perPixel });
  });
  for (const end of ['pointerup', 'pointercancel'] as const) {
    stage.addEventListener(end, ({ pointerId }) => pointers.delete(pointerId));
  }
}

function followWheel(store: Playground): void {
  const wheelGesture = gesturesByPause();
  byId('stage').addEventListener(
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
    for (const rates of turns) {
      const amounts = Object.entries(rates).map(([way, rate]) => [way, rate * seconds]);
      turn(store, gesture, Object.fromEntries(amounts));
    }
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
  followWheel(store);
  followKeys(store);
  store.watch(['design'], (state) => {
    document.body.classList.toggle('steerable', isSteerable(state));
  });
}
