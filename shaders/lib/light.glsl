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

// In a loop each star lives for one turn of it, from its own start, and then begins again.
float loopLight(uint id) {
#ifdef LOOP
  float time = uLoop.x;
  float fade = uLoop.y;
  float span = uLoop.z;
  float start = 1.0 - span + span * halves(hash(id + 5u)).x;
  float age = time - start;
  // The light that the fades take is given back, so that a loop is as bright as any other sky.
  return smoothstep(0.0, fade, min(age, 1.0 - age)) / (1.0 - fade);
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
  float slow = ownWave(star, 3u, uTwinklePhase);
  float quick = ownWave(star, 4u, 2.0 * uTwinklePhase);
  color.a *= 1.0 + uTwinkle * (0.6 * slow + 0.35 * quick);
#endif
  return color;
}

// Spreads `light`, in pixels' worth, over a sprite. Wherever its centre falls, the pixels of the
// core's profile sum to radius squared: at radii 1, 1.5 and 2, and very nearly above 2.
// So radii below 2 snap to those, and a star does not shimmer as it crosses pixels.
Sprite spread(vec3 color, float light, float radius) {
  float wholePixels = clamp(ceil(2.0 * radius - 0.01), 2.0, 4.0);
  radius = max(radius, 0.5 * wholePixels);
  return Sprite(color, light / (radius * radius), radius, 0.0);
}
