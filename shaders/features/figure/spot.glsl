#include "../../lib/light.glsl"

// A star's place and light in a formed figure. Lengths are in CSS pixels, from the canvas's top left.

uniform highp usampler2D uSpots; // a table of places for each of two figures; see table.ts
// Two for the figure that is arriving, and two for the one that it replaces:
//   the left, the top, the width, and the size of a traced pixel;
//   the area, the width of a stroke, the height, and the table's first row.
uniform vec4 uSpotFigures[4];
uniform vec3 uSpotLook;          // the pixel ratio, the time in cycles, and 1 for the figure's own colours

vec4 bytesOf(int word) {
  return vec4(ivec4(word, word >> 8, word >> 16, word >> 24) & 255) / 255.0;
}

// Falls from 1 to 0 and rises again in each cycle. It is much cheaper than a cosine.
float zigzag(float cycles) {
  return abs(2.0 * fract(cycles) - 1.0);
}

// `dice` holds fractions that stay with the star. The result is a matrix, so that it can be
// interpolated whole: x, y and the fraction of the way across; the colour; the light, radius and halo.
mat3 spotOf(vec4 box, vec4 form, int member, vec4 dice) {
  float rank = float(member);
  float crowding = rank / form.x;
  // Every second member draws the outline until that is full, so that a few stars show the shape.
  bool outline = (member & 1) == 1 && crowding * form.y < 4.0;
  // Steps of the golden ratio spread any number of members evenly along a table.
  uint along = uint(member >> 1) * 0x9e3779b9u + uint(member << 31);
  int index = int(outline ? along >> 17 : (along >> 15) + 32768u);
  ivec2 words = ivec2(texelFetch(uSpots, ivec2(index & 511, (index >> 9) + int(form.w)), 0));
  vec2 place = (vec2(words.x & 65535, words.x >> 16) + dice.xy) * box.w;
  float slant = (place.x + 0.5 * place.y) / box.z;

  // Each star twinkles in a cycle of its own, and a sheen passes over them all.
  float age = fract(dice.z + 2.0 * uSpotLook.y);
  float pulse = 4.0 * age * (1.0 - age);
  float sheen = 0.8 + 0.6 * zigzag(0.8 * slant - uSpotLook.y);
  float luck = dice.w * dice.w;

  // As in the sky, later ranks are fainter, so more stars add fine grain and the look stays.
  float light = outline ? 1.2 + luck + 5.0 * crowding : 0.4 + 3.0 * luck * luck;
  light *= (0.5 + 0.7 * pulse) * sheen / (1.0 + 7.0 * crowding);
  // A few stars on a large figure must each be brighter.
  light *= min(1.3 + 0.06 * form.x / uCountFade.x, 2.4);
  // The first are bright stars. Thin strokes get less of that, or letters would be lost.
  float halo = min(0.02 * form.y * form.y, 3.0) / (1.0 + 250.0 * crowding) * luck * pulse * pulse;
  light += 7.0 * halo;
  float radius = 0.65 * sqrt(light);

  // Some members, and all that the figure has no room for, drift off it as dust.
  float dust = (member & 7) == 2 && rank > 3200.0 ? 1.0 : clamp(crowding - 2.0, 0.0, 1.0);
  light *= mix(1.0, pulse * (1.0 - dice.w) * clamp(3.0 - 0.5 * crowding, 0.0, 1.0), dust);
  place += (dice.xy - 0.5) * (pulse - 0.6 + dust * (0.3 + age) * (16.0 + 8.0 * form.y) * luck);

  float hue = zigzag(0.5 * slant + 0.42);
  vec3 color = uPalette[int(31.0 * mix(hue * hue, fract(9.0 * dice.z), 0.35))].rgb;
  // Black counts as no colour of its own. It is what plain text and transparent text have.
  if (uSpotLook.z > 0.0 && words.y << 8 != 0) color = bytesOf(words.y).rgb;
  float whitest = max(max(color.r, color.g), color.b);

  if ((member & 7) == 6 && rank < 3200.0) {
    // These swell into the soft glow behind the letters, which has a deeper colour.
    radius = min(4.0 + form.y * (0.55 + 2.0 * luck * luck), 30.0 / uSpotLook.x);
    light = min(form.x / 1000.0, 0.2 * radius * radius) * sheen;
    color *= color / (whitest + 0.001);
    halo = 0.0;
  } else {
    // Bright stars of a pale colour burn towards white.
    color += (whitest - color) * color.g * min(0.6 * light - 0.3, 0.6);
  }
  return mat3(box.xy + place, place.x / box.z, color, light, radius, halo);
}
