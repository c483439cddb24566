#include "../../lib/point.glsl"
#include "../../lib/restyle.glsl"
#include "own-star.glsl"

// The core of every star that may be more than one pixel.

layout(location = 0) in vec4 aPlace;
layout(location = 1) in float aTint;

void main() {
  OwnStar own = seeStar(aPlace, aTint);
  Sprite sprite = spriteOf(own);
  restyle(own.star.id, aPlace.xyz, sprite, own.head);
  placePoint(sprite, own.head, true, halves(own.star.id).x);
}
