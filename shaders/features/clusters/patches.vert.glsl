#include "group.glsl"

// Soft patches, which stand for the stars of a group that are too faint to draw.

layout(location = 0) in vec3 aCorner;

uniform vec2 uUnresolved;    // the patches' share of the light, and how much of that is in specks
uniform float uPixelsAcross; // of a unit at the far plane

out vec2 vOffset; // from -1 to 1
out vec4 vLight;
out vec4 vSpecks; // the place in the grid of specks, a cell's width in their radii, and their share
out float vCusp;  // how sharply the light gathers in the middle

void main() {
  Group group = currentGroup(gl_InstanceID);
  float index = floor(0.5 * aCorner.z);
  uint bits = hash(group.id + uint(int(index)));
  vec3 place = group.centre + (group.globular ? vec3(0.0) : memberOffset(group, bits, 2));
  // As a group comes near, its glow gives way to single stars.
  float share = uUnresolved.x * smoothstep(0.1, 0.28, place.z) * (group.globular ? 0.5 * step(index, 1.5) : 1.0 / PATCHES);
  Sprite sprite = memberSprite(group, place, share, 0.0);
  float radius = group.size * uPixelsAcross / max(place.z, 0.08) * (group.globular ? 5.0 - 2.8 * index : 0.55);
  // Two quads make a hexagon, which has fewer pixels than a square.
  vOffset = vec2((2.0 * aCorner.x - 1.0) * (1.155 - 0.578 * aCorner.y), aCorner.y) * (2.0 * (aCorner.z - 2.0 * index) - 1.0);
  vec2 head = project(place);
#ifdef DISPLACE
  head = displace(head);
#endif
  gl_Position = vec4(place.z > 0.015 && share > 0.0 ? head + vOffset * radius / uHalfView : vec2(2.0), 0.0, 1.0);

  vCusp = group.globular ? 36.0 : 0.0;
  // The second factor is the area under the profile in patches.frag.glsl.
  vLight = vec4(sprite.color, sprite.peak / (radius * radius * (group.globular ? 0.2 : 1.047)));
  float speckRadius = 1.35 * max(uRadius, 0.9);
  // A small or coarse canvas has room for fewer specks.
  float cells = (group.globular ? 17.0 - 4.0 * index : 6.0) * clamp(uPixelsAcross / (330.0 * speckRadius), 0.45, 1.0);
  float cellWidth = radius / (cells * speckRadius);
  // Each grid is turned its own way, so that no rows show.
  vec2 turn = cells * normalize(thirds(bits).xy);
  // Specks that are closer than their own width would shimmer, so those merge into the glow.
  vSpecks = vec4(mat2(turn, -turn.y, turn.x) * vOffset + 32.0 + vec2(bits & 127u, bits >> 25), cellWidth, uUnresolved.y * smoothstep(2.2, 4.0, cellWidth));
}
