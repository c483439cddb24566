#include "../lib/light.glsl"

// A star as a camera records it. src/sky/light.ts explains the stages and holds their numbers.
// Defines: STREAKS while `trail` is on; QUADS in the pass that can draw a halo.

uniform float uRankScale;       // turns a rank into a rank among one million CSS pixels
uniform float uDeepening;       // the light that a long exposure adds to the faint stars
uniform float uGlow;
uniform float uOverHaloRanks;   // 1 over the rank at which halos end
uniform float uOverStreakRanks; // the same for streaks
uniform float uFaintHalving;    // the length of streak that halves a faint star's light
uniform float uBrightHalving;   // the same for a bright one

float luminosity(float rank) {
  rank = (rank + 1.0) * uRankScale + 1.0;
  float root = inversesqrt(rank);
  float tail = 1.0 / (1.0 + rank / FAINT_RANK);
  float powerLaw = FIRST_LUMINOSITY * root * sqrt(root);
  float sparse = SPARSE_LIGHT / (1.0 + rank / SPARSE_RANK);
  return (powerLaw + sparse + uDeepening * tail) * tail;
}

// A streak spreads a star's light thin. The faint ones all but vanish, which keeps the gaps black
// and lets them stay points; the bright ones lose less of their light.
float smear(float rank, float streak) {
  float favour = max(1.0 - rank * uOverStreakRanks, 0.0);
  return 1.0 + streak / mix(uFaintHalving, uBrightHalving, favour * favour);
}

// Light as it is while small, which never passes `most`.
float saturate(float light, float most) {
  return light / (1.0 + light / most);
}

Sprite shine(Star star, Path path, float streak) {
  vec4 color = ownColor(star, path);
  float z = 0.5 * (path.head.z + path.tail.z);
  float flux = luminosity(star.rank) / (z * z);
  flux *= color.a * max(path.fade, 0.0);
#ifdef STREAKS
  flux /= smear(star.rank, streak);
#endif

  float core = saturate(flux, FULLEST_CORE);
  float swelling = sqrt(1.0 + CORE_GROWTH * max(core - SMALL_CORE, 0.0));
  Sprite sprite = spread(color.rgb, core * uRadius * uRadius, uRadius * swelling);
#ifdef QUADS
  float lateness = min(star.rank * uOverHaloRanks, 1.0);
  float overflow = uGlow * (1.0 - lateness * lateness) * (flux - core);
  sprite.halo = HALO_SCALE * uRadius * sqrt(saturate(overflow, FULLEST_HALO));
#endif
  return sprite;
}
