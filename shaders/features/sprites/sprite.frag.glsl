// Defines: TINTED while `tint` is on.

uniform sampler2D uAtlas;

in vec3 vTexel;
in vec4 vGain;
#ifdef TINTED
in vec3 vTint;
#endif

out vec4 pixel;

void main() {
  vec4 texel = textureLod(uAtlas, vTexel.xy, vTexel.z);
  pixel = texel * vGain;
#ifdef TINTED
  pixel.rgb += vTint * texel.a;
#endif
}
