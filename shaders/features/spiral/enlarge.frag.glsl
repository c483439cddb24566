// Scales a small picture up to fill the viewport.

uniform sampler2D uGlowImage;

in vec2 vPlace;

out vec4 pixel;

void main() {
  pixel = textureLod(uGlowImage, vPlace, 0.0);
}
