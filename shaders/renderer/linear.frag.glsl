// Turns the sky's picture from sRGB into linear light.

uniform highp sampler2D uPicture;

in vec2 vPlace;

out vec4 pixel;

vec3 decoded(vec3 color) {
  return mix(pow((color + 0.055) / 1.055, vec3(2.4)), color / 12.92, step(color, vec3(0.04045)));
}

void main() {
  vec4 sky = texture(uPicture, vPlace);
  vec3 overBlack = decoded(sky.rgb);
  // The colour is exact over black, and this opacity makes the result exact over white too.
  pixel = vec4(overBlack, 1.0 - (decoded(sky.rgb + (1.0 - sky.a)) - overBlack).g);
}
