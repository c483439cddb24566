import fragment from '../../../shaders/features/avoid/region.frag.glsl';
import vertex from '../../../shaders/features/avoid/region.vert.glsl';
import type { Feature, FeatureState, MakePass } from '../../contract/feature.js';
import { guardedBox } from '../../contract/sky.js';
import type { Box } from '../../contract/sky.js';

import { avoidOptions, MAX_REGIONS } from './options.js';
import type { Regions } from './options.js';

declare module '../../sky/frame.js' {
  interface Frame {
    /** Where the sky gives way to its background. */
    avoided?: Regions;
  }
}

/** The sky comes back over this many CSS pixels, which is wide enough that no box shows. */
const FEATHER = 110;

/** Fades everything to the background behind the page's content. */
const avoidPass: MakePass = ({ gl, programs, quads }) => ({
  job({ view, look, avoided }) {
    if (!avoided) return undefined;
    const program = programs.get({
      vertex,
      fragment,
      defines: { MAX_REGIONS, FEATHER },
    });
    const [left, top, width, height] = guardedBox(view).map((pixels) => pixels / view.pixelRatio);
    const uToClip = [2 / width, -2 / height, -1 - (2 * left) / width, 1 + (2 * top) / height];
    const [red, green, blue, alpha] = look.background;
    return {
      prepare: program.ready,
      draw({ avoided: boxes }) {
        if (!boxes) return;
        // From a corner and a size to a centre and a half size.
        const uRegions = boxes.map((value, at) =>
          at % 4 < 2 ? value + boxes[at + 2] / 2 : value / 2,
        );
        program.use({ uRegions, uToClip });
        gl.blendColor(red, green, blue, alpha);
        gl.blendFunc(gl.CONSTANT_COLOR, gl.ONE_MINUS_SRC_ALPHA);
        quads.draw(boxes.length / 4);
        gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
      },
    };
  },
});

function state(): FeatureState<Regions> {
  let regions: Regions = [];
  return {
    receive: (next) => void (regions = next),
    addToFrame: () => (regions.length ? { avoided: regions, variant: 'avoid' } : undefined),
  };
}

export const avoidInEngine: Feature = {
  ...avoidOptions,
  state,
  passes: { mask: avoidPass },
  offers: {
    guardsText: ({ avoid }) => avoid !== '',
    drawIn2d(context, { view, avoided = [] }) {
      const pixels = avoided.map((length) => length * view.pixelRatio);
      // Each box erases the stars, and its shadow gives it a soft edge.
      context.globalAlpha = 1;
      context.globalCompositeOperation = 'destination-out';
      context.fillStyle = context.shadowColor = '#000';
      context.shadowBlur = FEATHER * view.pixelRatio;
      while (pixels.length) context.fillRect(...(pixels.splice(0, 4) as Box));
      context.shadowBlur = 0;
    },
  },
};
