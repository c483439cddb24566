// Defines: as in sprite.glsl.

uniform sampler2D uAtlas;

in vec4 vTexel;
#ifdef COLORED
in vec2 vGreenBlue;
#endif
#ifdef TINTED
in vec3 vTint;
#endif

out vec4 pixel;

void main() {
  // The texture has one level. Naming it with textureLod would be slower on a software renderer.
  vec4 texel = texture(uAtlas, vTexel.xy);
#ifdef COLORED
  pixel = texel * vec4(vTexel.z, vGreenBlue, vTexel.w);
#else
  pixel = texel * vTexel.zzzw;
#endif
#ifdef TINTED
  pixel.rgb += vTint * texel.a;
#endif
}
