#ifdef ALIKE
uniform vec4 uAlikeLight;
#define vLight uAlikeLight
#else
flat in vec4 vLight;
#endif

out vec4 pixel;

void main() {
  pixel = vec4(vLight.rgb, 1.0) * min(vLight.a * coreProfile(2.0 * gl_PointCoord - 1.0), 1.0);
}
