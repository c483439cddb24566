export const rings = {
  shader: `const float PLANET = 0.52;
const vec3 SUN = vec3(-0.7, 0.42, 0.58);

// 0 where the planet is in the way.
float clear(vec3 from, vec3 direction) {
  float miss = length(from + max(-dot(from, direction), 0.0) * direction);
  return smoothstep(PLANET - 0.005, PLANET + 0.015, miss);
}

void place(inout Star star, float time) {
  if (star.random.y < 0.3) {
    // The planet has bands of cloud, and only its near side shows.
    vec2 spot = vec2(star.random.x, star.random.y / 0.3);
    vec3 ground = onSphere(spot);
    vec3 normal = onSphere(spot + vec2(0.02 * time, 0.0));
    float band = noise(vec3(0.0, 7.0 * ground.y, 1.0) + 0.1 * noise(ground * vec3(2, 6, 2)));
    float facing = max(dot(normal, normalize(eye - PLANET * normal)), 0.0);
    star.position = PLANET * normal;
    star.hue = 0.7 + 0.25 * band - 0.7 * smoothstep(0.7, 0.95, abs(ground.y));
    star.light = (0.2 + 6.0 * smoothstep(-0.15, 0.9, dot(normal, SUN))) * pow(facing, 0.6);
    return;
  }
  // The inner rings go round faster.
  float across = (star.random.y - 0.3) / 0.7;
  float radius = 0.7 + 0.75 * across;
  float angle = TAU * star.random.x + 0.12 * time / pow(radius, 1.5);
  float grooves = 0.7 * noise(vec3(5.3 * across, 2, 0)) + 0.7 * noise(vec3(23.0 * across, 0, 5));
  star.position = radius * vec3(sin(angle), 0.0, cos(angle));
  star.hue = 0.95 - 0.55 * across + 0.2 * grooves;
  star.light = 2.2 * radius * smoothstep(-0.8, 0.9, grooves) * smoothstep(0.0, 0.2, across);
  star.light *= smoothstep(0.015, 0.04, abs(across - 0.66)) * (0.04 + clear(star.position, SUN));
  // A few are the stars beyond.
  if (star.random.z < 0.02) {
    star.position = 4.0 * onSphere(star.random.xw);
    star.hue = step(0.005, star.random.z);
    star.light = 1.5 / (1.01 - star.random.y);
  }
  star.light *= clear(star.position, normalize(eye - star.position));
}`,
  colors: ['#6f9bff', '#b86a48', '#f08f45', '#fabb72', '#ffe6bf'],
  background: '#020208',
  density: 800_000,
  speed: 0.6,
  pitch: -19,
  roll: 16,
  zoom: 0.85,
  center: [0.5, 0.46],
  glow: 0.5,
};
