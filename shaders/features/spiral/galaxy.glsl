#include "camera.glsl"

// The galaxy's light, for its glow and its stars alike. Its radius is 1, and its disc lies in y = 0.

uniform sampler2D uMap;
uniform vec3 uOldColor;
uniform vec3 uYoungColor;
uniform vec3 uGasColor;
uniform float uInk; // 1 for dark stars on a light page

const float HALF_THICKNESS = 0.014;
const float BULGE_RADIUS = 0.085;
const float BULGE_FLATNESS = 1.45;
const float BULGE_LIGHT = 0.11;

vec4 decodeMap(vec4 texel) {
  return texel * texel * vec4(vec3(LIGHT_RANGE), LIGHT_RANGE * DUST_RANGE);
}

// Seen from above: the light of old stars, young stars and gas for each unit of area, and the dust's depth.
vec4 discAt(vec2 place) {
  return decodeMap(textureLod(uMap, clamp(0.5 + place * (0.5 / DISC_EDGE), 0.0, 1.0), 0.0));
}

// The same with no filtering, which is faster, and is enough for a star of one pixel.
vec4 nearestDiscAt(vec2 place) {
  vec2 texel = clamp(0.5 + place * (0.5 / DISC_EDGE), 0.0, 0.9999) * vec2(textureSize(uMap, 0));
  return decodeMap(texelFetch(uMap, ivec2(texel), 0));
}

vec3 colorOf(vec4 disc) {
  return disc.x * uOldColor + disc.y * uYoungColor + disc.z * uGasColor;
}

// Dust takes more blue than red. One exponential serves all three channels.
vec3 pastDust(float depth) {
  float root = exp2(-0.49 * depth);
  float red = root * root;
  return red * vec3(1.0, root, red);
}

float brightest(vec3 light) {
  return max(max(light.r, light.g), light.b);
}
