import type { Painter } from '../render/painter.js';

/** The painter's GPU memory that grows with the count. */
export const starBytesOf = ({ skyLayers }: Painter): number =>
  skyLayers
    .flatMap((layer) => [...layer.passes.values()])
    .reduce((total, pass) => total + (pass.starBytes?.() ?? 0), 0);
