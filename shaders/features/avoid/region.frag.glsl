in vec4 vPlace;

out vec4 pixel; // how far to blend towards the background

void main() {
  float outside = length(max(abs(vPlace.xy) - vPlace.zw, 0.0));
  pixel = vec4(1.0 - smoothstep(0.0, 1.0, outside));
}
