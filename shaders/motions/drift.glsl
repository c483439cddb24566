#include "../lib/star.glsl"

// Sideways parallax: z is fixed, so one world shift moves a star across the screen by 1 / z.

// The screen plane's shift in fixed point, where 2^32 is RATE_STEPS skies. Overflow is the wrap,
// so the motion is as exact after a month as at the start.
uniform uvec2 uShift;
uniform vec2 uSmear; // the world distance that a streak covers

// `copy` picks one of four places, so that a large sprite slides over a seam and does not pop.
Path move(Star star, int copy) {
  // The crowd lies in sheets, whose stars stay together.
  float depth = star.inCrowd ? (floor(star.depth * SHEETS) + 0.5) / SHEETS : star.depth;
  float rate = round(RATE_STEPS * uNear / mix(uNear, 1.0, depth * sqrt(depth)));
  float z = RATE_STEPS * uNear / rate;
  // A float holds the top 24 bits exactly.
  vec2 shift = vec2(ivec2((uShift * uint(int(rate))) >> 8)) / 16777216.0;
  vec2 head = 2.0 * fract(star.sky + shift + 0.5 * sway(star) / z) - 1.0;

  vec2 streak = uSmear / z;
  streak /= max(1.0, max(abs(streak.x), abs(streak.y)));
  // A copy lies one sky away, beyond the side that is farther from the star.
  vec2 shifted = vec2(copy & 1, copy >> 1);
  vec2 nearerSide = 2.0 * step(0.5 * streak, head) - 1.0;
  head -= 2.0 * shifted * nearerSide;
  return Path(vec3(head * z, z), vec3((head - streak) * z, z), 1.0, 1.0);
}
