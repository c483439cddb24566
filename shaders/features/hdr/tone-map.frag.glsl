#include "../../lib/dither.glsl"

// Tone-maps summed light as astronomers do: an inverse hyperbolic sine leaves faint light as it is
// and compresses bright light. The hue is kept, and only the very brightest turns white.

uniform highp sampler2D uLight; // colour times light, and the light
uniform vec2 uCurve;            // how soon the curve bends, and how white the brightest turns

in vec2 vPlace;

out vec4 pixel;

void main() {
  vec4 sum = texture(uLight, vPlace);
  float opacity = asinh(uCurve.x * sum.a) / uCurve.x;
  vec3 hue = sum.rgb / max(sum.a, 1e-5);
  hue = mix(hue, vec3(max(max(hue.r, hue.g), hue.b)), uCurve.y * smoothstep(0.55, 1.1, opacity));
  pixel = vec4(hue, 1.0) * clamp(opacity + dither(), 0.0, 1.0);
}
