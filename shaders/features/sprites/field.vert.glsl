#include "../../lib/restyle.glsl"
#include "sprite.glsl"

// The field's sprites, from far to near. `move` comes from the motion.
// A sprite's rank gives its sheet of depth, and the sheets are drawn in order. That is exact while
// depths stay as they are. Where they change, all are drawn once for each slice of depth, and each
// shows only in the slice that it is in.
// Defines: WORLD for a motion through a 3D world.

uniform int uInSheet;
uniform int uSlices;
uniform vec2 uTurnCycles; // of spin and of tumble
uniform vec2 uTurnRates;
uniform vec3 uEyeInCube;  // within the cube that a world repeats, from 0 to 1

// Sprites stop growing at this depth.
const float NEAREST = 0.125;

// Each slice holds the same ratio of sizes.
int sliceAt(float z) {
  return int(clamp(log2(z) / log2(NEAREST), 0.0, 0.999) * float(uSlices));
}

Star makeStar(int rank, int sheet) {
  uint bits = bitsOf(rank, uSpriteSeed);
  uint id = hash(bits);
#ifdef WORLD
  vec3 place = 2.0 * fract(vec3(halves(bits), halves(id).x) - uEyeInCube) - 1.0;
#else
  // Even by volume would leave too few near enough to be made out.
  float nearness = (float(sheet) + 0.5) / SHEETS;
  vec3 place = vec3(halves(bits), sqrt(1.0 - nearness));
#endif
  return Star(place.xy, place.z, float(rank), id >> 16, id, false);
}

void main() {
  const int sheets = int(SHEETS);
  int row = quadNumber() / uInSheet;
  int sheet = row % sheets;
  int slice = row / sheets;
  // This step is near the golden section of the sheets, so any count is spread evenly in depth.
  int rank = (quadNumber() - row * uInSheet) * sheets + (sheet * 157 + 90) % sheets;

  Star star = makeStar(rank, sheet);
  Path path = move(star, 0);
  float size = 2.0 * uRadius / max(path.head.z, NEAREST);
  vec2 head = project(path.head);
#ifndef WORLD
  // Each sprite's sky is wider than the canvas by the sprite, so that it restarts out of sight.
  vec2 middle = canvasToClip(uHalfCanvas);
  head = middle + (head - middle) * (1.0 + size / uHalfCanvas);
#endif
  vec4 color = ownColor(star, path);
  color.a *= clamp(2.0 * path.fade, 0.0, 1.0);
  if (sliceAt(path.head.z) != slice) color.a = 0.0;
#ifdef RESTYLE
  Sprite sprite = Sprite(color.rgb, color.a, 0.5 * size, 0.0);
  restyle(star.id, vec3(path.head.xy, -path.head.z), sprite, head);
  color = vec4(sprite.color, sprite.peak);
  size = 2.0 * sprite.radius;
#endif
  placeSprite(rank, star.id, head, size, color, uTurnCycles, min(50.0 * uTurnRates, 1.0));
}
