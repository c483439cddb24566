#include "flat.glsl"
#include "path.glsl"
#include "solid.glsl"

// Takes two of every three stars from the sky to the figure. Those two are its members.
// Defines: FLAT_FIGURE and SOLID_FIGURE for the kinds that are drawn; UNDERWAY while any star is
// between the sky and the figure, or between two figures.

Spot spotOf(Figure figure, int member, vec4 dice) {
#if defined FLAT_FIGURE && defined SOLID_FIGURE
  if (figure.solid) return solidSpot(figure, member, dice);
  return flatSpot(figure, member, dice);
#elif defined SOLID_FIGURE
  return solidSpot(figure, member, dice);
#else
  return flatSpot(figure, member, dice);
#endif
}

// The light, radius and halo of a spot, which are scaled and mixed together.
vec3 shineOf(Spot spot) {
  return vec3(spot.light, spot.radius, spot.halo);
}

void gatherStar(Star star, Path path, bool original, inout Sprite sprite, inout vec2 head, inout vec2 toTail) {
  int third = int((star.rank + 0.5) / 3.0);
  int member = int(star.rank) - third - 1;
  if (member < 2 * third) return;
  vec4 dice = bytesOf(hash(star.id + 9u));
  Spot spot = spotOf(figureAt(0), member, dice);
  vec2 place = spot.place;
  vec3 color = spot.color;
  vec3 shine = shineOf(spot);

  float ratio = uFigurePixelRatio;
  vec2 toPixels = vec2(1.0, -1.0) * uHalfView / ratio;
  // The figure follows the root of `brightness`, so that it reads in a dim sky.
  float gain = ownColor(star, Path(path.head, path.tail, 1.0, float(original))).a * ratio / sqrt(uBrightness + 0.001);
  vec3 toBuffer = ratio * vec3(gain, 1.0, min(gain, 1.0));
  float way = 1.0;

#ifdef UNDERWAY
  Spot last = spotOf(figureAt(1), member, dice);
  float morph = smoothstep(0.0, 1.0, ownProgress(uMorph, last.across, dice.z));
  vec2 goal = travel(departure(last.place, morph, dice), place, morph);
  color = mix(last.color, color, morph);
  shine = mix(shineOf(last), shine, morph);

  float progress = ownProgress(uGather, mix(last.across, spot.across, morph), dice.z);
  way = smoothstep(0.1, 1.0, 0.5 * (progress + sqrt(progress)));
  float flight = max(way * (1.0 - way), morph * (1.0 - morph));
  vec2 start = uGatherView.xy + head * toPixels;
  place = inFlight(travel(start, goal, way), flight, dice);

  // A glow stays the size of a star until it is nearly there, and even the faintest shine on the way.
  shine.xy /= 1.0 + smoothstep(0.0, 0.15, flight + 1.0 - way) * vec2(0.5, 0.2) * shine.y;
  shine = mix(vec3(sprite.peak * sprite.radius * sprite.radius, sprite.radius, sprite.halo), shine * toBuffer, way);
  shine.x += toBuffer.x * flight * min(0.4 * uGatherView.z * uGatherView.w / uCountFade.x, 5.0);
  // The star's place in the sky jumps when it wraps or starts a new life, so a traveller is dark then.
  vec2 inside = min(start, uGatherView.zw - start);
  float alive = clamp(min(min(inside.x, inside.y) / 30.0, 3.0 * path.fade), 0.0, 1.0) * path.live;
  shine.xz *= mix(alive, 1.0, max(1.0 - 30.0 * progress, smoothstep(0.9, 1.0, progress)));
#else
  shine *= toBuffer;
#endif

  head = (place - uGatherView.xy) / toPixels;
  toTail *= 1.0 - way;
  sprite = spread(mix(sprite.color, color, way), shine.x, shine.y);
  sprite.halo = shine.z;
}
