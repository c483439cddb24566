#include "../../lib/quad.glsl"

uniform vec4 uMeteor; // its head in clip space, and the way to its tail in pixels
uniform vec4 uMeteorLight;

void main() {
  float light = uMeteorLight.a;
  placeQuad(Sprite(uMeteorLight.rgb, 1.4 * light, 1.3 * uRadius, 1.1 * uRadius * sqrt(light)), uMeteor.xy, uMeteor.zw, true);
}
