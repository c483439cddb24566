#include "../../lib/cell-quad.glsl"
#include "../../lib/restyle.glsl"
#include "free.glsl"

void main() {
  uvec2 words;
  uvec2 cell;
  bool drawn = findCellQuad(words, cell);
  Star star = starInCell(words, cell);
  Path path = move(star, 0);
  vec2 head = project(path.head);
  vec2 toTail = (project(path.tail) - head) * uHalfView;
  Sprite sprite = shine(star, path, length(toTail));
  restyle(star.id, vec3(star.sky, star.depth), sprite, head);
  placeQuad(sprite, head, toTail, drawn);
}
