#include "given.glsl"

// What the code that calls a caller's functions shares.
// Defines: OWN_MORPH while one shader flows into another.

uniform float uOwnMorph;   // how far it has, from 0 to 1
uniform vec3 uOwnClock;    // the time, the time after its restart, and how far the restart has got
uniform vec4 uOwnScreen; // a scale and a shift, from clip space to fractions of the canvas

// False for NaN and infinity. Drivers may assume that neither exists, so this looks at the bits.
bool isNumber(float value) {
  return (floatBitsToInt(value) & 0x7f800000) != 0x7f800000;
}
