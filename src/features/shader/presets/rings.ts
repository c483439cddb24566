export const rings = {
  shader: `const float PLANET = 0.52;
const vec3 SUN = vec3(-0.74, 0.36, 0.57);

// 0 where the planet is in the way, looking from a place in a direction.
float clearOfPlanet(vec3 from, vec3 direction) {
  float miss = length(from + max(-dot(from, direction), 0.0) * direction);
  return smoothstep(PLANET - 0.005, PLANET + 0.015, miss);
}

void place(inout Star star, float time) {
  if (star.random.y < 0.3) {
    // The planet: bands of cloud, lit on one side and at the rim.
    vec2 spot = vec2(star.random.x, star.random.y / 0.3);
    vec3 ground = onSphere(spot);
    vec3 normal = onSphere(spot + vec2(0.02 * time, 0.0));
    float band = noise(vec3(0.0, 4.5 * ground.y, 1.0) + 0.13 * noise(ground * vec3(2, 5, 2)));
    float facing = max(dot(normal, normalize(eye - PLANET * normal)), 0.0);
    float day = smoothstep(-0.15, 0.9, dot(normal, SUN));
    star.position = PLANET * normal;
    star.hue = 0.62 + 0.4 * band - 0.5 * smoothstep(0.6, 1.0, abs(ground.y));
    star.light = (0.1 + 11.0 * day) * sqrt(facing) * (0.9 + 0.35 * band);
  } else {
    // The rings: inner stars go round faster, and gaps come from noise.
    float across = (star.random.y - 0.3) / 0.7;
    float radius = 0.7 + 0.75 * across;
    float angle = TAU * star.random.x + 0.12 * time / pow(radius, 1.5);
    float grooves = noise(vec3(4.0 * across, 2.0, 0.0)) + 0.6 * noise(vec3(19.0 * across));
    star.position = radius * vec3(sin(angle), 0.0, cos(angle));
    star.hue = 0.95 - 0.6 * across + 0.2 * grooves;
    star.light = 2.6 * radius * smoothstep(-0.75, 0.7, grooves);
    star.light *= smoothstep(0.015, 0.04, abs(across - 0.66)) * smoothstep(0.0, 0.2, across);
    star.light *= 0.04 + clearOfPlanet(star.position, SUN);
    star.light *= clearOfPlanet(star.position, normalize(eye - star.position));
  }
}`,
  colors: ['#5f7fd0', '#b4532a', '#e8924a', '#f6cf98', '#fff3df'],
  background: '#020208',
  density: 600_000,
  speed: 0.6,
  pitch: -20,
  roll: 16,
  glow: 0.3,
};
