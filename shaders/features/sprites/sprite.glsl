#include "../../lib/light.glsl"

// Lays a quad over one picture of the atlas, for sprite.frag.glsl to fill. Lengths are in buffer pixels.
// Defines: DISPLACE when a feature gives `vec2 displace(vec2 clip)`; TINTED while `tint` is on;
// COLORED if any picture takes its colour from `colors`. Without it, a picture is only ever dimmed.

layout(location = 0) in vec3 aCorner; // x and y as 0 or 1, and the quad's place in its batch

uniform highp sampler2D uForms; // the atlas's table, as src/features/sprites/messages.ts describes it
uniform int uPictures;
uniform int uAtlasColumns;
uniform float uCellTexels;      // along a cell's side
uniform int uQuadsInInstance;
uniform int uQuads;
uniform vec2 uCanvasCorner;     // its top left corner within the viewport
uniform vec2 uHalfCanvas;
uniform uint uSpriteSeed;
uniform float uTint;

// Each number that is passed on costs every pixel something, so there are as few as will do.
out vec4 vTexel;     // the place in the atlas, and the factors for the picture's red and its opacity
#ifdef COLORED
out vec2 vGreenBlue; // the factors for the other channels
#endif
#ifdef TINTED
out vec3 vTint;      // is added over the picture's shape
#endif

// A sprite that is smaller or thinner than this would shimmer, so it dims instead.
const float SMALLEST_SPRITE = 5.0;
const float THINNEST_SPRITE = 2.0;

// One form of a picture. Its outline is a parallelogram, in units of the picture's longer side.
struct Form {
  vec2 across;
  vec2 up;
  vec2 centre;
  int cell;
  float finish;
};

// How a sprite is turned.
struct Pose {
  float spin;   // in the screen's plane
  float tumble; // out of it
  vec2 tipping; // the direction in which tumbling foreshortens it
};

int quadNumber() {
  return gl_InstanceID * uQuadsInInstance + int(aCorner.z);
}

uint bitsOf(int rank, uint seed) {
  return hash(hash(uint(rank)) ^ hash(seed + 1u));
}

// From the canvas's top left corner, with y down.
vec2 canvasToClip(vec2 place) {
  return ((place + uCanvasCorner) / uHalfView - 1.0) * vec2(1.0, -1.0);
}

Form formOf(int picture, float chance) {
  ivec2 texel = ivec2(2 * int(FORMS * chance), picture);
  vec4 edges = texelFetch(uForms, texel, 0);
  vec4 rest = texelFetch(uForms, texel + ivec2(1, 0), 0);
  return Form(edges.xy, edges.zw, rest.xy, int(rest.z), rest.w);
}

// Each pair is for spin and for tumble. `cycles` wrap at 1, and a sprite's rate is a whole number of
// turns in one. `lively` is how far it has left the upright, from 0 to 1.
Pose poseOf(vec2 random, vec2 cycles, vec2 lively) {
  vec2 rates = floor(TURN_CYCLE * (0.5 + fract(random * 64.0))) * sign(random.yx - 0.5);
  vec2 angles = TAU * (fract(fract(random * 8.0) + rates * cycles) - 0.5) * lively;
  // In air, a flat thing lingers broadside and flips quickly, and it rocks as it does.
  float tumble = angles.y - 0.3 * sin(2.0 * angles.y);
  float spin = angles.x + 0.3 * sin(tumble) * lively.x;
  return Pose(spin, tumble, vec2(cos(99.0 * random.x), sin(99.0 * random.x)));
}

float areaOf(Form form) {
  return 4.0 * abs(determinant(mat2(form.across, form.up)));
}

// This vertex's corner of the outline, with every side moved out by `margin`, but not out of the cell.
vec2 cornerOf(Form form, float margin) {
  vec2 growth = 1.0 + 4.0 * margin * vec2(length(form.up), length(form.across)) / max(areaOf(form), 1e-9);
  vec2 corner = form.centre + mat2(form.across, form.up) * ((2.0 * aCorner.xy - 1.0) * growth);
  return clamp(corner, -0.5 / CELL_FILL, 0.5 / CELL_FILL);
}

