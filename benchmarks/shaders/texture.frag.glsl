uniform sampler2D uPicture;

in vec2 vPlace;

out vec4 pixel;

void main() {
  pixel = texture(uPicture, vPlace);
}
