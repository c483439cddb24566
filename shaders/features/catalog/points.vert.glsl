#include "../../lib/point.glsl"
#include "own-star.glsl"

// The core of every star.

layout(location = 0) in vec4 aPlace;
layout(location = 1) in float aTint;

void main() {
  vec2 head;
  uint id;
  Sprite sprite = ownStar(aPlace, aTint, head, id);
  placePoint(sprite, head, true, halves(id).x);
}
