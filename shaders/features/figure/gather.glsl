#include "spot.glsl"

// Takes two of every three stars from the sky to the figure. Those two are its members.
// Defines: UNDERWAY while any star is between the sky and the figure, or between two figures.

uniform vec4 uGatherView; // the centre of what is drawn, and the canvas's size, in CSS pixels
uniform vec2 uGather;     // the progress from the sky, and from the last figure

// A star's own progress. Those on the left go first, so that a word is written from that side.
float ownProgress(float progress, float across, float chance) {
  return clamp(1.7 * progress - 0.5 * clamp(across, 0.0, 1.0) - 0.2 * chance, 0.0, 1.0);
}

vec2 turned(vec2 offset, float angle) {
  return offset * cos(angle) + vec2(-offset.y, offset.x) * sin(angle);
}

vec2 spiralIn(vec2 start, vec2 goal, float way) {
  return goal + turned(start - goal, 1.5 * way) * (1.0 - way) * (1.0 - way * way);
}

// Herds travellers into the two arms of a galaxy, whose centre moves along the figure as it forms.
vec2 herded(vec2 place, float strength) {
  float progress = min(uGather.x, uGather.y);
  vec2 centre = uSpotFigures[0].xy + vec2(uSpotFigures[0].z * progress, 0.5 * uSpotFigures[1].z);
  vec2 offset = place - centre;
  float phase = 2.0 * atan(offset.y, offset.x + 0.001) + 5.0 * log(length(offset) / length(uGatherView.zw) + 0.025) - 9.0 * progress;
  return centre + turned(offset, -0.6 * strength * sin(phase));
}

// `original` is false for the extra copies that let a large sprite slide over an edge.
void gatherStar(Star star, Path path, bool original, inout Sprite sprite, inout vec2 head, inout vec2 toTail) {
  int third = int((star.rank + 0.5) / 3.0);
  int member = int(star.rank) - third - 1;
  if (member < 2 * third) return;
  vec4 dice = bytesOf(int(hash(star.id + 9u)));
  mat3 spot = spotOf(uSpotFigures[0], uSpotFigures[1], member, dice);
  float ratio = uSpotLook.x;
  vec2 toPixels = vec2(1.0, -1.0) * uHalfView / ratio;
  // The figure follows the root of `brightness`, so that it reads in a dim sky.
  float gain = ownColor(star, Path(path.head, path.tail, 1.0, float(original))).a * ratio / sqrt(uBrightness + 0.001);
  vec3 scale = ratio * vec3(gain, 1.0, min(gain, 1.0));
  float way = 1.0;

#ifdef UNDERWAY
  mat3 last = spotOf(uSpotFigures[2], uSpotFigures[3], member, dice);
  float morph = smoothstep(0.0, 1.0, ownProgress(uGather.y, last[0].z, dice.z));
  vec2 goal = spiralIn(last[0].xy + turned(uGatherView.zw * morph * dice.x, TAU * dice.y) * 0.5, spot[0].xy, morph);
  spot = last + (spot - last) * morph;

  float progress = ownProgress(uGather.x, spot[0].z, dice.z);
  way = smoothstep(0.1, 1.0, 0.5 * (progress + sqrt(progress)));
  float flight = max(way * (1.0 - way), morph * (1.0 - morph));
  vec2 start = uGatherView.xy + head * toPixels;
  spot[0].xy = herded(spiralIn(start, goal, way), smoothstep(0.0, 0.2, flight) * (1.0 - 0.55 * dice.w * dice.y));

  // Even the faintest shine on the way. A glow stays the size of a star until it is nearly there.
  spot[2].xy /= 1.0 + smoothstep(0.0, 0.15, flight + 1.0 - way) * vec2(0.5, 0.2) * spot[2].y;
  spot[2] = mix(vec3(sprite.peak * sprite.radius * sprite.radius, sprite.radius, sprite.halo), spot[2] * scale, way);
  spot[2].x += scale.x * flight * min(0.4 * uGatherView.z * uGatherView.w / uCountFade.x, 5.0);
  // The star's place in the sky jumps when it wraps or starts a new life, so a traveller is dark then.
  vec2 inside = min(start, uGatherView.zw - start);
  float alive = clamp(min(min(inside.x, inside.y) / 30.0, 3.0 * path.fade), 0.0, 1.0) * path.live;
  spot[2].xz *= mix(alive, 1.0, max(1.0 - 30.0 * progress, smoothstep(0.9, 1.0, progress)));
#else
  spot[2] *= scale;
#endif

  head = (spot[0].xy - uGatherView.xy) / toPixels;
  toTail *= 1.0 - way;
  sprite = spread(mix(sprite.color, spot[1], way), spot[2].x, spot[2].y);
  sprite.halo = spot[2].z;
}
