#include "light.glsl"

// Turns light, in buffer pixels, into a sprite that swells as it fills up.
Sprite swollen(vec3 color, float light) {
  float area = uRadius * uRadius;
  float core = light / (area + light / 12.0);
  return spread(color, core * area, min(uRadius * sqrt(1.0 + 0.4 * max(core - 0.8, 0.0)), 32.0));
}
