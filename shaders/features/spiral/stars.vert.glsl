#include "../../lib/point.glsl"
#include "../../lib/swollen.glsl"
#include "galaxy.glsl"

// The galaxy's single stars, seen from afar. Inner ones circle faster, and all pass through the
// arms, which turn as one pattern and so never wind up.

layout(location = 0) in uvec2 aStar;

uniform uint uTurn;       // in fixed point: overflow is a whole turn, so it stays exact
uniform float uArmsTurn;
uniform float uStarLight; // a star's light in buffer pixels, for a unit of the galaxy's at a distance of 1

const float SCATTER = 0.36; // the stars thin out over this distance

void main() {
  Star star = unpackStar(aStar, gl_VertexID);
  uint rate = uint(int(TURN_RATE / (0.35 + sqrt((floor(star.sky.x * RINGS) + 0.5) / RINGS))));
  float angle = TAU * (star.sky.y - uArmsTurn + float(int(uTurn * rate)) / 4294967296.0);
  vec2 around = vec2(cos(angle), sin(angle));
  float height = 2.0 * star.depth * star.depth * star.depth - 1.0;

  // The share of the disc's stars within a radius is the square of `inside`.
  float most = 1.0 - exp(-DISC_EDGE / SCATTER);
  float inside = most * sqrt(star.sky.x);
  float radius = -SCATTER * log(1.0 - inside);
  float area = 0.5 * TAU * radius * SCATTER * most * most / (inside * (1.0 - inside) * (1.0 - BULGE_STARS));
  vec3 place = vec3(radius * around.x, HALF_THICKNESS * height * (0.5 + 0.7 * height * height), radius * around.y);
  bool inBulge = halves(star.id).y < BULGE_STARS;
  if (inBulge) {
    // Within a few percent of Plummer's profile, with no power to work out.
    radius = BULGE_RADIUS * (0.13 + inside) * inversesqrt(1.0 - 0.985 * star.sky.x);
    place = radius * vec3(sqrt(1.0 - height * height) * around, height / BULGE_FLATNESS).xzy;
  }

  vec3 toEye = uEye - place;
  vec3 seen = -toEye * uGalaxyAxes;
  float perZ = 1.0 / max(-seen.z, 1e-3);
  float slant = length(toEye) / max(abs(toEye.y), 0.1);
  vec4 disc = nearestDiscAt(place.xz);
  vec3 light = colorOf(disc);
  // The stars are blended over a glow that is already tone-mapped, so each is held back as the tone
  // curve would hold it where the galaxy is this bright.
  float falloff = 1.0 / (1.0 + radius * radius / (BULGE_RADIUS * BULGE_RADIUS));
  float behind = brightest(light) * slant + 7.0 * falloff * falloff;
  float gain = 0.42 + 0.75 / (1.0 + 1.6 * behind * behind);

  float beneath = clamp(0.5 - sign(toEye.y) * place.y / HALF_THICKNESS, 0.0, 1.0);
  light = (inBulge ? BULGE_LIGHT / BULGE_STARS * uOldColor : light * area) * pastDust(disc.a * beneath * slant);
  float sum = max(brightest(light), 1e-6);
  vec3 hue = mix(light / sum, vec3(1.0), (1.0 - uInk) * clamp(0.2 * behind - 0.25, 0.0, 1.0));

  // Most are faint and a few are giants. The mean is 1.
  float chance = halves(hash(star.id)).x;
  float giant = chance * chance * chance * chance;
  float rare = max(43.0 * chance - 42.0, 0.0);
  float luminosity = 0.55 + 1.25 * giant + 25.8 * rare * rare;
  // Its hue is the galaxy's, so any slot of the palette will do, and a fixed one is faster to read.
  float lot = variety(star);
  star.traits = 24u;
  float own = ownColor(star, Path(place, place, 1.0, 1.0)).a;
  // They stop brightening where the near stars take over.
  Sprite sprite = swollen(hue, own * sum * gain * luminosity * uStarLight * min(perZ * perZ, 1.0));
  sprite.peak /= 1.0 + 0.6 * sprite.peak;
  placePoint(sprite, (seen.xy * perZ - uLens.zw) / uLens.xy, perZ < 100.0, lot);
}
