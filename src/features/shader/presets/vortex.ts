export const vortex = {
  shader: `uniform float twist;

void place(inout Star star, float time) {
  // Each star runs inward along one of 90 logarithmic spirals.
  float thread = floor(star.random.x * 90.0) / 90.0;
  float luck = fract(thread * 37.7 + sin(thread * 311.0));
  float way = fract(star.random.y + time * (0.02 + 0.015 * luck));
  float radius = 3.4 * exp(-3.9 * pow(way, 1.3));
  float angle = TAU * thread + twist * log(radius) - 0.12 * time;

  // The threads fray toward the rim, and sink into a funnel.
  vec3 fray = onSphere(star.random.zw) * 0.004 * radius * radius;
  float depth = 0.11 / (radius + 0.04);
  star.position = fray + vec3(radius * cos(angle), 0.3 - depth, radius * sin(angle));

  // Pulses of light run down them.
  float pulse = 0.5 + 0.5 * sin(TAU * (3.0 * way + 7.0 * luck) - 1.5 * time);
  star.hue = 1.2 * way - 0.1 + 0.12 * luck;
  star.light = (0.25 + 1.5 * luck * luck) * (0.4 + 1.4 * pulse * pulse);
  star.light *= (0.5 + 2.5 * radius) * smoothstep(0.0, 0.15, way) * smoothstep(1.0, 0.8, way);
}`,
  uniforms: { twist: 1.9 },
  colors: ['#1d39ff', '#8a2be2', '#ff2e6a', '#ff7a3d', '#ffd9a0', '#fff6e8'],
  background: '#03020a',
  density: 500_000,
  speed: 0.6,
  pitch: -30,
  roll: -10,
  blur: 3,
};
