#include "sprite.glsl"

// The field's sprites, from far to near. `move` comes from the motion.
// A sprite's rank gives its sheet of depth, and the sheets are drawn in order. That is exact while
// depths stay as they are. Where they change, all are drawn once for each slice of depth, and each
// shows only in the slice that it is in.
// Defines: WORLD for a motion through a 3D world.

uniform ivec2 uOrder; // sprites in a sheet, and slices
uniform vec4 uTurns;  // the cycles of spin and tumble, and their rates
uniform vec3 uEyeInCube;    // within the cube that a world repeats, from 0 to 1

void main() {
  int sheets = int(SHEETS);
  int row = quadNumber() / uOrder.x;
  int sheet = row % sheets;
  // This step is near the golden section of the sheets, so any count is spread evenly in depth.
  int rank = (quadNumber() - row * uOrder.x) * sheets + (sheet * 157 + 90) % sheets;
  uint bits = bitsOf(rank);
  uint id = hash(bits);
  float nearness = (float(sheet) + 0.5) / SHEETS;
#ifdef WORLD
  vec3 place = 2.0 * fract(vec3(halves(bits), halves(id).x) - uEyeInCube) - 1.0;
#else
  // Even by volume would leave too few near enough to be made out.
  vec3 place = vec3(halves(bits), sqrt(1.0 - nearness));
#endif
  Star star = Star(place.xy, place.z, float(rank), id >> 16, id, false);
  Path path = move(star, 0);
  float z = path.head.z;
  float size = 2.0 * uRadius / max(z, 0.125);
  vec2 head = project(path.head);
#ifndef WORLD
  // Each sprite's sky is wider than the canvas by the sprite, so that it restarts out of sight.
  vec2 middle = canvasToClip(uSpriteCanvas.zw);
  head = middle + (head - middle) * (1.0 + size / uSpriteCanvas.zw);
#endif
  vec4 color = ownColor(star, path);
  color.a *= clamp(2.0 * path.fade, 0.0, 1.0);
  // Each slice holds the same ratio of sizes.
  if (int(clamp(-log2(z) / 3.0, 0.0, 0.999) * float(uOrder.y)) != row / sheets) color.a = 0.0;
  placeSprite(rank, id, head, size, color, uTurns.xy, min(50.0 * uTurns.zw, 1.0));
}
