#include "hash.glsl"

// Three unrelated fields of smooth noise at once, each from -1 to 1.

const ivec3 TEN_BIT_MASKS = ivec3(1023, 1023 << 10, 1023 << 20);
// A corner's number goes up by these primes along y and z.
const int ROW_STEP = 1543;
const int LAYER_STEP = 1299709;

// Three 10-bit parts of a hash, left unshifted. Scaling once after the blend saves most of the work.
vec3 cornerOf(uint corner) {
  return vec3(ivec3(hash(corner)) & TEN_BIT_MASKS);
}

vec3 noiseAlongX(uint corner, float blend) {
  return mix(cornerOf(corner), cornerOf(corner + 1u), blend);
}

vec3 noise(vec3 at) {
  ivec3 cell = ivec3(floor(at));
  uint corner = uint(cell.x + cell.y * ROW_STEP + cell.z * LAYER_STEP);
  vec3 blend = smoothstep(0.0, 1.0, fract(at));
  vec3 front = mix(noiseAlongX(corner, blend.x), noiseAlongX(corner + uint(ROW_STEP), blend.x), blend.y);
  corner += uint(LAYER_STEP);
  vec3 back = mix(noiseAlongX(corner, blend.x), noiseAlongX(corner + uint(ROW_STEP), blend.x), blend.y);
  return mix(front, back, blend.z) / vec3(TEN_BIT_MASKS) * 2.0 - 1.0;
}

// Octaves of noise, each turned so that no grid shows. A part of an octave counts in part.
vec3 clouds(vec3 at, float octaves, float roughness) {
  vec3 sum = vec3(0.0);
  for (float weight = 1.0; octaves > 0.0; octaves--) {
    sum += noise(at) * weight * min(octaves, 1.0);
    weight *= roughness;
    at = mat3(0.0, 1.6, 1.2, -1.6, 0.72, -0.96, -1.2, -0.96, 1.28) * at;
  }
  return sum;
}
