#include "../../lib/quad.glsl"
#include "../../lib/restyle.glsl"
#include "../../lib/swollen.glsl"
#include "group.glsl"

// The few brightest stars of each group, which have halos.

uniform float uGlow;

void main() {
  Group group = currentGroup(gl_InstanceID);
  float index = aCorner.z;
  uint bits = hash(group.id + uint(int(index + PATCHES)));
  vec3 place = streamed(group.centre + memberOffset(group, bits, 5), bits);
  float share = (group.globular ? 0.002 : 0.012) / (index + 1.5) * loopLight(bits);
  Sprite star = memberSprite(group, place, share, 0.7 * (halves(hash(bits + 2u)).x - 0.4));
  Sprite sprite = swollen(star.color, 0.5 * star.peak);
  float overflow = uGlow * max(0.6 * star.peak / (uRadius * uRadius) - 1.8, 0.0);
  sprite.halo = 0.3 * uRadius * sqrt(overflow / (1.0 + overflow / 240.0));
  vec2 head = project(place);
  restyle(bits, vec3(place.xy, -place.z), sprite, head);
  placeQuad(sprite, head, vec2(0.0), place.z > 0.015);
}
