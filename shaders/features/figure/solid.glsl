#include "spot.glsl"

// A star's spot on a model. There is no depth buffer: it reads as solid because the stars that face
// away are dim, and the rim is bright. src/features/shared/surface.ts packs its table.

uniform vec2 uFigureLens; // `blur` and `focus`

// From above, a little to the left and in front.
const vec3 KEY_LIGHT = vec3(-0.36, 0.8, 0.48);

vec3 unpackNormal(uint word) {
  vec2 folded = bytesOf(word).xy * 2.0 - 1.0;
  float z = 1.0 - abs(folded.x) - abs(folded.y);
  return normalize(vec3(folded + min(z, 0.0) * (2.0 * step(0.0, folded) - 1.0), z));
}

// `dice` holds fractions that stay with the star.
Spot solidSpot(Figure figure, int member, vec4 dice) {
  uvec2 words = wordsOf(figure, member, false);
  vec3 position = vec3(ivec3(uvec3(words.x & 2047u, words.x >> 11 & 2047u, words.x >> 22))) / vec3(1023.5, 1023.5, 511.5) - 1.0;
  vec3 normal = figure.axes * unpackNormal(words.y);
  // Many stars may share a place, so each is moved along the surface within that place's patch.
  vec3 jitter = (dice.xyz - 0.5) * 0.007 * sqrt(figure.area);
  vec3 offset = figure.axes * position * figure.unit + jitter - normal * dot(jitter, normal);
  vec2 place = inPerspective(figure, offset);

  float facing = dot(normal, normalize(vec3(0.0, 0.0, 2.0 * figure.size.x) - offset));
  float rim = 1.0 - abs(facing);
  float lit = max(dot(normal, KEY_LIGHT), 0.0);
  float shade = (0.14 + 1.0 * lit * lit + 1.1 * rim * rim) * mix(0.05, 1.0, smoothstep(-0.3, 0.05, facing));
  // Nearer parts are brighter, which tells them from the parts that they cross.
  shade *= 1.0 + 0.55 * offset.z / figure.unit;

  // The stars share a fixed sum of light, and a few of them carry enough of it to sparkle.
  float age = fract(dice.z + 2.0 * uFigureCycle);
  float pulse = 4.0 * age * (1.0 - age);
  float luck = dice.w * dice.w;
  float share = 0.62 * figure.area / uCountFade.x;
  float light = shade * share / (1.0 + 0.3 * share) * (0.45 + 1.6 * luck);
  float sparkle = luck * luck * pulse * pulse * shade / (1.0 + 0.004 * float(member));
  light += 9.0 * sparkle;
  float radius = 0.65 * sqrt(light);

  vec3 stored = vec3(ivec3(uvec3(words.y >> 16 & 31u, words.y >> 21 & 63u, words.y >> 27))) / vec3(31.0, 63.0, 31.0);
  // The palette runs from the underside to the top. Black counts as no colour of its own.
  bool keepsColor = figure.ownColors && words.y >> 16 != 0u;
  vec3 color = keepsColor ? stored : paletteAt(0.5 + 0.5 * normal.y, fract(9.0 * dice.z));
  color = exposed(color, max(light, 0.5), isGlow(member));

  // Out of focus, a sparkle becomes a disc. Any other star moves to a fixed place within its disc, which costs nothing.
  float confusion = uFigureLens.x * abs(offset.z / figure.unit + uFigureLens.y);
  if (sparkle > 0.1) radius = max(radius, confusion);
  else place += confusion * sqrt(fract(17.0 * dice.z)) * normalize(dice.yx - 0.5);

  if (isGlow(member)) {
    radius = figure.unit * (0.07 + 0.06 * luck);
    light = min(figure.area / 4000.0, 0.05 * radius * radius) * shade;
    sparkle = 0.0;
  }
  radius = min(radius, 30.0 / uFigurePixelRatio);
  return Spot(place, 0.5 + 0.5 * offset.x / figure.unit, color, light, radius, 1.5 * sparkle);
}
