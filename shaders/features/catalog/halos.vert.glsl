#include "../../lib/quad.glsl"
#include "../../lib/restyle.glsl"
#include "own-star.glsl"

// The halo and spikes of a bright star, which go over its point.

uniform vec4 uPairs[128]; // each star's place, and then its tint

void main() {
  int first = 2 * int(aCorner.z);
  OwnStar own = seeStar(uPairs[first], uPairs[first + 1].x);
  Sprite sprite = spriteOf(own);
  restyle(own.star.id, uPairs[first].xyz, sprite, own.head);
  // The point has drawn the core. A peak of 0 would cull the quad.
  sprite.peak *= 1e-4;
  placeQuad(sprite, own.head, vec2(0.0), true);
}
