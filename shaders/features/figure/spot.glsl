#include "../../lib/light.glsl"

// What flat and solid figures share. Lengths are in CSS pixels, from the canvas's top left.
// In each array, the figure that is arriving comes first, and the one that it replaces second.

uniform highp usampler2D uFigurePlaces; // the figures' tables; see table.ts
uniform mat3 uFigureAxes[2];
uniform vec4 uFigureBox[2];   // the centre, the width and the height
uniform vec3 uFigureGrain[2]; // the size of a unit of the table, the area, and the width of a stroke
uniform vec3 uFigureTable[2]; // the table's first row, 1 if it is solid, and 1 for its own colours
uniform float uFigurePixelRatio;
uniform float uFigureCycle;   // the time, in cycles of the shimmer
uniform float uFigureStellar; // 1 while the palette is of black bodies

struct Figure {
  mat3 axes;
  vec2 centre;
  vec2 size;
  float unit;
  float area;
  float stroke;
  int firstRow;
  bool solid;
  bool ownColors;
};

Figure figureAt(int side) {
  vec3 grain = uFigureGrain[side];
  vec3 table = uFigureTable[side];
  vec4 box = uFigureBox[side];
  return Figure(uFigureAxes[side], box.xy, box.zw, grain.x, grain.y, grain.z, int(table.x), table.y > 0.0, table.z > 0.0);
}

// A star's place and light in a formed figure.
struct Spot {
  vec2 place;
  float across; // from 0 at the figure's left to 1 at its right
  vec3 color;
  float light;
  float radius;
  float halo;
};

vec4 bytesOf(uint word) {
  return vec4(ivec4(uvec4(word, word >> 8, word >> 16, word >> 24) & 255u)) / 255.0;
}

// Falls from 1 to 0 and rises again in each cycle. It is much cheaper than a cosine.
float zigzag(float cycles) {
  return abs(2.0 * fract(cycles) - 1.0);
}

// Steps of the golden ratio spread any number of members evenly along a table. A member is equally
// far along every figure's table, so neighbours stay near each other in a morph.
uvec2 wordsOf(Figure figure, int member, bool onOutline) {
  uint along = uint(member >> 1) * 0x9e3779b9u + uint(member << 31);
  int index = int(onOutline ? along >> 17 : (along >> 15) + 32768u);
  return texelFetch(uFigurePlaces, ivec2(index & 511, (index >> 9) + figure.firstRow), 0).xy;
}

// Where a turned offset from the figure's centre is seen. The eye is twice the figure's size away.
vec2 inPerspective(Figure figure, vec3 offset) {
  float nearness = 0.5 * offset.z / max(figure.size.x, figure.size.y);
  return figure.centre + vec2(offset.x, -offset.y) / (1.0 - nearness);
}

// The palette's colour at an even fraction. The blur between colours folds back at the ends, so that
// each colour keeps an even share. Black bodies are no list of colours, and look best mostly hot.
vec3 paletteAt(float fraction, float chance) {
  fraction *= mix(1.0, 0.85 * fraction, uFigureStellar);
  float blurred = zigzag(0.5 * (fraction + 0.4 * (chance - 0.5)) + 0.5);
  return uPalette[int(31.99 * blurred)].rgb;
}

// Some early members swell into the soft glow behind the figure.
bool isGlow(int member) {
  return (member & 7) == 6 && member < 3200;
}

// A glow has a deeper colour than its stars, and bright stars of a pale colour burn towards white.
vec3 exposed(vec3 color, float light, bool glow) {
  float whitest = max(max(color.r, color.g), color.b);
  if (glow) return color * color / (whitest + 0.001);
  return color + (whitest - color) * color.g * min(0.6 * light - 0.3, 0.6);
}
