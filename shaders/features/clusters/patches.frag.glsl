#include "../../lib/thirds.glsl"

// Defines: SPECKS to gather part of the light into a speck in each cell of a grid, so that a group
// with few members still looks made of stars; DIRECT when there is no HDR target to tone-map it.

in vec2 vOffset;
in vec4 vLight;
in vec4 vSpecks;
in float vCusp;

out vec4 pixel;

void main() {
  float away = dot(vOffset, vOffset);
  float edge = max(1.0 - away, 0.0);
  float light = vLight.a * edge * edge / (1.0 + vCusp * away);
#ifdef SPECKS
  vec2 cell = floor(vSpecks.xy);
  vec3 random = thirds(hash(uint(int(cell.x + 4096.0 * cell.y))));
  vec2 offset = (vSpecks.xy - cell - 0.5) * vSpecks.z - random.xy * max(0.5 * vSpecks.z - 1.0, 0.0);
  float speck = max(1.0 - dot(offset, offset), 0.0);
  // Most specks are faint. On average they have the light that they take from the glow.
  float luminosity = random.z * random.z;
  light *= mix(1.0, 6.4 * luminosity * luminosity * speck * speck * speck * min(vSpecks.z * vSpecks.z, 150.0), vSpecks.w);
#endif
#ifdef DIRECT
  // Eight bits would show rings, so the light is dithered by an ordered pattern.
  light = light / (1.0 + light) + min(light, 0.004) * (fract(dot(gl_FragCoord.xy, vec2(0.7549, 0.5698))) - 0.5);
#endif
  pixel = vec4(vLight.rgb, 1.0) * light;
}
