#include "../../lib/point.glsl"
#include "../../lib/restyle.glsl"
#include "../../lib/swollen.glsl"
#include "galaxy.glsl"

// The galaxy's single stars, seen from afar. Inner ones circle faster, and all pass through the
// arms, which turn as one pattern and so never wind up.
// src/features/spiral/far-stars.ts describes the cells and rounds that the stars are made from.
// Defines: PIXELS for stars that are so faint that each is one pixel.

layout(location = 0) in uint aNumber;

uniform ivec2 uRounds;    // the first round to draw, and how many
uniform bool uByRank;     // the vertices go by rank, and not cell by cell
uniform uint uGalaxySeed;
uniform uint uTurn;       // in fixed point: overflow is a whole turn, so it stays exact
uniform float uArmsTurn;
uniform float uPerRank;   // 1 over the count
uniform float uStarLight; // a star's light in buffer pixels, for a unit of the galaxy's at a distance of 1

const int CELLS = int(RINGS * SECTORS);
const float BULGE_STARS = BULGE_SECTORS / SECTORS;
// The stars thin out over this distance.
const float SCATTER = 0.36;

// Gives a cell's place in a round's order of rank. It is its own inverse, so it also gives the
// cell for a place: the two factors multiply to 1 modulo CELLS, and the step between them undoes itself.
int shuffle(int number) {
  int mixed = number * 10125 & (CELLS - 1);
  mixed ^= (mixed >> 7) ^ int(uGalaxySeed & 127u);
  return mixed * 29509 & (CELLS - 1);
}

// Its `sky` is the share of the stars that are nearer the centre, and its angle in turns.
Star makeStar(out bool inBulge) {
  int number = gl_InstanceID * CELLS + int(aNumber);
  int group = number / uRounds.y;
  int cell = uByRank ? shuffle(group) : group;
  int ownRound = uRounds.x + number - group * uRounds.y;
  int rank = ownRound * CELLS + (uByRank ? group : shuffle(group));

  uint place = hash(uint(rank) + uGalaxySeed);
  uint id = hash(place);
  float ring = floor(float(cell) / SECTORS);
  float sector = float(cell) - ring * SECTORS;
  // A ring's first sectors go once round the bulge, and the rest go once round the disc.
  inBulge = sector < BULGE_SECTORS;
  float inCircle = inBulge ? BULGE_SECTORS : SECTORS - BULGE_SECTORS;
  vec2 sky = (vec2(ring, sector) + halves(place)) / vec2(RINGS, inCircle);
  // Its hue is the galaxy's, so any slot of the palette will do, and a fixed one is faster to read.
  return Star(sky, halves(id).x, float(rank), 24u, id, false);
}

// Most stars are faint and the first few are giants. The mean is 1.
float luminosityOf(Star star) {
  float order = max(1.0 - star.rank * uPerRank, 0.0);
  float luminosity = FAINTEST + BRIGHTER * order * order * order * order;
#ifndef PIXELS
  float giant = max((order - 1.0) / GIANTS + 1.0, 0.0);
  luminosity += 25.8 * giant * giant;
#endif
  return luminosity;
}

void main() {
  bool inBulge;
  Star star = makeStar(inBulge);
  float ring = (floor(star.sky.x * RINGS) + 0.5) / RINGS;
  uint rate = uint(int(TURN_RATE / (0.35 + sqrt(ring))));
  float angle = TAU * (star.sky.y - uArmsTurn + float(int(uTurn * rate)) / 4294967296.0);
  vec2 around = vec2(cos(angle), sin(angle));
  float height = 2.0 * star.depth - 1.0;

  // The share of the disc's stars within a radius is the square of `inside`.
  float most = 1.0 - exp(-DISC_EDGE / SCATTER);
  float inside = most * sqrt(star.sky.x);
  float radius = -SCATTER * log(1.0 - inside);
  // The area of the disc that this star stands for, times the count.
  float area = 0.5 * TAU * radius * SCATTER * most * most / (inside * (1.0 - inside) * (1.0 - BULGE_STARS));
  vec3 place = vec3(radius * around.x, HALF_THICKNESS * height * (0.5 + 0.7 * height * height), radius * around.y);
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

  // The share of the dust that lies between the star and the eye.
  float beneath = clamp(0.5 - sign(toEye.y) * place.y / HALF_THICKNESS, 0.0, 1.0);
  light = inBulge ? BULGE_LIGHT / BULGE_STARS * uOldColor : light * area;
  light *= pastDust(disc.a * beneath * slant);
  float sum = max(brightest(light), 1e-6);
  vec3 hue = mix(light / sum, vec3(1.0), (1.0 - uInk) * clamp(0.2 * behind - 0.25, 0.0, 1.0));

  float own = ownColor(star, Path(place, place, 1.0, 1.0)).a;
  // They stop brightening where the near stars take over.
  float flux = own * sum * gain * luminosityOf(star) * uStarLight * min(perZ * perZ, 1.0);
#ifdef PIXELS
  Sprite sprite = Sprite(hue, flux, 1.0, 0.0);
#else
  Sprite sprite = swollen(hue, flux);
  sprite.peak /= 1.0 + 0.6 * sprite.peak;
#endif
  float chance = halves(star.id).y;
  vec2 head = (seen.xy * perZ - uLens.zw) / uLens.xy;
  restyle(star.id, place, sprite, head);
  placePoint(sprite, head, perZ < 100.0, chance);
#ifdef PIXELS
  gl_PointSize = 1.0;
#endif
}
