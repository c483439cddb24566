#include "../../lib/defocus.glsl"
#include "shared.glsl"

// Runs a caller's `place` and `style` for a star. callOwnPlace and callOwnStyle come after the
// caller's code, and call the first shader, or the second if `side` is 1.
// Defines: PLACES under the motion that `place` gives; STYLES if a shader has `style`.

uniform vec4 uGradient[32];
uniform float uBrightRanks; // the stars before this rank sparkle, and become discs out of focus

void callOwnPlace(int side, inout own_Star star, float time);
void callOwnStyle(int side, inout own_Star star, float time);

// What `place` made of the star that is being drawn, and whether it has run.
own_Star placedStar;
bool wasPlaced = false;
float placedBehind;

// A sprite gets a colour this many times brighter, and is as many times more transparent. Alone it
// looks the same, but a crowd then burns toward white as summed light does, with no float target.
float headroom = 1.0;

// Its place among the palette's colours, which is what `hue` starts at.
float usualHue(Star star) {
  return float(int(star.traits & 31u)) / 31.0;
}

own_Star ownStarOf(Star star, vec2 random) {
  return own_Star(vec4(random, halves(hash(star.id + 11u))), vec3(0.0), vec2(0.5), usualHue(star), 1.0, 1.0);
}

// A float cannot count seconds for long, so time restarts now and then. The stars change over one
// by one, and each is dark as it does. Gives the star's time and its light.
vec2 ownTime(Star star) {
  float early = 8.0 * variety(star) + 1.0 - 10.0 * uOwnClock.z;
  return vec2(early > 0.0 ? uOwnClock.x : uOwnClock.y, min(abs(early), 1.0));
}

// A star with any member that is not a number is hidden.
own_Star checkedStar(own_Star star, own_Star before) {
  float sum = dot(star.position, vec3(1.0)) + star.screen.x + star.screen.y + star.hue + star.light + star.size;
  before.light = 0.0;
  if (!isNumber(sum)) return before;
  star.light = star.size > 0.0 ? max(star.light, 0.0) : 0.0;
  return star;
}

// A star that one shader hides takes the other's place, and only fades.
own_Star morphedStar(own_Star from, own_Star to) {
  // The stars do not all leave at once, and neighbours stay together.
  float share = smoothstep(0.0, 1.0, 1.4 * uOwnMorph - 0.4 * from.random.x);
  float way = to.light > 0.0 ? share : 0.0;
  way = from.light > 0.0 ? way : 1.0;
  return own_Star(
    from.random,
    mix(from.position, to.position, way),
    mix(from.screen, to.screen, way),
    from.hue + (to.hue - from.hue) * way,
    mix(from.light, to.light, share),
    mix(from.size, to.size, way));
}

own_Star ownPlace(own_Star start, float time) {
  own_Star from = start;
  callOwnPlace(0, from, time);
#ifdef OWN_MORPH
  own_Star to = start;
  callOwnPlace(1, to, time);
  return morphedStar(checkedStar(from, start), checkedStar(to, start));
#else
  return checkedStar(from, start);
#endif
}

own_Star ownStyle(own_Star start, float time) {
  own_Star from = start;
  callOwnStyle(0, from, time);
#ifdef OWN_MORPH
  own_Star to = start;
  callOwnStyle(1, to, time);
  return morphedStar(checkedStar(from, start), checkedStar(to, start));
#else
  return checkedStar(from, start);
#endif
}

vec4 gradientAt(float hue) {
  float place = 31.0 * clamp(hue, 0.0, 1.0);
  int below = min(int(place), 30);
  return mix(uGradient[below], uGradient[below + 1], place - float(below));
}

void styleByShader(Star star, Path path, bool original, inout Sprite sprite, inout vec2 head, inout vec2 toTail) {
  own_Star own = ownStarOf(star, halves(hash(star.id + 12u)));
  // Under the other motions the eye is at the origin, and z is the distance from it.
  own.position = path.head * vec3(1.0, 1.0, -1.0);
  float size = 1.0;
  if (wasPlaced) {
    own = placedStar;
    size = own.size;
  }

#ifdef STYLES
  vec2 screen = head * uOwnScreen.xy + uOwnScreen.zw;
  vec2 time = ownTime(star);
  own = ownStyle(own_Star(own.random, own.position, screen, own.hue, 1.0, 1.0), time.x);
  head += (own.screen - screen) / uOwnScreen.xy;
  size *= own.size;
  float light = wasPlaced ? own.light : own.light * time.y;
  sprite.peak *= light;
  sprite.halo *= sqrt(light);
#endif

  if (own.hue != usualHue(star)) {
    vec4 color = gradientAt(own.hue);
    sprite.color = color.rgb;
    sprite.peak *= color.a / max(uPalette[star.traits & 31u].a, 1e-3);
  }
  if (size != 1.0) {
    float radius = size * sprite.radius;
    float halo = size * sprite.halo;
    sprite = spread(sprite.color, sprite.peak * radius * radius, radius);
    sprite.halo = halo;
  }
  sprite.color *= headroom;
  sprite.peak /= headroom;
#if defined PLACES && defined DEFOCUS
  if (wasPlaced) defocus(star.id, placedBehind, star.rank < uBrightRanks, sprite, head);
#endif
}
