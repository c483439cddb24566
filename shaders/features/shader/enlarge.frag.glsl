// Shows a backdrop that was shaded at a smaller size.

uniform highp sampler2D uSmall;

in vec2 vPlace;

out vec4 pixel;

void main() {
  pixel = texture(uSmall, vPlace);
}
