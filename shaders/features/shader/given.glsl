// What a caller's shader is given. It knows these names without their prefix.

struct own_Star {
  vec4 random;
  vec3 position;
  vec2 screen;
  float hue;
  float light;
  float size;
};

const float own_TAU = 6.2831853;

uniform vec3 own_eye;
uniform float own_aspect;

// Waves that cross at odd angles and bend each other. They never line up again, so nothing repeats.
float own_noise(vec3 at) {
  const mat3 BENDS = mat3(1.13, -1.71, 0.83, 1.57, 0.67, -1.37, 0.59, 1.19, 1.63);
  const mat3 WAVES = mat3(2.71, 0.97, -1.93, -0.79, 2.93, -1.51, 1.31, 1.07, 2.57);
  vec3 bent = WAVES * at + 1.1 * sin(BENDS * at + vec3(0.7, 2.9, 4.3));
  return dot(sin(bent), vec3(0.35));
}

vec3 own_onSphere(vec2 random) {
  float height = 2.0 * random.y - 1.0;
  float radius = sqrt(max(1.0 - height * height, 0.0));
  return vec3(radius * sin(own_TAU * random.x), height, radius * cos(own_TAU * random.x));
}
