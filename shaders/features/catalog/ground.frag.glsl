uniform vec3 uHorizon; // the horizon as a line in the viewport, with the sky on its positive side

in vec2 vPlace;

out vec4 pixel; // how far to blend towards the background

void main() {
  float height = dot(uHorizon, vec3(2.0 * vPlace - 1.0, 1.0));
  pixel = vec4(clamp(0.5 - height / max(fwidth(height), 1e-9), 0.0, 1.0));
}
