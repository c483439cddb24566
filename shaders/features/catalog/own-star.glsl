#include "../../shapes/star.glsl"

// One of the caller's stars, as src/features/catalog/pack.ts packs it, lit as the shape `star` is.

uniform mat3 uCameraAxes;
uniform vec3 uEye;
uniform float uExposure;

struct OwnStar {
  Star star;
  vec2 head;   // in clip space
  float light; // in smallest sprites, before `brightness`
  float tint;  // a slot of the palette, or else -1 minus 0xRRGGBB
};

// `place.w` is the luminosity, which is negative for a star that is infinitely far.
OwnStar seeStar(vec4 place, float tint) {
  vec3 seen = (place.w < 0.0 ? place.xyz : place.xyz - uEye) * uCameraAxes;
  seen.z = -seen.z;
  vec2 head = project(seen);
  float light = seen.z > 0.0 ? min(abs(place.w) / dot(seen, seen) * uExposure, 1e6) : 0.0;
  uvec3 bits = floatBitsToUint(place.xyz);
  uint id = hash(bits.x + 3u * bits.y + 5u * bits.z);
  uint slot = uint(max(int(tint), 0));
  return OwnStar(Star(head, 1.0, 0.0, slot, id, false), head, light, tint);
}

vec3 colorOf(OwnStar own, vec3 fromPalette) {
  int rgb = -1 - int(own.tint);
  return own.tint < 0.0 ? vec3(ivec3(rgb >> 16, rgb >> 8, rgb) & 255) / 255.0 : fromPalette;
}

Sprite spriteOf(OwnStar own) {
  // At rank 0 and a depth of 1, `shine` multiplies the path's fade by FIRST_LUMINOSITY.
  Path path = Path(vec3(1.0), vec3(1.0), own.light / FIRST_LUMINOSITY, 1.0);
  Sprite sprite = shine(own.star, path, 0.0);
  sprite.color = colorOf(own, sprite.color);
  return sprite;
}
