#include "../lib/point.glsl"

// The faint, round majority: one vertex a star. `move` and `shine` come from the motion and shape.
// Defines: ALIKE when every star has the same sprite, so that nothing need be passed on;
// ADJUST when a feature gives `adjust`, which may change a star's sprite and its place on screen.

layout(location = 0) in uvec2 aStar;

uniform float uFirstRank; // the stars before it are quads
uniform float uEndRank;   // the first that is not drawn
uniform float uAlikeRadius;

void main() {
  Star star = unpackStar(aStar, gl_VertexID);
  Path path = move(star, 0);
  vec2 head = project(path.head);
  bool drawn = star.rank >= uFirstRank && star.rank < uEndRank;
#ifdef ALIKE
  gl_Position = vec4(drawn && path.live > 0.0 ? head : vec2(2.0), 0.0, 1.0);
  gl_PointSize = 2.0 * uAlikeRadius;
#else
  Sprite sprite = shine(star, path, streakOf(path, head));
#ifdef ADJUST
  vec2 toTail = vec2(0.0);
  adjust(star, path, true, sprite, head, toTail);
#endif
  placePoint(sprite, head, drawn, variety(star));
#endif
}
