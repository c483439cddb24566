flat in vec4 vLight; // `placePoint` marks the light of one pixel by negating it

out vec4 pixel;

void main() {
  pixel = vec4(vLight.rgb, 1.0) * abs(vLight.a);
}
