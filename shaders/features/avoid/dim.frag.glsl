// Moves each pixel towards the background until it is within the headroom that the text allows.
// A faint pixel hardly moves, so gas and small stars look as they did.

uniform sampler2D uPicture;
uniform sampler2D uMask;  // the square roots of the lightness that the sky may gain, and may lose
uniform vec4 uBackground; // premultiplied, like the picture
uniform float uLightness; // the background's
uniform vec3 uSlope;      // how much of that it loses with each channel

in vec2 vMaskPlace;

out vec4 pixel;

// The level of the sRGB grey that has the same luminance.
float lightnessOf(vec3 color) {
  vec3 linear = pow(color + 0.055, vec3(2.4));
  return pow(dot(linear, vec3(0.2126, 0.7152, 0.0722)), 1.0 / 2.4) - 0.055;
}

vec3 overWhite(vec4 color) {
  return color.rgb + 1.0 - color.a;
}

void main() {
  vec4 sky = texelFetch(uPicture, ivec2(gl_FragCoord.xy), 0);
  vec2 roots = texture(uMask, vMaskPlace).xy;
  vec2 headroom = roots * roots;

  // What shows through the canvas is not known here. Black gives the most rise, and white the most fall.
  float rise = lightnessOf(sky.rgb) - uLightness;
  float fall = dot(uSlope, overWhite(uBackground) - overWhite(sky));
  vec2 change = max(vec2(rise, fall), 0.001);

  // Reinhard's curve. It starts with a slope of 1, and takes a change of 1 to exactly the headroom.
  vec2 kept = headroom / mix(change, vec2(1.0), headroom);
  pixel = mix(uBackground, sky, min(kept.x, kept.y));
}
