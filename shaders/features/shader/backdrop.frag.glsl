#include "../../lib/dither.glsl"
#include "shared.glsl"

// Runs a caller's `backdrop` for a pixel. callOwnBackdrop comes after the caller's code, and calls
// the first shader, or the second if `side` is 1.

uniform mat3 uRays;     // from a place in clip space to a direction in the world
uniform float uOpacity;

in vec2 vPlace;

out vec4 pixel;

vec4 callOwnBackdrop(int side, vec2 screen, vec3 direction, float time);

vec4 premultiplied(vec4 color) {
  if (!isNumber(dot(color, vec4(1.0)))) return vec4(0.0);
  color = clamp(color, 0.0, 1.0);
  return vec4(color.rgb * color.a, color.a);
}

vec4 backdropAt(float time) {
  vec2 clip = 2.0 * vPlace - 1.0;
  vec2 screen = clip * uOwnScreen.xy + uOwnScreen.zw;
  vec3 direction = normalize(uRays * vec3(clip, 1.0));
  vec4 color = premultiplied(callOwnBackdrop(0, screen, direction, time));
#ifdef OWN_MORPH
  color = mix(color, premultiplied(callOwnBackdrop(1, screen, direction, time)), uOwnMorph);
#endif
  return color;
}

void main() {
  pixel = backdropAt(uOwnClock.x);
  // While time restarts, one picture dissolves into the other.
  if (uOwnClock.z > 0.0) pixel = mix(pixel, backdropAt(uOwnClock.y), smoothstep(0.0, 1.0, uOwnClock.z));
  pixel *= uOpacity;
  pixel.rgb = clamp(pixel.rgb + dither(), 0.0, pixel.a);
}
