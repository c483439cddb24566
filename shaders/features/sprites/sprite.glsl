#include "../../lib/light.glsl"

// Lays a quad over one picture of the atlas, for sprite.frag.glsl to fill. Lengths are in buffer pixels.
// Defines: DISPLACE when a feature gives `vec2 displace(vec2 clip)`; TINTED while `tint` is on.

layout(location = 0) in vec3 aCorner; // x and y as 0 or 1, and the quad's place in its batch

uniform vec4 uEntries[64]; // as src/features/sprites/messages.ts describes them
uniform ivec4 uSpriteBatch;     // quads an instance, quads to draw, entries, the atlas's columns
uniform vec4 uSpriteCanvas;      // its top left corner within the viewport, and half its size
uniform uint uSpriteSeed;
uniform float uTint;

out vec2 vTexel;
out vec4 vGain; // multiplies the picture
#ifdef TINTED
out vec3 vTint; // is added over the picture's shape
#endif

int quadNumber() {
  return gl_InstanceID * uSpriteBatch.x + int(aCorner.z);
}

uint bitsOf(int rank) {
  return hash(hash(uint(rank)) ^ hash(uSpriteSeed + 1u));
}

// From the canvas's top left corner, with y down.
vec2 canvasToClip(vec2 place) {
  return ((place + uSpriteCanvas.xy) / uHalfView - 1.0) * vec2(1.0, -1.0);
}

// `cycle` wraps at 1, and each sprite's rate is a whole number of turns in it. `lively` is how far
// the sprite has left the upright, from 0 to 1, in the screen's plane and out of it.
void placeSprite(int rank, uint id, vec2 head, float size, vec4 color, vec2 cycle, vec2 lively) {
  vec4 entry = uEntries[rank % uSpriteBatch.z];
  vec2 own = halves(hash(id + 7u));
  vec2 rate = floor(TURN_CYCLE * (0.5 + fract(own * 64.0))) * sign(own.yx - 0.5);
  vec2 angle = TAU * (fract(fract(own * 8.0) + rate * cycle) - 0.5) * lively;
  // In air, a flat thing lingers broadside and flips quickly, and it rocks and slips aside as it does.
  angle.y -= 0.3 * sin(2.0 * angle.y);
  float facing = cos(angle.y);
  float slip = sin(angle.y);
  angle.x += 0.3 * slip * lively.x;
  // It tumbles about an axis of its own, so `across` is the direction in which it is foreshortened.
  vec2 across = vec2(cos(99.0 * own.x), sin(99.0 * own.x));
  vec2 turn = vec2(cos(angle.x), sin(angle.x));

  // A sprite under a few pixels wide or thick would shimmer, so it dims instead.
  float drawnSize = max(size, 5.0);
  float squash = max(abs(facing), 2.0 / drawnSize);
  color.a = min(color.a, 1.0) * size * size / (drawnSize * drawnSize) * min(0.5 + abs(facing) / squash, 1.0);
  // The quad is a little larger than the picture, so that the filter makes its edge.
  vec2 corner = (aCorner.xy - 0.5) * min(entry.xy + 1.0 / (drawnSize * squash), 1.0 / CELL_FILL);
  vec2 offset = corner + across * (dot(corner, across) * ((facing < 0.0 ? -squash : squash) - 1.0) + 0.3 * slip);
#ifdef DISPLACE
  head = displace(head);
#endif
  head += mat2(turn, -turn.y, turn.x) * offset * drawnSize / uHalfView;
  gl_Position = vec4(color.a * entry.x > 0.0 && quadNumber() < uSpriteBatch.y ? head : vec2(2.0), 0.0, 1.0);

  int cell = int(entry.z + step(2.0, entry.w) * floor(FORMS * fract(own.x * 1024.0)));
  vTexel = (vec2(cell % uSpriteBatch.w, cell / uSpriteBatch.w) + 0.5 + corner * vec2(CELL_FILL, -CELL_FILL)) / float(uSpriteBatch.w);
  // The light comes from above and in front. Foil darkens as it turns away, and flashes as it faces it.
  float foil = step(3.0, entry.w);
  float shade = 1.0 - (0.12 + 0.25 * foil) * slip * slip;
  float glint = foil * lively.y * 0.7 * pow(max(cos(2.0 * angle.y - 1.3), 0.0), 8.0);
  float tint = entry.w > 0.0 ? 0.0 : uTint;
  vGain = vec4(mix(shade * (entry.w > 0.0 ? color.rgb : vec3(1.0 - tint)), vec3(1.0), glint), 1.0) * color.a;
#ifdef TINTED
  vTint = shade * tint * color.rgb * color.a;
#endif
}
