#include "light.glsl"

// Runs the modifiers' step `style` alone, for a pass whose stars follow no motion or join no figure.
// `place` has z toward the viewer, where a path has the distance.
// Defines: RESTYLE when a feature gives `adjustStyle`.

#ifdef RESTYLE
void restyle(uint id, vec3 place, inout Sprite sprite, inout vec2 head) {
  Star star = Star(vec2(0.0), 0.0, 0.0, id >> 16, id, false);
  Path path = Path(vec3(place.xy, -place.z), vec3(0.0), 1.0, 1.0);
  vec2 toTail = vec2(0.0);
  adjustStyle(star, path, true, sprite, head, toTail);
}
#else
#define restyle(id, place, sprite, head)
#endif
