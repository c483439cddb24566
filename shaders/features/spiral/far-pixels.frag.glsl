// A star of one pixel has no profile to work out.

flat in vec4 vLight;

out vec4 pixel;

void main() {
  pixel = vec4(vLight.rgb, 1.0) * abs(vLight.a);
}
