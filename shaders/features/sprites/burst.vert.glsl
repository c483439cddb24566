#include "sprite.glsl"

// The pieces of some bursts. Under gravity and linear drag, a piece's place follows from its age alone.

const int BURSTS = int(BURSTS_IN_DRAW);

uniform int uPieces;          // in each burst
uniform vec3 uStarts[BURSTS]; // where they are thrown from, and the size of the smallest
uniform vec4 uThrows[BURSTS]; // the direction and the spread in radians, and the factors for speed and gravity
uniform vec3 uLives[BURSTS];  // the age and the whole length in seconds, and the burst's serial number

// Where a piece has got to, in a unit that goes by the canvas, so that a burst fills a phone as it
// does a desktop. `thrown` is the share of its throw that it has covered.
vec2 flightOf(vec4 launch, vec2 aim, vec2 random, float nearness, float age, out float thrown) {
  float drag = 3.0 + 2.0 * random.x;
  thrown = 1.0 - exp(-drag * age);
  float angle = launch.x + launch.y * (aim.x - 0.5);
  float reach = launch.z * sqrt(aim.y) * (1.65 - 0.6 * random.x);
  float fall = launch.w * (0.25 + 0.15 * nearness + 0.15 * random.y) * (age - thrown / drag);
  float flutter = 0.025 * thrown * sin(age * (2.0 + 3.0 * random.y) + 99.0 * random.x);
  return vec2(sin(angle), -cos(angle)) * reach * thrown + vec2(flutter, fall);
}

void main() {
  int burst = min(quadNumber() / uPieces, BURSTS - 1);
  int rank = quadNumber() - burst * uPieces;
  vec3 start = uStarts[burst];
  vec3 life = uLives[burst];
  float age = life.x;
  int serial = int(life.z);

  uint bits = bitsOf(rank, uSpriteSeed + uint(serial + 1));
  uint id = hash(bits);
  vec2 random = halves(id);
  // Later pieces are nearer, and so are larger and fall faster.
  float nearness = (float(rank) + fract(256.0 * random.y)) / float(uPieces);
  float growth = min(0.4 + 8.0 * age, 1.0);
  float size = start.z * (1.0 + nearness * nearness) * growth;

  float thrown;
  vec2 flight = flightOf(uThrows[burst], halves(bits), random, nearness, age, thrown);
  vec2 head = canvasToClip(start.xy + flight * sqrt(uHalfCanvas.x * uHalfCanvas.y));
  vec4 color = uPalette[id & 31u];
  color.a *= 1.0 - smoothstep(0.6, 1.0, age / life.y * (1.0 + 0.3 * random.y));
  vec2 turns = vec2(0.3, 0.9) * (age + thrown);
  // Each burst starts one picture further on, so that bursts of one piece use the whole list too.
  placeSprite(rank + serial, id, head, size, color, turns / TURN_CYCLE, vec2(1.0));
}
