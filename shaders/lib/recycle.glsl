#include "star.glsl"

// Recycling with no state, for fly and radial. docs/how-it-works.md has the derivation.
// Defines: STREAKS while `trail` is on; QUADS in the pass that draws them.

uniform uint uEpoch;      // whole depths travelled
uniform float uTravel;    // the fraction beyond them
uniform float uStreak;    // in depths; negative in reverse
uniform vec2 uOrigin;     // the vanishing point, from -1 to 1
uniform float uPad;       // world margin that hides the edge from pointer parallax and sway
uniform vec4 uSideScale;  // with uSideStart, turns a fraction into progress along each side
uniform vec4 uSideStart;

struct Life {
  float age; // 0 to 1; up to 2 for the previous life
  vec2 random;
};

// A whole number of lives in PERIOD depths. The crowd rounds it to the middle of a band, so that
// the stars of one band stay in step for good.
float wholeLives(Star star, float perPeriod) {
  int band = floatBitsToInt(perPeriod) & -int(BAND_STEP);
  return floor(star.inCrowd ? intBitsToFloat(band + int(0.5 * BAND_STEP)) : perPeriod);
}

// `copy` is 1 to follow the previous life past its end, so that a large sprite can slide out.
Life currentLife(Star star, float perPeriod, float phase, int copy) {
  // The count of lives is split at PERIOD, which is 256: its low 8 bits are a part of one life.
  uint livesDone = uint(int(perPeriod)) * uEpoch;
  float lives = phase + (float(int(livesDone & 255u)) + perPeriod * uTravel) / PERIOD;
  int whole = int(lives);
  // livesDone overflows, so only the low 24 bits of the life's number are exact.
  uint number = ((livesDone >> 8) + uint(whole - copy)) & 0xffffffu;
  vec2 random = halves(hash(star.id + number * 0x9e3779b9u));
  // Each life of a crowd star is somewhere new, but always within the star's own wedge.
  float inWedge = (float(int(star.id) & int(WEDGES - 1.0)) + random.y) / WEDGES;
  return Life(lives - float(whole - copy), vec2(random.x, star.inCrowd ? inWedge : random.y));
}

// A place on the sky's border. Each side's share follows its distance from the vanishing point,
// which keeps the density even when that point is off centre.
vec2 exitPoint(float fraction) {
  vec4 along = clamp(fraction * uSideScale - uSideStart, 0.0, 1.0);
  return 2.0 * vec2(along.w - along.y, along.x - along.z) + vec2(1.0, -1.0);
}

// A life is timed by the streak's earlier end, so the whole streak has left before it restarts.
Path pathBetween(vec3 earlier, vec3 later, float fade, float live, Life life) {
  fade *= clamp(4.0 - 2.0 * life.age, 0.0, 1.0);
#ifdef STREAKS
#ifdef QUADS
  bool forward = uStreak > 0.0;
#else
  bool forward = false; // a point needs the streak only for its length
#endif
  return Path(forward ? later : earlier, forward ? earlier : later, fade, live);
#else
  return Path(earlier, earlier, fade, live);
#endif
}
