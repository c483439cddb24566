#include "../lib/recycle.glsl"

// True perspective: x and y are fixed for a life, and z falls at one speed for every star.
// Defines: SCROLLS to wrap vertically; PANS to wrap both ways;
// SHALLOW when the screen plane cuts off much of the pyramid.

uniform vec2 uScroll; // as fractions of the far plane's sides
uniform vec2 uSmear;  // the world distance that panning adds to a streak

Path move(Star star, int copy) {
  vec2 offCentre = abs(2.0 * star.sky - 1.0);
  // The share of the volume that is nearer than the star, spread again from the screen plane on.
  float volume = star.depth * star.depth * star.depth;
#ifdef PANS
  // No edge can end a life, so the stars fill a box and each runs its whole depth.
  float depth = mix(uNear, 1.0, volume);
  float ring = 0.0;
#elif defined SCROLLS
  // Scrolling carries stars over the top and bottom, so only the sides can end a life.
  float depth = sqrt(mix(uNear * uNear, 1.0, volume));
  float ring = offCentre.x * depth;
#else
#ifdef SHALLOW
  float depth = pow(mix(uNear * uNear * uNear, 1.0, volume), 1.0 / 3.0);
#else
  float depth = star.depth;
#endif
  float ring = max(offCentre.x, offCentre.y) * depth;
#endif
  float toExit = max(1.0 - max(ring, uNear), 1.0 / PERIOD);
  float perPeriod = wholeLives(star, PERIOD / toExit);
  // A crowd star covers its own run in its band's time. On screen, that is the true path of a star
  // a few percent nearer or farther.
  float run = star.inCrowd ? toExit : PERIOD / perPeriod;
  Life life = currentLife(star, perPeriod, (1.0 - depth) / run, copy);

  float reach = 1.0 + uPad;
  float z = 1.0 - life.age * run * reach;
#ifdef PANS
  vec2 xy = (2.0 * fract(life.random + uScroll) - 1.0) * reach - uOrigin;
#elif defined SCROLLS
  float side = 2.0 * life.random.x - 1.0 > uOrigin.x ? 1.0 : -1.0;
  vec2 xy = vec2(
    (side - uOrigin.x) * ring * reach + uOrigin.x * uPad,
    (2.0 * fract(life.random.y + uScroll.y) - 1.0) * reach - uOrigin.y);
#else
  vec2 xy = (exitPoint(life.random.y) - uOrigin) * ring * reach + uOrigin * uPad;
#endif
  xy += sway(star);

  float fade = smoothstep(0.0, 0.2, 1.0 - z) * min(2.0 * z / uNear - 2.0, 1.0);
  float live = step(uNear, z);
  z = max(z, 0.5 * uNear);
  Path path = pathBetween(vec3(xy, z), vec3(xy, max(z - abs(uStreak), 0.3 * z)), fade, live, life);
#ifdef PANS
  path.tail.xy -= uSmear;
#endif
  return path;
}
