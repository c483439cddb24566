#include "hash.glsl"

// What every motion and shape shares. In world space the far plane is z = 1, and the sky is the
// pyramid that is two units wide and high there.
// Defines: SWAY while `sway` is on. The capitals that hold numbers come from src/sky/stars.ts.

uniform vec4 uCamera;   // a scale and a shift, from a ray's slopes to clip space
uniform vec2 uLean;     // where the pointer has moved the eye to
uniform vec2 uHalfView; // in buffer pixels
uniform float uNear;    // the screen plane's z
uniform vec2 uSway;     // a world offset
uniform float uSwayPhase;

const float TAU = 6.2831853;

struct Star {
  vec2 sky;     // x / z and y / z, as fractions of the sky
  float depth;  // z, uniform by volume in the pyramid
  float rank;   // lower ranks are brighter, and are the last to be shed
  uint traits;  // 16 random bits: colour, then variety
  uint id;
  bool inCrowd; // it keeps near its neighbours in the buffer, which draws faster
};

// Where a star is now, and where its streak ends.
struct Path {
  vec3 head;
  vec3 tail;
  float fade; // 0 at the ends of a life, for shapes that fade
  float live; // 0 once past the screen plane
};

// The crowd is sorted within each block, so it stores its rank where the others store traits.
Star unpackStar(uvec2 words, int index) {
  uint stored = words.y >> 16;
  bool inCrowd = index >= int(FIRST_OF_CROWD);
  int blockStart = index & -int(BLOCK_STARS);
  int rank = inCrowd ? blockStart + int(stored) : index;
  // The golden section of 65,536 spreads neighbouring ranks over all the traits.
  uint traits = inCrowd ? (stored * 40503u) & 0xffffu : stored;
  return Star(halves(words.x), halves(words.y).x, float(rank), traits, words.x + words.y, inCrowd);
}

// A fraction that stays with the star.
float variety(Star star) {
  return float(int(star.traits >> 5)) / 2048.0;
}

// A wave with the star's own phase and rate. Whole rates keep it smooth when `cycle` wraps at 1.
float ownWave(Star star, uint salt, float cycle) {
  vec2 random = halves(hash(star.id + salt));
  return sin(TAU * fract(random.x + floor(24.0 + 40.0 * random.y) * cycle));
}

vec2 sway(Star star) {
#ifdef SWAY
  float slow = ownWave(star, 1u, uSwayPhase);
  float quick = ownWave(star, 2u, 2.0 * uSwayPhase);
  return uSway * (0.75 * slow + 0.25 * quick);
#else
  return vec2(0.0);
#endif
}

// The perspective divide. A whole matrix would cost a software renderer a tenth of its vertex time.
vec2 project(vec3 world) {
  return (world.xy - uLean) / world.z * uCamera.xy + uCamera.zw;
}
