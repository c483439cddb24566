export const embers = {
  shader: `uniform float wind; // -1 to 1

void place(inout Star star, float time) {
  // Each spark rises, cools and starts again, at a pace of its own.
  float age = fract(star.random.z + time * (0.07 + 0.07 * star.random.w));
  float bottom = max(1.1 / aspect, 1.0);
  float risen = age * bottom * (0.5 + 3.2 * pow(star.random.w, 3.0));
  vec3 at = vec3((2.0 * star.random.x - 1.0) * (0.5 + aspect), 0.0, 2.4 * star.random.y - 1.0);
  at.xy += vec2(wind * risen * age, risen - bottom * (1.15 - 0.45 * at.z));

  // The hot air curls, more and more as it climbs.
  vec3 air = vec3(0.8 * at.x, 0.7 * at.y - 0.2 * time, 0.3 * at.z);
  vec2 curl = vec2(noise(air), noise(air.zyx + 4.0));
  float flutter = 2.2 * time + 40.0 * star.random.z;
  at.xy += (0.1 + 0.2 * risen) * curl + 0.04 * age * vec2(sin(flutter), cos(flutter));
  star.position = at;

  float heat = 1.0 - age * age;
  star.hue = heat * (0.7 + 0.3 * curl.y);
  star.light = 5.0 * heat * smoothstep(0.0, 0.08, age) * (1.0 + 0.5 * sin(3.0 * flutter));
}

// The glow of the fire below.
vec4 backdrop(vec2 screen, vec3 direction, float time) {
  float flicker = noise(vec3(1.2 * aspect * screen.x, screen.y + 0.25 * time, 0.2 * time));
  float glow = exp((5.5 - 2.0 * flicker) * (screen.y - 1.0));
  return vec4(1.0, 0.12 + 0.3 * glow * glow, 0.03, 0.6 * glow);
}`,
  uniforms: { wind: 0.3 },
  colors: ['#b01505', '#ff3d0a', '#ff8a1f', '#ffd27a', '#fff4d6'],
  background: '#070203',
  density: 3500,
  speed: 1,
  trail: 1.6,
  glow: 2,
  blur: 7,
};
