#include "sprite.glsl"

// A burst's pieces. Under gravity and linear drag, a piece's place follows from its age alone.

uniform vec3 uBurstStart;  // where they are thrown from, and the size of the smallest
uniform vec4 uLaunch; // the direction and the spread in radians, and the factors for speed and gravity
uniform vec2 uBurstAge;    // the burst's age and its whole length, in seconds

void main() {
  int rank = quadNumber();
  uint bits = bitsOf(rank);
  uint id = hash(bits);
  vec2 aim = halves(bits);
  vec2 own = halves(id);
  float age = uBurstAge.x;
  // Later pieces are nearer, and so are larger and fall faster.
  float nearness = float(rank) / float(uSpriteBatch.y);
  float size = uBurstStart.z * (1.0 + nearness * nearness);
  float drag = 3.0 + 2.0 * own.x;
  // The share of its throw that the piece has covered.
  float thrown = 1.0 - exp(-drag * age);
  float angle = uLaunch.x + uLaunch.y * (aim.x - 0.5);
  // Lengths go by the canvas, so that a burst fills a phone as it does a desktop.
  vec2 way = vec2(sin(angle), -cos(angle)) * uLaunch.z * sqrt(aim.y) * (1.65 - 0.6 * own.x) * thrown;
  way.y += uLaunch.w * (0.25 + 0.15 * nearness + 0.15 * own.y) * (age - thrown / drag);
  way.x += 0.025 * thrown * sin(age * (2.0 + 3.0 * own.y) + 99.0 * own.x);
  vec4 color = uPalette[id & 31u];
  color.a *= 1.0 - smoothstep(0.6, 1.0, age / uBurstAge.y * (1.0 + 0.3 * own.y));
  vec2 head = canvasToClip(uBurstStart.xy + way * sqrt(uSpriteCanvas.z * uSpriteCanvas.w));
  vec2 turns = vec2(0.3, 0.9) * (age + thrown);
  placeSprite(rank, id, head, size * min(0.4 + 8.0 * age, 1.0), color, turns / TURN_CYCLE, vec2(1.0));
}
