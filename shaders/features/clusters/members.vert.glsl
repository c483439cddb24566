#include "../../lib/point.glsl"
#include "../../lib/restyle.glsl"
#include "../../lib/swollen.glsl"
#include "group.glsl"

layout(location = 0) in uvec2 aStar;

uniform vec2 uMemberShare; // of the group's light: the first member's, and what all have at least

void main() {
  Group group = currentGroup(gl_InstanceID);
  uint bits = aStar.x ^ group.id;
  vec3 place = streamed(group.centre + memberOffset(group, bits, 5), bits);
  vec2 random = halves(aStar.y * 0x9e3779b9u + bits);
  float rank = float(gl_VertexID);
  float share = (uMemberShare.x * pow(rank + 20.0, -0.8) + uMemberShare.y) * clamp((uCountFade.x - rank) * uCountFade.y, 0.0, 1.0);
  share *= (0.3 + 2.8 * random.y * random.y * random.y) * loopLight(bits);
  Sprite star = memberSprite(group, place, share, 0.5 * (random.x - 0.5));
  Sprite sprite = swollen(star.color, star.peak);
#ifdef DIRECT
  // This stands in for the tone map.
  sprite.peak /= 1.0 + 0.5 * sprite.peak;
#endif
  vec2 head = project(place);
  restyle(bits, vec3(place.xy, -place.z), sprite, head);
  placePoint(sprite, head, place.z > 0.015, fract(64.0 * random.x));
}
