#include "spot.glsl"

// The ways that a star can take to a figure. Lengths are in CSS pixels.
// Defines: PATH_DIRECT or PATH_SCATTER; with neither, the stars go by way of a galaxy.

uniform vec4 uGatherView; // the centre of what is drawn, and the canvas's size
uniform float uGather;    // the progress from the sky
uniform float uMorph;     // the progress from the last figure

vec2 turned(vec2 offset, float angle) {
  return offset * cos(angle) + vec2(-offset.y, offset.x) * sin(angle);
}

// Each way gives three functions. `dice` holds fractions that stay with the star.
//   ownProgress: a star's own progress, from that of the whole.
//   travel: its place, a share of the way from one place to another.
//   inFlight: where it is carried while `flight`, from 0 to 0.25, says that it is between them.

#if defined PATH_DIRECT

float ownProgress(float progress, float across, float chance) {
  return clamp(1.3 * progress - 0.2 * clamp(across, 0.0, 1.0) - 0.1 * chance, 0.0, 1.0);
}

vec2 travel(vec2 start, vec2 goal, float way) {
  return mix(start, goal, way);
}

vec2 inFlight(vec2 place, float flight, vec4 dice) {
  // Two tables meet at seams, which a little spread hides.
  return place + turned(vec2(0.2 * flight * dice.x * dice.w * min(uGatherView.z, uGatherView.w), 0.0), TAU * dice.y);
}

#elif defined PATH_SCATTER

float ownProgress(float progress, float across, float chance) {
  return clamp(1.25 * progress - 0.25 * chance, 0.0, 1.0);
}

vec2 travel(vec2 start, vec2 goal, float way) {
  return mix(start, goal, way);
}

vec2 inFlight(vec2 place, float flight, vec4 dice) {
  vec2 outward = place - uFigureBox[0].xy;
  return place + flight * (2.0 * outward + turned(vec2(1.6 * dice.x * length(uGatherView.zw), 0.0), TAU * dice.y + 2.0 * flight));
}

#else

// Those on the left go first, so that a word is written from that side.
float ownProgress(float progress, float across, float chance) {
  return clamp(1.7 * progress - 0.5 * clamp(across, 0.0, 1.0) - 0.2 * chance, 0.0, 1.0);
}

vec2 travel(vec2 start, vec2 goal, float way) {
  return goal + turned(start - goal, 1.5 * way) * (1.0 - way) * (1.0 - way * way);
}

// Herds travellers into the two arms of a galaxy, whose centre moves along the figure as it forms.
vec2 inFlight(vec2 place, float flight, vec4 dice) {
  float progress = min(uGather, uMorph);
  vec2 centre = uFigureBox[0].xy + vec2(uFigureBox[0].z * (progress - 0.5), 0.0);
  vec2 offset = place - centre;
  float phase = 2.0 * atan(offset.y, offset.x + 0.001) + 5.0 * log(length(offset) / length(uGatherView.zw) + 0.025) - 9.0 * progress;
  float strength = smoothstep(0.0, 0.2, flight) * (1.0 - 0.55 * dice.w * dice.y);
  return centre + turned(offset, -0.6 * strength * sin(phase));
}

#endif

// Where a star sets out from as it leaves a figure. A galaxy needs its stars spread wide first.
vec2 departure(vec2 place, float morph, vec4 dice) {
#if defined PATH_DIRECT || defined PATH_SCATTER
  return place;
#else
  return place + 0.5 * turned(uGatherView.zw * morph * dice.x, TAU * dice.y);
#endif
}