// `squash` is the share of its width that tumbling leaves.
vec2 texelOf(Form form, vec2 corner, float size, float squash) {
  int row = form.cell / uAtlasColumns;
  vec2 middle = vec2(form.cell - row * uAtlasColumns, row) + 0.5;
  vec2 place = (middle + corner * vec2(CELL_FILL, -CELL_FILL)) / float(uAtlasColumns);
  // One mipmap serves the whole quad, and is hardly coarser than the screen. A finer one would shimmer.
  float texelsInPixel = CELL_FILL * uCellTexels / size * sqrt(0.5 + 0.5 / (squash * squash));
  float level = max(round(log2(texelsInPixel) - 0.3), 0.0);
  float scale = max(exp2(-level), SMALLEST_CELL / uCellTexels);
  vec2 start = scale > 0.75 ? vec2(0.0) : vec2(1.0, 1.0 - 2.0 * scale);
  return (start + scale * place) / vec2(1.5, 1.0);
}

// The light comes from above and in front. Foil darkens as it turns away, and flashes as it faces it.
void lightSprite(vec4 color, float finish, float tumble, float lively) {
#ifndef COLORED
  // The compiler can then drop the rest.
  finish = OWN_COLORS;
#endif
  float shade = 1.0 - (finish == FOIL ? 0.37 : 0.12) * sin(tumble) * sin(tumble);
  float glint = finish == FOIL ? 0.7 * lively * pow(max(cos(2.0 * tumble - 1.3), 0.0), 8.0) : 0.0;
  vec3 gain = finish == OWN_COLORS ? vec3(1.0 - uTint) : color.rgb;
  gain = mix(shade * gain, vec3(1.0), glint) * color.a;
  vTexel.zw = vec2(gain.r, color.a);
#ifdef COLORED
  vGreenBlue = gain.gb;
#endif
#ifdef TINTED
  vTint = finish == OWN_COLORS ? shade * uTint * color.rgb * color.a : vec3(0.0);
#endif
}

// Sprites take the list's pictures in turn, by `number`. `cycles` and `lively` are as for `poseOf`.
void placeSprite(int number, uint id, vec2 head, float size, vec4 color, vec2 cycles, vec2 lively) {
  vec2 random = halves(hash(id + 7u));
  Form form = formOf(number % uPictures, fract(random.x * 1024.0));
  Pose pose = poseOf(random, cycles, lively);

  float facing = cos(pose.tumble);
  float drawnSize = max(size, SMALLEST_SPRITE);
  float squash = max(abs(facing), THINNEST_SPRITE / drawnSize);
  float dimming = size * size / (drawnSize * drawnSize) * min(0.5 + abs(facing) / squash, 1.0);
  color.a = min(color.a, 1.0) * dimming;

  // The quad is half a pixel larger than the picture, so that the filter makes its edge.
  vec2 corner = cornerOf(form, 0.5 / (drawnSize * squash));
  float foreshortening = (facing < 0.0 ? -squash : squash) - 1.0;
  // It slips aside as it tips.
  vec2 tipped = corner + pose.tipping * (dot(corner, pose.tipping) * foreshortening + 0.3 * sin(pose.tumble));
  vec2 turn = vec2(cos(pose.spin), sin(pose.spin));
#ifdef DISPLACE
  head = displace(head);
#endif
  vec2 place = head + mat2(turn, -turn.y, turn.x) * tipped * drawnSize / uHalfView;
  bool drawn = color.a * areaOf(form) > 0.0 && quadNumber() < uQuads;
  gl_Position = vec4(drawn ? place : vec2(2.0), 0.0, 1.0);

  vTexel.xy = texelOf(form, corner, drawnSize, squash);
  lightSprite(color, form.finish, pose.tumble, lively.y);
}
