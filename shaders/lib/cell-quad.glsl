#include "quad.glsl"

// Quads for a world of cells: the first star of every cell, then the second, and so on. A batch of
// quads has no attribute to spare, so the cells come from a texture.

uniform highp usampler2D uCellList;
uniform ivec3 uCellBatch; // quads an instance, quads to draw, cells

// Gives the star's words, the same as in the points' buffer, and its cell's. False past the last quad.
bool findCellQuad(out uvec2 words, out uvec2 cell) {
  int quad = gl_InstanceID * uCellBatch.x + int(aCorner.z);
  int number = quad / uCellBatch.z;
  int index = quad - number * uCellBatch.z;
  int row = int(CELLS_IN_ROW);
  words = uvec2(hash(uint(number + 1)), number);
  cell = texelFetch(uCellList, ivec2(index % row, index / row), 0).xy;
  return quad < uCellBatch.y;
}
