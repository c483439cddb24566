#include "hash.glsl"

// Three parts of a word, each from -1 to 1.
vec3 thirds(uint bits) {
  return vec3(ivec3(uvec3(bits, bits >> 10, bits >> 20) & 1023u)) / 511.5 - 1.0;
}
