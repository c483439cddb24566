#include "stars.glsl"

// The light of shape `star` under `place`. The stars of a sky differ greatly in light, but these must
// draw a form. So all have the same light, and only the first few add a sparkle to it.
// Defines: STREAKS while `trail` is on; QUADS in the pass that can draw a halo.

uniform float uDustLight; // a star's light at the origin, in buffer pixels
uniform float uGlow;
uniform float uHeadroom;

Sprite shine(Star star, Path path, float streak) {
  vec4 color = ownColor(star, path);
  float z = max(path.head.z, 0.1);
  float gain = color.a * 0.25 / (z * z);
  float area = uRadius * uRadius;
  float light = gain * uDustLight;
#ifdef QUADS
  float early = max(1.0 - star.rank / uBrightRanks, 0.0);
  float sparkle = gain * uGlow * SPARKLE * early / (1.0 + 12.0 * star.rank / uBrightRanks);
  light += sparkle * area;
#ifdef STREAKS
  light /= sqrt(1.0 + streak / (4.0 * uRadius));
#endif
#endif

  // A star swells as it fills up, and a faint one is as fine as the buffer allows.
  light /= 1.0 + light / (FULLEST_CORE * area);
  float radius = uRadius * sqrt(clamp(1.5 * light / area, 0.25, 1.0) + max(0.6 * light / area - 0.6, 0.0));
  Sprite sprite = spread(color.rgb, light, radius);
#ifdef QUADS
  sprite.halo = 0.22 * uRadius * sqrt(sparkle / (1.0 + sparkle / 200.0));
#else
  headroom = uHeadroom;
#endif
  return sprite;
}
