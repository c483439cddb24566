#include "stars.glsl"

// The motion that a caller's `place` gives. Shapes take z for a distance from 0 to 1, so the world
// is scaled to put the origin at about 0.5.
// Defines: STREAKS while `trail` is on; QUADS in the pass that draws them.

uniform mat3 uAxes;          // the camera's, in the world
uniform vec2 uDepths;        // the origin's distance along the camera's axis, and z for each unit
uniform float uStreakSeconds;

// Nothing nearer than this is drawn.
const float NEAREST_PLACED = 0.02;

vec3 seenAt(vec3 position, Star star) {
  vec3 seen = (position - own_eye) * uAxes * uDepths.y;
  return vec3(seen.xy + sway(star), -seen.z);
}

Path move(Star star, int copy) {
  vec2 time = ownTime(star);
  own_Star start = ownStarOf(star, star.sky);
  placedStar = ownPlace(start, time.x);
  wasPlaced = true;
  vec3 head = seenAt(placedStar.position, star);
  placedBehind = head.z / uDepths.y - uDepths.x;
  float light = placedStar.light * time.y * clamp(head.z / NEAREST_PLACED - 1.0, 0.0, 1.0);
  head.z = max(head.z, NEAREST_PLACED);

  vec3 tail = head;
#if defined STREAKS && defined QUADS
  own_Star last = ownPlace(start, time.x - uStreakSeconds);
  vec3 between = ownPlace(start, time.x - 0.5 * uStreakSeconds).position;
  // A star that has jumped, as at the end of a life, was never near the middle of its streak.
  vec3 middle = 0.5 * (placedStar.position + last.position);
  bool jumped = distance(between, middle) > 0.3 * distance(placedStar.position, last.position);
  if (!jumped && last.light > 0.0) tail = seenAt(last.position, star);
  if (tail.z < 0.3 * head.z) tail = head;
#endif
  return Path(head, tail, 1.0, light);
}
