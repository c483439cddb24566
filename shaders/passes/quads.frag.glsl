#include "../lib/core.glsl"

// Defines: HALOS for shapes that have them; STREAKS while quads can be longer than they are wide;
// DEFOCUS while a star can be out of focus.

uniform float uInk; // 1 for dark stars on a light page

in vec2 vOffset;
in vec4 vLight;
in vec4 vForm;
in vec2 vHalo;
#ifdef DEFOCUS
in float vFlatness;
#endif

out vec4 pixel;

void main() {
  // lib/quad.glsl packs these, since each varying has a cost. Lengths are in core radii.
  float streak = vForm.x;
  float roundness = vForm.y;
  float overExtent = vForm.z;
  float haloStrength = vForm.w;
  float spikeStrength = vHalo.x;
  float overScale = vHalo.y;

#ifdef STREAKS
  float along = clamp(vOffset.x, 0.0, streak);
  vec2 offset = vec2(vOffset.x - along, vOffset.y);
  float taper = 1.0 - along / (streak + 1.0);
  float spikeReach = 1.0;
#else
  vec2 offset = vOffset;
  float taper = 1.0;
  float spikeReach = 1.41;
#endif
  float away = length(offset);
  float core = mix(coreProfile(offset), 1.0 - smoothstep(0.0, 1.0, away), roundness);
#ifdef DEFOCUS
  // A lens's disc has a crisp edge, and is a little brighter just inside it.
  core = mix(core, (0.85 + 0.25 * away * away) * (1.0 - smoothstep(0.8, 1.0, away)), vFlatness);
#endif
  float opacity = min(vLight.a * core, 1.0) * taper;
  vec3 color = vLight.rgb;

#ifdef HALOS
  float window = max(1.0 - away * overExtent, 0.0);
  float scales = away * overScale;
  float falloff = inversesqrt(1.0 + scales * scales);
  float onAxis = max(1.0 - 2.6 * min(abs(offset.x), abs(offset.y)), 0.0);
  float spikes = onAxis * spikeStrength * max(1.0 - away * overExtent / spikeReach, 0.0);
  float glow = (3.3 * falloff * falloff * falloff + 0.95 * window) * window;
  float glare = (glow + 1.6 * spikes) * falloff * taper * haloStrength;

  // As in a photograph, the centre clips to white and the fringe keeps a deeper colour. A dark star
  // on a light page does the opposite: it is densest at the centre, and pale at the fringe.
  float whitest = max(max(color.r, color.g), color.b);
  vec3 burnt = mix(vec3(whitest), 0.85 * color, uInk);
  vec3 fringe = mix(color * color / max(whitest, 0.001), color, uInk);
  float burn = clamp(0.55 * glare - 0.3, 0.0, 1.0);
  float veil = min(glare / (1.0 + 0.72 * glare), 1.0) * (1.0 - 0.35 * uInk);
  vec4 haloPixel = vec4(mix(fringe, burnt, burn), 1.0) * veil;
  vec4 corePixel = vec4(mix(color, burnt, burn), 1.0);
  pixel = mix(haloPixel, corePixel, opacity);
#else
  pixel = vec4(color, 1.0) * opacity;
#endif
}
