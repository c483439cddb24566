#include "../../lib/hash.glsl"

// The far sky's own stars, found for each pixel. They lie in grids on the faces of a cube, each
// grid twice as fine and fainter than the last, so zooming in brings out more.

uniform float uFocal; // CSS pixels to a radian
uniform float uLayers;

in vec3 vRay;

// They crowd where the sky glows, so dust hides and reddens them too.
vec3 farStars(vec3 ray, vec3 glow) {
  vec3 sizes = abs(ray);
  float longest = max(max(sizes.x, sizes.y), sizes.z);
  vec3 across = step(sizes, vec3(0.99999 * longest));
  float level = log2(uFocal / 13.0);
  float strength = max(max(glow.r, glow.g), glow.b);
  vec3 light = vec3(0.0);
  for (float layer = 0.0; layer < uLayers; layer++) {
    float cells = exp2(floor(level) + layer);
    float fineness = layer - fract(level);
    vec3 cell = floor(ray / longest * cells + 0.5 - 0.5 * across);
    uint bits = hash(uint(int(cell.x) + int(cell.y) * 20011 + int(cell.z) * 400000009));
    vec2 place = halves(bits);
    vec2 traits = halves(hash(bits));
    vec3 centre = cell + across * (0.12 + 0.76 * vec3(place, fract(place.x + place.y)));
    vec3 offset = (normalize(centre) - ray) * uFocal;
    float flux = pow(traits.x, 4.0) * exp2(-0.5 * fineness) * min(min(fineness + 1.0, uLayers - 1.0 - fineness), 1.0);
    light += flux * exp(-2.6 * dot(offset, offset)) * mix(vec3(1.0, 0.85, 0.7), vec3(0.7, 0.85, 1.0), traits.y);
  }
  return light * (glow + 0.7 * strength) / (strength + 0.3) * 0.8;
}
