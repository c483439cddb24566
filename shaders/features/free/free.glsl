#include "../../lib/star.glsl"

// An endless lattice of cells, each of which holds the same stars, shifted and shuffled by its hash.
// src/features/free/cells.ts lists the cells in view. Lengths are in ranges unless they say otherwise.

uniform mat3 uAxes;        // the camera's, in the world
uniform vec3 uEyeInCells;  // from the corner of the listed cells
uniform mat3 uSmearAxes;   // with uSmearShift, from where a star is seen to where its streak ends
uniform vec3 uSmearShift;
uniform float uCellsInView;

// `star` is random bits and a number within the cell. `cell` is six bits for each coordinate and 14
// for its turn, then its hash. Cells take turns to add a star, which is what ranks the whole sky.
Star starInCell(uvec2 star, uvec2 cell) {
  uint across = star.x + cell.y;
  uint id = hash(across);
  vec3 corner = vec3(ivec3(uvec3(cell.x, cell.x >> 6, cell.x >> 12) & 63u));
  vec3 fromEye = (corner - uEyeInCells + vec3(halves(across), halves(id).x)) / CELLS_TO_RANGE;
  float rank = (float(int(star.y)) + float(int(cell.x >> 18)) / 16384.0) * uCellsInView;
  return Star(fromEye.xy, fromEye.z, rank, id >> 16, id, false);
}

// Shapes read z as the distance, so a star is slid along its ray until it is. Turning then dims none.
vec3 alongRay(vec3 seen, float away) {
  return vec3(seen.xy * (away / -seen.z), away);
}

Path move(Star star, int copy) {
  vec3 fromEye = vec3(star.sky, star.depth);
  vec3 seen = fromEye * uAxes + vec3(sway(star), 0.0);
  float away = length(fromEye);
  // Every shape fades at the ends of the range, and those that show depth begin to sooner.
  float live = clamp(min((1.0 - away) / FAR_EDGE, 2.0 * away / uNear - 1.0), 0.0, 1.0);
  live *= step(seen.z, -0.01 * away);
  seen.z = min(seen.z, -1e-5);
  vec3 head = alongRay(seen, away);
  vec3 tail = head;
#ifdef STREAKS
  vec3 smear = fromEye * uSmearAxes + uSmearShift;
  // A streak stops well short of the camera's own plane.
  tail = alongRay(seen + smear / max(1.0, 1.5 * smear.z / -seen.z), away);
#endif
  return Path(head, tail, smoothstep(0.0, 0.2, 1.0 - away), live);
}
