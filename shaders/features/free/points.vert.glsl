#include "../../lib/point.glsl"
#include "../../lib/restyle.glsl"
#include "free.glsl"

// One of the two attributes changes with each vertex, and the other with each instance.

layout(location = 0) in uvec2 aStar;
layout(location = 1) in uvec2 aCell;

void main() {
  Star star = starInCell(aStar, aCell);
  Path path = move(star, 0);
  vec2 head = project(path.head);
  Sprite sprite = shine(star, path, streakOf(path, head));
  restyle(star.id, vec3(star.sky, star.depth), sprite, head);
  placePoint(sprite, head, path.live > 0.0, variety(star));
}
