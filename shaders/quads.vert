// Bright stars, large sprites and streaks. An instance is a batch of quads, since one quad an
// instance is many times slower; so stars come from a texture and not from an attribute.

uniform highp usampler2D uStars;
uniform ivec4 uBatch; // quads an instance, stars to draw, copies of each, the first copy

out vec2 vOffset;     // from the head, in pixels, along and across the streak
flat out vec4 vLight;
flat out vec4 vForm;  // core radius, halo scale, extent, streak length

void main() {
  int quad = gl_InstanceID * uBatch.x + (gl_VertexID >> 2);
  int index = quad / uBatch.z;
  int ghost = uBatch.w + quad - index * uBatch.z;
  int row = textureSize(uStars, 0).x;
  Star star = unpackStar(texelFetch(uStars, ivec2(index % row, index / row), 0).xy, index);

  Path path = move(star, ghost);
  vec2 head = project(path.head);
  vec2 toTail = (project(path.tail) - head) * uHalfView;
  float streak = length(toTail);
  Sprite sprite = shine(star, path, head, streak);

  float extent = max(sprite.radius, 10.5 * sprite.halo);
  vec2 along = streak > 0.01 ? toTail / streak : vec2(1.0, 0.0);
  vec2 corner = vec2(gl_VertexID & 1, (gl_VertexID >> 1) & 1);
  vOffset = (2.0 * corner - 1.0) * extent + vec2(corner.x * streak, 0.0);
  vLight = vec4(sprite.color, sprite.peak);
  vForm = vec4(sprite.radius, sprite.halo, extent, streak);

  bool drawn = index < uBatch.y && sprite.peak > 0.0;
  vec2 screen = head + mat2(along, -along.y, along.x) * vOffset / uHalfView;
  gl_Position = vec4(drawn ? screen : vec2(2.0), 0.0, 1.0);
}
