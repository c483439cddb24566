// What lies under the stars: a translucent background, and the galaxy's glow. The glow is worked
// out at the corners of a grid, an instance a row, which costs far less than at every pixel.

uniform vec4 uBackground;
uniform vec2 uGrid;

out vec4 vColor;

void main() {
  ivec2 corner = ivec2(gl_VertexID >> 1, gl_InstanceID + (gl_VertexID & 1));
  vec2 screen = 2.0 * vec2(corner) / uGrid - 1.0;
  gl_Position = vec4(screen, 0.0, 1.0);
  vColor = uBackground;
#ifdef GALAXY
  vec4 band = galaxy(screen);
  vColor = mix(vColor, vec4(band.rgb, 1.0), 1.0 - exp(-0.2 * uGalaxy * uBrightness * band.a));
#endif
}
