#include "../../lib/light.glsl"
#include "../../lib/thirds.glsl"

// A globular cluster or a star cloud: one instance. It recycles as a star of `fly` does, but every
// group lives for one depth, and their starts are evenly staggered, so some are always near.

uniform uint uEpoch;
uniform float uTravel;
uniform vec2 uOrigin;
uniform uint uGroupSeed;
uniform vec3 uRoundness; // turns an offset into world units that are alike on screen
uniform float uGroupLight; // the light of an average group at the far plane, in buffer pixels
uniform float uGroupStreak;
uniform float uStream;     // in a loop, how far each member flies through its group

struct Group {
  vec3 centre;
  uint id;
  bool globular;
  float size;
  float light;
  float warmth; // where in the palette its stars gather
};

Group currentGroup(int slot) {
  float lives = uTravel + float(slot) / GROUPS;
#ifdef LOOP
  // In a loop, each life of a group is the same as the last.
  uint life = 0u;
#else
  uint life = uEpoch + uint(int(lives));
#endif
  uint id = hash(hash(uGroupSeed + life) + uint(slot));
  vec3 random = thirds(id);
  vec2 traits = halves(hash(id));
  float z = 1.0 - fract(lives);
  // Groups that follow one another go off a golden angle apart, so they share the sky evenly.
  float turn = fract(float(int((life * uint(GROUPS) - uint(slot)) * 0x9e3779b9u + uGroupSeed)) / 4294967296.0);
  float angle = TAU * (turn + 0.04 * random.x);
  float ring = (slot % 6 < 2 ? 0.14 : 0.4) * (1.0 + 0.4 * random.y);
  vec2 place = (vec2(cos(angle), sin(angle)) - uOrigin) * ring;

  bool globular = slot % 3 == 0;
  float scale = 0.6 + 0.9 * traits.x;
  float fade = smoothstep(0.0, 0.3, 1.0 - z) * smoothstep(0.0, 0.07, z);
  float light = uGroupLight * uBrightness * fade * scale * scale;
  float warmth = globular ? 0.74 + 0.1 * random.z : random.z > 0.55 ? 0.85 : -0.05;
  return Group(vec3(place, z), id, globular, scale * (globular ? GLOBULAR_CORE : CLOUD_SIZE), light, warmth);
}

// A globular has Plummer's profile. A cloud is a random tree, each level about half the last, and
// `levels` says how far down it to go.
vec3 memberOffset(Group group, uint bits, int levels) {
  vec2 random = halves(bits);
  vec2 more = halves(hash(bits));
  float height = 2.0 * random.y - 1.0;
  vec3 outward = vec3(sqrt(1.0 - height * height) * vec2(cos(TAU * random.x), sin(TAU * random.x)), height);
  vec3 offset = outward * inversesqrt(pow(0.985 * more.x, -2.0 / 3.0) - 1.0);
  // Its heaviest stars have sunk to the middle.
  offset *= more.y < 0.2 ? 0.4 : 1.0;
  if (!group.globular) {
    uint branch = group.id;
    uint turns = hash(bits + 1u);
    offset *= 0.07 * float(levels == 5);
    float reach = 0.7;
    for (int level = 0; level < levels; level++) {
      branch = hash(branch + (turns >> 2 * level & 3u));
      offset += thirds(branch) * reach;
      reach *= 0.55;
    }
    vec3 axis = thirds(group.id * 747796405u);
    offset += axis * dot(offset, axis) * 0.7;
  }
  return offset * group.size * uRoundness;
}

// A whole group must not fade at a loop's seam, so its members do, each at its own moment.
vec3 streamed(vec3 place, uint id) {
#ifdef LOOP
  place.z -= uStream * place.z * (uLoop.x - halves(hash(id + 5u)).x - 0.5);
#endif
  return place;
}

// A star of the group with this share of its light. It fades before it reaches the camera.
Sprite memberSprite(Group group, vec3 place, float share, float hue) {
  vec4 color = uPalette[int(31.9 * clamp(group.warmth + hue, 0.0, 1.0))];
  float z = max(place.z, 0.01);
  // A group's stars stay points, so they dim as they would in a streak.
  float smear = 1.0 + uGroupStreak * length(place.xy) / (z * z);
  float flux = color.a * group.light * share * smoothstep(0.015, 0.05, z) / (z * z * smear);
  return Sprite(color.rgb, flux, uRadius, 0.0);
}
