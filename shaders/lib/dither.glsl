#include "hash.glsl"

// Noise of half an 8-bit level each way, which hides banding.
float dither() {
  int pixelNumber = int(gl_FragCoord.x) + int(gl_FragCoord.y) * 20011;
  float chance = halves(hash(uint(pixelNumber))).x;
  return (chance - 0.5) / 255.0;
}
