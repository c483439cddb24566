#include "../../lib/light.glsl"
#include "../../lib/restyle.glsl"
#include "camera.glsl"

// The galaxy's stars near the camera, which stand still among the arms. src/features/spiral/cells.ts
// lists the cells in view. The shape's `shine` lights them, as it does in any other sky.

uniform vec3 uLattices[7]; // a cell's width and height, and how far off its stars can be seen
uniform float uCellsInView;
uniform sampler2D uGlowImage;

// When the star is due, in rounds of one star for each cell.
float roundOf(uvec2 words, uvec2 cell) {
  return float(int(words.y)) + float(int(cell.x >> 18)) / 16384.0;
}

// `cell` is x and y and the cell's turn, and then z, the lattice and random bits.
vec3 latticeOf(uvec2 cell) {
  return uLattices[(cell.y >> 12) & 7u];
}

// `within` is in fractions of the cell's sides.
vec3 placeIn(uvec2 cell, vec3 within) {
  vec3 corner = vec3(ivec3(cell.x & 4095u, (cell.x >> 12) & 63u, cell.y & 4095u));
  return (corner + within) * latticeOf(cell).xyx - vec3(DISC_EDGE, SLAB, DISC_EDGE);
}

// A star fades out at the end of its lattice's range, next to the eye, and at the disc's edge.
float presenceOf(vec3 place, float z) {
  float inRange = 25.0 * (1.0 - z);
  float clearOfEye = 2.0 * z / uNear - 1.0;
  float inDisc = 10.0 * (DISC_EDGE - length(place.xz));
  return clamp(min(min(inRange, clearOfEye), inDisc), 0.0, 1.0);
}

// `words` is random bits and the star's number within the cell.
Sprite nearStar(uvec2 words, uvec2 cell, out vec2 head) {
  uint id = hash(words.x + cell.x + cell.y);
  uint more = hash(id);
  vec3 place = placeIn(cell, vec3(halves(id), halves(more).x));
  vec3 seen = (place - uEye) * uGalaxyAxes;
  head = (seen.xy / max(-seen.z, 1e-9) - uLens.zw) / uLens.xy;
  float away = length(seen);
  // Shapes read z as the distance, with the far plane at 1.
  float z = away / latticeOf(cell).z;
  float rank = roundOf(words, cell) * uCellsInView;

  // The farther a star is, the more it takes the light and hue of the glow around it, so that the
  // arms and the dust show in the stars too.
  vec4 glow = textureLod(uGlowImage, 0.5 + 0.5 * head, 0.0);
  float far = smoothstep(0.04, 0.3, away);
  float light = mix(1.0, min(0.03 + 5.0 * glow.a / (uBrightness + 0.01), 1.5), far);
  // Brilliant stars would look like a foreground, so only near ones can be.
  light *= (rank + 1.0) / (rank + 1.0 + 5000.0 * away * away);
  // They dim with distance, as the camera leaves, and towards the faces of the slab.
  light *= smoothstep(0.0, 0.3, 1.0 - z) * uNearness * (1.2 - place.y * place.y / (SLAB * SLAB));
  float live = seen.z <= 0.0 ? presenceOf(place, z) : 0.0;

  vec3 depth = vec3(0.0, 0.0, 0.1 + 0.9 * z);
  Star star = Star(place.xz, z, rank, more >> 16, id, false);
  Sprite sprite = shine(star, Path(depth, depth, light, live), 0.0);
  sprite.color = mix(sprite.color, (glow.rgb + 0.02 * sprite.color) / (glow.a + 0.02), 0.6 * far);
  restyle(id, place, sprite, head);
  return sprite;
}
