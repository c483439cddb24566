export const vortex = {
  shader: `uniform float twist; // -4 to 4

void place(inout Star star, float time) {
  // Stars run down 90 spirals. Nine have half of the stars, and so show at any count.
  float thread = floor(max(18.0 * star.random.x, 162.0 * star.random.x - 72.0));
  float luck = fract(0.755 * thread);
  float way = fract(star.random.y + time * (0.02 + 0.015 * luck));
  float radius = 3.6 * exp(-3.9 * pow(way, 1.6));
  float angle = 2.4 * thread + twist * log(radius) - 0.12 * time;
  star.position = vec3(radius * cos(angle), 0.3 - 0.11 / (radius + 0.04), radius * sin(angle));

  // Pulses of light run down them.
  float pulse = 0.5 + 0.5 * sin(TAU * (3.0 * way + 7.0 * luck) - 1.5 * time);
  star.hue = 1.4 * way - 0.3 + 0.15 * luck;
  star.light = (thread < 9.0 ? 0.6 : 1.6) * (0.4 + 1.4 * pulse * pulse) * (1.0 + 2.0 * radius);
  star.light *= smoothstep(0.0, 0.2, min(way, 1.0 - way));
}

// A glow, by how near the ray passes to the origin.
vec4 backdrop(vec2 screen, vec3 direction, float time) {
  float glow = exp(-2.6 * length(cross(eye, direction)));
  return vec4(1.0, 0.1 + 0.4 * glow, 0.5 - 0.4 * glow, 0.45 * glow);
}`,
  uniforms: { twist: 1.9 },
  colors: ['#1d4dff', '#8a2be2', '#ff2e6a', '#ff6a33', '#ffb066'],
  background: '#03020a',
  density: 600_000,
  speed: 0.6,
  pitch: -34,
  roll: -10,
  glow: 1.5,
  blur: 1.5,
  focus: -0.3,
};
