#include "../lib/quad.glsl"

// Bright stars, large sprites and streaks. An instance is a batch of quads, since one quad an
// instance is many times slower; so stars come from a texture and not from an attribute.

uniform highp usampler2D uStars;
uniform int uQuadsInBatch;
uniform int uStarsToDraw;
uniform int uCopies; // of each star
uniform int uFirstCopy;

void main() {
  int quad = gl_InstanceID * uQuadsInBatch + int(aCorner.z);
  int index = quad / uCopies;
  int row = textureSize(uStars, 0).x;
  Star star = unpackStar(texelFetch(uStars, ivec2(index % row, index / row), 0).xy, index);

  int copy = uFirstCopy + quad - index * uCopies;
  Path path = move(star, copy);
  vec2 head = project(path.head);
  vec2 toTail = (project(path.tail) - head) * uHalfView;
  Sprite sprite = shine(star, path, length(toTail));
#ifdef ADJUST
  adjust(star, path, copy == 0, sprite, head, toTail);
#endif
  placeQuad(sprite, head, toTail, index < uStarsToDraw);
}
