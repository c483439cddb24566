#include "light.glsl"

// Draws a sprite as a point, for passes/points.frag.glsl to fill.
// Defines: COARSE where faint light would round away, since there is no float target to sum it in;
// DISPLACE when a feature gives `vec2 displace(vec2 clip)`.

#ifndef ALIKE
flat out vec4 vLight; // a negative alpha marks a star of one pixel

// In pixels. A point cannot show its streak, but is dimmed by it.
float streakOf(Path path, vec2 head) {
#ifdef STREAKS
  return length((head - project(path.tail)) * uHalfView);
#else
  return 0.0;
#endif
}

// `chance` is a fraction that stays with the star.
void placePoint(Sprite sprite, vec2 head, bool drawn, float chance) {
#ifdef DISPLACE
  head = displace(head);
#endif
  float light = sprite.peak * sprite.radius * sprite.radius;
#ifdef COARSE
  // Stochastic rounding: a few of the faintest stars carry the light of the rest.
  const float LEAST = 3.0 / 255.0;
  if (light < LEAST) light = light > chance * LEAST ? LEAST : 0.0;
#endif
  // A star too faint to follow puts all its light in one pixel, which is cheaper.
  bool onePixel = light < ONE_PIXEL_LIGHT && sprite.radius <= 2.0;
  // A point that is not shown waits on the viewport's edge, where it covers no pixel. One that had
  // to be clipped would send all its neighbours down a slow path in Mesa's drivers.
  bool shown = drawn && light > 0.0 && max(abs(head.x), abs(head.y)) < 1.0;
  float opacity = onePixel ? -light : sprite.peak;
  gl_Position = vec4(shown ? head : vec2(-1.0), 0.0, 1.0);
  gl_PointSize = shown && !onePixel ? 2.0 * sprite.radius : 1.0;
  vLight = vec4(sprite.color, shown ? opacity : 0.0);
}
#endif
