// A star as a camera records it. Luminosity follows rank, so adding stars deepens the exposure
// with fainter ones and leaves the rest in place.

uniform float uRankScale;  // turns a rank into a rank among one million CSS pixels
uniform float uBrightest;  // the light of the first rank
uniform float uFaintest;   // the light that every star has at least
uniform float uGlow;
uniform vec2 uQuadRanks;   // 1 over the ranks at which halos and streaks end
uniform float uPixelRatio;

Sprite shine(Star star, Path path, vec2 screen, float streak) {
  vec4 color = ownColor(star, path);
  float root = inversesqrt((star.rank + 1.0) * uRankScale + 1.0);
  float z = 0.5 * (path.head.z + path.tail.z);
  float flux = (uBrightest * root * sqrt(root) + uFaintest) / (z * z);
#ifdef GALAXY
  float band = galaxy(screen).a;
  // The brighter a star, the more it stands in front of the band.
  float within = uGalaxy / (1.0 + 2.0 * flux);
  flux = mix(flux, flux * min(0.3 + band, 1.2) + 4.0 * uFaintest * band, within);
#endif
  flux *= color.a * max(path.fade, 0.0);
#ifdef STREAKS
  // A streak spreads a star's light thin. The faint ones all but vanish, which keeps the gaps
  // black and lets them stay points; the bright ones are let off more lightly.
  float favour = max(1.0 - star.rank * uQuadRanks.y, 0.0);
  flux /= 1.0 + streak / (uPixelRatio * (2.0 + 18.0 * favour));
#endif

  float core = flux / (1.0 + flux / 9.0);
  Sprite sprite = spread(color.rgb, core * uRadius * uRadius, uRadius * max(sqrt(0.7 * core + 0.65), 1.0));
#ifdef QUADS
  float bloom = max(1.0 - star.rank * uQuadRanks.x, 0.0);
  float excess = uGlow * bloom * (flux - core);
  sprite.halo = 0.34 * uRadius * sqrt(excess / (1.0 + excess / 700.0));
#endif
  return sprite;
}
