// Defines: TINTED while `tint` is on.

uniform sampler2D uAtlas;

in vec2 vTexel;
in vec4 vGain;
#ifdef TINTED
in vec3 vTint;
#endif

out vec4 pixel;

void main() {
  // The bias picks a mipmap that is no coarser than the screen, so the picture stays sharp.
  vec4 texel = texture(uAtlas, vTexel, -0.3);
  pixel = texel * vGain;
#ifdef TINTED
  pixel.rgb += vTint * texel.a;
#endif
}
