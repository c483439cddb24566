#include "far-stars.glsl"

// Shows the baked far sky. Defines: DRAFT_STARS to add the stars that a coarse bake lacks, and FLOW.

uniform sampler2D uBaked;
uniform float uGain;
uniform vec3 uFlow; // how far the gas swings in the viewport's x and y, and its phase

in vec2 vPlace;

out vec4 pixel;

void main() {
#ifdef FLOW
  // Two waves cross the sky, and carry each place round a small ellipse.
  vec2 waves = sin(vRay.xy * 9.0 - vRay.yz * 6.0 + uFlow.z);
  pixel = texture(uBaked, vPlace + 0.6 * uFlow.xy * waves);
  // The dust is divided out of the gas and laid over it again, on a course of its own.
  // It is smooth enough to need no filtering, which is slow on a software renderer.
  vec2 dust = clamp(vPlace + uFlow.xy * waves.yx, 0.0, 0.9999) * vec2(textureSize(uBaked, 0));
  pixel *= texelFetch(uBaked, ivec2(dust), 0).a / pixel.a;
#else
  pixel = texture(uBaked, vPlace);
#endif
  vec3 light = pixel.rgb;
#ifdef DRAFT_STARS
  light += farStars(normalize(vRay), light);
#endif
  // This premultiplied colour hides as little as it can of what is behind.
  light = min(light, 1.0);
  pixel = uGain * vec4(light, max(max(light.r, light.g), light.b));
}
