#include "hash.glsl"

// Noise of half an 8-bit level each way, which hides banding.
float dither() {
  return (halves(hash(uint(int(gl_FragCoord.x) + int(gl_FragCoord.y) * 20011))).x - 0.5) / 255.0;
}
