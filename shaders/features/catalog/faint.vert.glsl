#include "../../lib/point.glsl"
#include "own-star.glsl"

// A star that is known to be one pixel. It skips the stages of `shine` that only bright stars reach.

layout(location = 0) in vec4 aPlace;
layout(location = 1) in float aTint;

void main() {
  OwnStar own = seeStar(aPlace, aTint);
  vec4 color = ownColor(own.star, Path(vec3(1.0), vec3(1.0), 1.0, 1.0));
  float light = saturate(own.light * color.a, FULLEST_CORE) * uRadius * uRadius;
  Sprite sprite = Sprite(colorOf(own, color.rgb), light, 1.0, 0.0);
  placePoint(sprite, own.head, true, halves(own.star.id).x);
}
