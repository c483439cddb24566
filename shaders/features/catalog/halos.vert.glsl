#include "../../lib/quad.glsl"
#include "own-star.glsl"

// The halo and spikes of a bright star, which go over its point.

uniform vec4 uPairs[128]; // each star's place, and then its tint

void main() {
  vec2 head;
  uint id;
  int first = 2 * int(aCorner.z);
  Sprite sprite = ownStar(uPairs[first], uPairs[first + 1].x, head, id);
  // The point has drawn the core. A peak of 0 would cull the quad.
  sprite.peak *= 1e-4;
  placeQuad(sprite, head, vec2(0.0), true);
}
