import type { Feature, FeatureState } from '../../contract/feature.js';
import type { Frame } from '../../contract/sky.js';
import { limitsOf } from './mask.js';
import { FEATHER } from './message.js';
import type { Avoided } from './message.js';
import { avoidOptions } from './options.js';
import { avoidPass } from './pass.js';

declare module '../../sky/frame.js' {
  interface Frame {
    /** The page's text, around which the sky is dimmed. */
    avoided?: Avoided;
  }
}

function state(): FeatureState<Avoided | undefined> {
  let avoided: Avoided | undefined;
  return {
    receive(message) {
      avoided = message;
    },
    addToFrame: () => avoided && { avoided, variant: 'avoid' },
  };
}

/** This sky has only stars, so each box can fade them all alike. Its shadow gives it a soft edge. */
function drawIn2d(context: CanvasRenderingContext2D, frame: Frame): void {
  const { pixelRatio } = frame.view;
  context.save();
  context.globalCompositeOperation = 'destination-out';
  context.fillStyle = '#000';
  context.shadowColor = '#000';
  context.shadowBlur = FEATHER * pixelRatio;
  context.scale(pixelRatio, pixelRatio);
  for (const { box, rise, fall } of limitsOf(frame)) {
    context.globalAlpha = 1 - Math.min(rise, fall);
    context.fillRect(...box);
  }
  context.restore();
}

export const avoidInEngine: Feature = {
  ...avoidOptions,
  state,
  passes: { mask: avoidPass },
  offers: { guardsText: ({ avoid }) => avoid !== '', drawIn2d },
};
