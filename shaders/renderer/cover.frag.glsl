uniform vec4 uCover;

out vec4 pixel;

void main() {
  pixel = uCover;
}
