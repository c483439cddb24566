#include "spot.glsl"

// A star's spot in text or a picture. `dice` holds fractions that stay with the star.
Spot flatSpot(Figure figure, int member, vec4 dice) {
  float crowding = float(member) / figure.area;
  // Every second member draws the outline until that is full, so that a few stars show the shape.
  bool onOutline = (member & 1) == 1 && crowding * figure.stroke < 4.0;
  uvec2 words = wordsOf(figure, member, onOutline);
  vec2 place = (vec2(ivec2(words.x & 65535u, words.x >> 16)) + dice.xy) * figure.unit;
  float slant = (place.x + 0.5 * place.y) / figure.size.x;

  // Each star twinkles in a cycle of its own, and a sheen passes over them all.
  float age = fract(dice.z + 2.0 * uFigureCycle);
  float pulse = 4.0 * age * (1.0 - age);
  float sheen = 0.8 + 0.6 * zigzag(0.8 * slant - uFigureCycle);
  float luck = dice.w * dice.w;

  // As in the sky, later ranks are fainter, so more stars add fine grain and the look stays.
  float light = onOutline ? 1.2 + luck + 5.0 * crowding : 0.4 + 3.0 * luck * luck;
  light *= (0.5 + 0.7 * pulse) * sheen / (1.0 + 7.0 * crowding);
  // A few stars on a large figure must each be brighter.
  light *= min(1.3 + 0.06 * figure.area / uCountFade.x, 2.4);
  // The first are bright stars. Thin strokes get less of that, or letters would be lost.
  float halo = min(0.02 * figure.stroke * figure.stroke, 3.0) / (1.0 + 250.0 * crowding) * luck * pulse * pulse;
  light += 7.0 * halo;
  float radius = 0.65 * sqrt(light);

  // Some members, and all that the figure has no room for, drift off it as dust.
  float dust = (member & 7) == 2 && member > 3200 ? 1.0 : clamp(crowding - 2.0, 0.0, 1.0);
  light *= mix(1.0, pulse * (1.0 - dice.w) * clamp(3.0 - 0.5 * crowding, 0.0, 1.0), dust);
  place += (dice.xy - 0.5) * (pulse - 0.6 + dust * (0.3 + age) * (16.0 + 8.0 * figure.stroke) * luck);

  vec4 stored = bytesOf(words.y);
  // Black counts as no colour of its own. It is what plain text and transparent text have.
  bool keepsColor = figure.ownColors && (words.y & 0xffffffu) != 0u;
  vec3 color = exposed(keepsColor ? stored.rgb : paletteAt(stored.a, fract(9.0 * dice.z)), light, isGlow(member));
  if (isGlow(member)) {
    radius = min(4.0 + figure.stroke * (0.55 + 2.0 * luck * luck), 30.0 / uFigurePixelRatio);
    light = min(figure.area / 1000.0, 0.2 * radius * radius) * sheen;
    halo = 0.0;
  }

  vec2 fromCentre = place - 0.5 * figure.size;
  vec2 seen = inPerspective(figure, figure.axes * vec3(fromCentre.x, -fromCentre.y, 0.0));
  // It is as deep as its strokes are wide, so that it does not vanish edge on. From the front, that moves no star.
  float depth = (fract(17.0 * dice.z) - 0.5) * min(figure.stroke, 0.05 * figure.size.x);
  seen += depth * figure.axes[2].xy * vec2(1.0, -1.0);
  return Spot(seen, place.x / figure.size.x, color, light, radius, halo);
}
