export const aurora = {
  shader: `uniform vec3 low;
uniform vec3 high;

// The height of the mountains, from the bottom of the canvas.
float ridge(float x) {
  return 0.1 + 0.035 * noise(vec3(1.1 * x, 4.0, 0.0)) + 0.02 * abs(noise(vec3(3.3 * x, 0.0, 9.0)));
}

// A curtain hangs from a folded line. Its rays are sharp below, and fade upward.
vec3 curtain(vec2 at, float time, float seed) {
  float fold = noise(vec3(0.5 * at.x + 0.03 * time, 0.07 * time, seed));
  float along = at.x / (1.3 - 0.35 * at.y) + 0.16 * fold;
  float rays = noise(vec3(7.0 * along, 0.3 * time, seed));
  rays = 0.6 + 0.3 * rays + 0.16 * noise(vec3(29.0 * along, seed, 0.6 * time));
  float above = at.y - 0.14 * fold - 0.03 * sin(7.0 * along + 4.0 * fold + 0.4 * time);
  float light = smoothstep(-0.025, 0.03, above) * exp(-above * (8.5 - 6.0 * rays)) * rays;
  light += 0.13 * exp(-5.0 * abs(above));
  light *= smoothstep(-0.9, 0.6, sin(2.3 * along + seed - 0.13 * time) + fold);
  return light * mix(low, high, smoothstep(0.03, 0.42, above));
}

vec4 backdrop(vec2 screen, vec3 direction, float time) {
  vec2 at = vec2((screen.x - 0.5) * (0.5 + 0.7 * aspect), 1.0 - screen.y);
  vec3 light = 2.4 * curtain(at - vec2(0.0, 0.47 + 0.17 * at.x), time, 1.0);
  light += 1.3 * curtain(1.5 * (at - vec2(0.0, 0.29 - 0.07 * at.x)), time, 6.0);
  light += vec3(0.02, 0.12, 0.16) * exp(-4.0 * at.y);
  float land = smoothstep(0.002, 0.0, at.y - ridge(at.x));
  vec3 color = (1.0 - exp(-light)) * (1.0 - 0.93 * land);
  float opacity = max(max(max(color.r, color.g), color.b), max(land, 0.001));
  return vec4(color / opacity, opacity);
}

// No star shows through the mountains.
void style(inout Star star, float time) {
  float x = (star.screen.x - 0.5) * (0.5 + 0.7 * aspect);
  star.light = smoothstep(0.01, 0.2, 1.0 - star.screen.y - ridge(x));
}`,
  uniforms: { low: '#22ff99', high: '#9933ff' },
  motion: 'drift',
  background: '#020512',
  density: 14_000,
  speed: 0.6,
  depth: 100,
  brightness: 0.45,
  twinkle: 0.3,
};
