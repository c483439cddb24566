// The faint, round majority: one vertex a star.

layout(location = 0) in uvec2 aStar;

flat out vec4 vLight;

void main() {
  Star star = unpackStar(aStar, gl_VertexID);
  Path path = move(star, 0);
  vec2 head = project(path.head);
#ifdef STREAKS
  float streak = length((head - project(path.tail)) * uHalfView);
#else
  float streak = 0.0;
#endif
  Sprite sprite = shine(star, path, head, streak);

  gl_Position = vec4(head, 0.0, 1.0);
  gl_PointSize = 2.0 * sprite.radius;
  vLight = vec4(sprite.color, sprite.peak);
}
