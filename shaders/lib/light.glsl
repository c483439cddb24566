#include "star.glsl"

// What every shape shares. Lengths here are in buffer pixels.
// Defines: TWINKLE while `twinkle` is on; LOOP while `loop` is.

uniform vec4 uPalette[32];
uniform float uRadius;     // of the smallest sprite
uniform float uBrightness;
uniform vec2 uCountFade;   // the rank at which stars are gone, and 1 over the ranks that they fade in
uniform float uTwinkle;
uniform float uTwinklePhase;
uniform vec3 uLoop;        // in loops: the time, from 0 to 2; a fade; and the span in which stars restart

struct Sprite {
  vec3 color;
  float peak;   // opacity at the centre; above 1 it clips
  float radius;
  float halo;   // the halo's scale; from 0 down to -1, the core turns into a flat disc instead
};

// A pass that does not call `adjust` calls this, which does nothing unless a feature styles the stars.
#ifndef RESTYLE
#define restyle(id, place, sprite, head)
#endif

// In a loop each star lives for one turn of it, from its own start, and then begins again.
float loopLight(uint id) {
#ifdef LOOP
  float start = 1.0 - uLoop.z + uLoop.z * halves(hash(id + 5u)).x;
  float age = uLoop.x - start;
  return smoothstep(0.0, uLoop.y, min(age, 1.0 - age)) / (1.0 - uLoop.y);
#else
  return 1.0;
#endif
}

// The star's colour, with everything that scales its light in alpha.
vec4 ownColor(Star star, Path path) {
  vec4 color = uPalette[star.traits & 31u];
  color.a *= uBrightness * path.live * loopLight(star.id);
  color.a *= clamp((uCountFade.x - star.rank) * uCountFade.y, 0.0, 1.0);
#ifdef TWINKLE
  color.a *= 1.0 + uTwinkle * (0.6 * ownWave(star, 3u, uTwinklePhase) + 0.35 * ownWave(star, 4u, 2.0 * uTwinklePhase));
#endif
  return color;
}

// Spreads `light`, in pixels' worth, over a sprite. Wherever its centre falls, the pixels of the
// core's profile sum to radius squared: at radii 1, 1.5 and 2, and very nearly above 2.
// So radii below 2 snap to those, and a star does not shimmer as it crosses pixels.
Sprite spread(vec3 color, float light, float radius) {
  radius = max(radius, min(max(ceil(2.0 * radius - 0.01), 2.0), 4.0) * 0.5);
  return Sprite(color, light / (radius * radius), radius, 0.0);
}
