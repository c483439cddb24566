import type { FeatureState, StateHost } from '../../engine/feature-state.js';
import type { Eye, Frame, Layout } from '../../sky/frame.js';
import { cameraKindOf } from '../../sky/lens.js';
import { LONGEST_HOLD_MS } from '../../sky/pace.js';
import type { Feature } from '../feature.js';
import { rateMeter } from '../shared/rates.js';
import type { Camera } from './read.js';

/** The frame loop stays awake for this long after the camera moves, so that the next move can be timed. */
const AWAKE_SECONDS = 0.2;

function state({ transition }: StateHost): FeatureState<Camera | null> {
  let camera: Partial<Eye & Pick<Frame, 'offset'>> | null = null;
  let awakeSeconds = 0;
  const meter = rateMeter();
  /** Each layout's panning form is cached, since the painter prepares again for a new layout object. */
  const pannedLayouts = new WeakMap<Layout, Layout>();
  const poseFor = ({ motion }: Layout): ArrayLike<number> | undefined =>
    camera?.[cameraKindOf(motion) as 'view'];

  return {
    receive(next) {
      // A switch between the host's camera and the sky's own is not a movement.
      if (!next !== !camera) meter.follow([], 0);
      camera = next;
      awakeSeconds = AWAKE_SECONDS;
    },
    advance(elapsed) {
      const { yaw, pitch, roll, trail } = transition.look;
      awakeSeconds -= elapsed;
      const streaks = trail && elapsed < Infinity;
      meter.follow(streaks ? (poseFor(transition.layout) ?? [yaw, pitch, roll]) : [], elapsed);
    },
    holdMs: ({ count }) =>
      meter.rates && count.end ? 0 : awakeSeconds > 0 ? LONGEST_HOLD_MS : Infinity,
    apply(frame) {
      const { layout } = frame;
      frame.cameraRates = meter.rates;
      if (!camera || !poseFor(layout)) return;
      if (!camera.offset) return void (frame.eye = camera as Eye);
      frame.offset = camera.offset;
      frame.layout = pannedLayouts.get(layout) ?? { ...layout, pans: true };
      pannedLayouts.set(layout, frame.layout);
    },
  };
}

export const cameraInEngine: Feature = { name: 'camera', state };
