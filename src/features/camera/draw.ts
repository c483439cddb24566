import type { Feature, FeatureState, StateHost } from '../../contract/feature.js';
import { cameraKindOf, LONGEST_HOLD_MS } from '../../contract/sky.js';
import type { Layout } from '../../contract/sky.js';
import { rateMeter } from '../shared/rates.js';
import type { Camera } from './read.js';

/** The frame loop stays awake for this long after the camera moves, so that the next move can be timed. */
const AWAKE_SECONDS = 0.2;

/** The painter prepares again for a new layout object, so each layout's panning form is kept. */
const pannedLayouts = new WeakMap<Layout, Layout>();

function panning(layout: Layout): Layout {
  const panned = pannedLayouts.get(layout) ?? { ...layout, pans: true };
  pannedLayouts.set(layout, panned);
  return panned;
}

function state(host: StateHost): FeatureState<Camera | null> {
  let camera: Camera | null = null;
  let awakeSeconds = 0;
  const meter = rateMeter();

  /** The camera's offset or view matrix, if this motion follows that kind. */
  function poseFor({ motion }: Layout): ArrayLike<number> | undefined {
    if (!camera) return undefined;
    const kind = cameraKindOf(motion);
    if ('offset' in camera) return kind === 'offset' ? camera.offset : undefined;
    return kind === 'view' ? camera.view : undefined;
  }

  return {
    receive(next) {
      // A switch between the host's camera and the sky's own is not a movement.
      if (!next !== !camera) meter.follow([], 0);
      camera = next;
      awakeSeconds = AWAKE_SECONDS;
    },
    advance(elapsed) {
      const { layout, look } = host.stage();
      awakeSeconds -= elapsed;
      const streaks = look.trail > 0 && elapsed < Infinity;
      const pose = streaks ? (poseFor(layout) ?? [look.yaw, look.pitch, look.roll]) : [];
      meter.follow(pose, elapsed);
    },
    holdMs({ count }) {
      if (meter.rates && count.end) return 0;
      return awakeSeconds > 0 ? LONGEST_HOLD_MS : Infinity;
    },
    addToFrame({ layout }) {
      const cameraRates = meter.rates;
      if (!camera || !poseFor(layout)) return cameraRates && { cameraRates };
      return 'offset' in camera
        ? { cameraRates, offset: camera.offset, layout: panning(layout) }
        : { cameraRates, eye: camera };
    },
  };
}

export const cameraInEngine: Feature = { name: 'camera', state };
