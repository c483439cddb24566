// A visitor's stars may all be far too faint for the eye, so they get a longer exposure.

/** The eye sees about this many stars. Any beyond them may wait for the zoom. */
const STARS_TO_SEE = 5000;
/** No star is brightened past this magnitude, so that a few faint ones cannot make the rest glare. */
const BRIGHTEST = 1;

/** Magnitudes at which a catalogue can be seen. They keep their order, and none gets fainter. */
export function exposed(magnitudes: Float32Array, zoom: number): Float32Array {
  const known = magnitudes.filter((magnitude) => !Number.isNaN(magnitude)).sort();
  const seen = known.subarray(0, STARS_TO_SEE);
  const brightest = seen[0];
  const faintest = seen[seen.length - 1];
  // Zooming in lengthens the exposure too, so it does part of the work.
  const fromZoom = 2.5 * Math.log10(Math.max(zoom, 1));
  // A few stars must each stand out, where thousands make a sky.
  const limit = 4 + 0.55 * Math.log10(seen.length) + fromZoom;
  if (!(faintest > limit)) return magnitudes;

  const gain = faintest - limit;
  const topGain = Math.min(gain, Math.max(brightest - BRIGHTEST - fromZoom, 0));
  return magnitudes.map((magnitude) => {
    const share = magnitude < faintest ? (magnitude - brightest) / (faintest - brightest) : 1;
    return magnitude - topGain - share * (gain - topGain);
  });
}
