export const aurora = {
  shader: `uniform vec3 low;
uniform vec3 high;

// Across from the middle and up from the bottom, squeezed a little on a narrow canvas.
vec2 spotAt(vec2 screen) {
  return vec2((screen.x - 0.5) * (0.5 + 0.7 * aspect), 1.0 - screen.y);
}

float aboveHills(vec2 at) {
  return at.y - 0.17 + 0.1 * abs(noise(vec3(1.1 * at.x, 4, 0))) + 0.02 * abs(noise(5.0 * at.xxx));
}

// A curtain hangs from a folded line. Its rays are sharp below, and fade upward.
vec3 curtain(vec2 at, float time, float seed) {
  float fold = noise(vec3(0.6 * at.x + 0.03 * time, 0.07 * time, seed));
  float along = at.x / (1.3 - 0.35 * at.y) + 0.2 * fold;
  float rays = 0.6 + 0.3 * noise(vec3(8.0 * along, 0.3 * time, seed));
  rays += 0.2 * noise(vec3(37.0 * along, seed, 0.6 * time));
  float above = at.y - 0.14 * fold - 0.04 * sin(9.0 * along + 4.0 * fold + 0.4 * time);
  float light = smoothstep(-0.02, 0.04, above + 0.03 * rays) * exp(above * (7.0 * rays - 11.0));
  light = light * rays + 0.08 * exp(-5.0 * abs(above));
  light *= smoothstep(-1.6, 0.8, sin(2.3 * along + seed - 0.13 * time) + fold);
  return light * mix(low, high, smoothstep(0.05, 0.4, above));
}

vec4 backdrop(vec2 screen, vec3 direction, float time) {
  vec2 at = spotAt(screen);
  vec3 light = 2.6 * curtain(at - vec2(0.0, 0.52 + 0.17 * at.x), time, 1.0);
  light += 1.3 * curtain(1.5 * (at - vec2(0.0, 0.32 - 0.07 * at.x)), time, 6.0);
  light += vec3(0.03, 0.3, 0.4) * exp(-6.0 * at.y);
  float land = 1.0 - smoothstep(0.0, 0.002, aboveHills(at));
  vec3 color = (1.0 - exp(-light)) * (1.0 - 0.93 * land);
  float opacity = max(max(max(color.r, color.g), color.b), max(land, 0.001));
  return vec4(color / opacity, opacity);
}

void style(inout Star star, float time) {
  star.light = smoothstep(0.01, 0.3, aboveHills(spotAt(star.screen)));
}`,
  uniforms: { low: '#22ff77', high: '#b333ff' },
  motion: 'drift',
  background: '#020512',
  density: 12_000,
  speed: 0.6,
  depth: 100,
  brightness: 0.3,
  glow: 0.6,
  twinkle: 0.3,
};
