#include "../../shapes/star.glsl"

// One of the caller's stars, as src/features/catalog/stars.ts packs it, lit as the shape `star` is.

uniform mat3 uCameraAxes;
uniform vec3 uEye;
uniform float uExposure;

// `place.w` is the luminosity. `tint` is a slot of the palette, or else -1 minus 0xRRGGBB.
Sprite ownStar(vec4 place, float tint, out vec2 head, out uint id) {
  vec3 seen = (place.w < 0.0 ? place.xyz : place.xyz - uEye) * uCameraAxes;
  seen.z = -seen.z;
  head = project(seen);
  uvec3 bits = floatBitsToUint(place.xyz);
  id = hash(bits.x + 3u * bits.y + 5u * bits.z);
  // At rank 0 and a depth of 1, `shine` multiplies the path's fade by FIRST_LUMINOSITY.
  float flux = seen.z > 0.0 ? min(abs(place.w) / dot(seen, seen) * uExposure, 1e6) : 0.0;
  Star star = Star(head, 1.0, 0.0, uint(max(int(tint), 0)), id, false);
  Sprite sprite = shine(star, Path(vec3(1.0), vec3(1.0), flux / FIRST_LUMINOSITY, 1.0), 0.0);
  if (tint < 0.0) sprite.color = vec3(ivec3(~int(tint)) >> ivec3(16, 8, 0) & 255) / 255.0;
  return sprite;
}
