#include "../../lib/point.glsl"
#include "near.glsl"

// One of the two attributes changes with each vertex, and the other with each instance.

layout(location = 0) in uvec2 aStar;
layout(location = 1) in uvec2 aCell;

uniform float uFirstPoint; // in rounds: the stars before it are quads

void main() {
  vec2 head;
  Sprite sprite = nearStar(aStar, aCell, head);
  placePoint(sprite, head, roundOf(aStar, aCell) >= uFirstPoint, 0.0);
}
