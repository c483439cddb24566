// The faint, round majority: one vertex a star.

layout(location = 0) in uvec2 aStar;

#ifdef ALIKE
uniform float uAlikeRadius;
#else
flat out vec4 vLight;
#endif

void main() {
  Star star = unpackStar(aStar, gl_VertexID);
  Path path = move(star, 0);
  vec2 head = project(path.head);
#ifdef ALIKE
  // Every star has the same sprite, so nothing need be passed on.
  gl_Position = vec4(path.live > 0.0 ? head : vec2(2.0), 0.0, 1.0);
  gl_PointSize = 2.0 * uAlikeRadius;
#else
#ifdef STREAKS
  float streak = length((head - project(path.tail)) * uHalfView);
#else
  float streak = 0.0;
#endif
  Sprite sprite = shine(star, path, head, streak);

  gl_Position = vec4(head, 0.0, 1.0);
  gl_PointSize = 2.0 * sprite.radius;
  vLight = vec4(sprite.color, sprite.peak);
#endif
}
