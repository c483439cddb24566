#include "../../lib/cell-quad.glsl"
#include "near.glsl"

void main() {
  uvec2 words;
  uvec2 cell;
  bool drawn = findCellQuad(words, cell);
  vec2 head;
  Sprite sprite = nearStar(words, cell, head);
  placeQuad(sprite, head, vec2(0.0), drawn);
}
