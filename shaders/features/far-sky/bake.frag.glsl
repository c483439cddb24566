#include "../../lib/dither.glsl"
#include "far-stars.glsl"
#include "../../lib/noise.glsl"

// The far sky, as a function of direction. The galaxy's centre is along -z and its pole along y.
// Alpha is about the share of the light that the nebula's dust lets through, for `flow`.
// Defines: GALAXY and NEBULA. A software renderer would run both sides of an `if`.

uniform vec3 uSeedOffset; // where in the noise this sky lies
uniform vec2 uStrengths;  // of the galaxy and the nebula
uniform vec4 uGasColors[32];
uniform float uOctaves;   // as many as the pixels can show

out vec4 pixel;

// Dust takes more blue than red.
vec3 through(float dust) {
  return exp(-dust * vec3(0.75, 1.0, 1.3));
}

vec3 milkyWay(vec3 ray) {
  vec3 at = ray * vec3(4.2, 6.0, 4.2) + uSeedOffset;
  vec3 broad = clouds(0.7 * at, 3.0, 0.55);
  vec3 fine = clouds(1.3 * at + 0.25 * broad, uOctaves, 0.69);
  float latitude = ray.y + 0.025 * broad.x;
  float inward = 0.5 - 0.5 * ray.z;

  float disc = exp(-sqrt(latitude * latitude + 0.002) * 9.0 + 0.36 * fine.y + 0.25 * broad.y) * (0.5 + 0.5 * inward);
  float bulge = exp(-5.2 * length(vec4(ray.x, 1.5 * latitude, ray.z + 1.0, 0.06)) + 0.2 * fine.y);
  vec3 stars = disc * vec3(0.48, 0.58, 0.92) + bulge * vec3(1.9, 1.25, 0.68);
  vec3 gas = disc * smoothstep(0.45, 1.5, broad.z + 0.45 * fine.z) * vec3(1.3, 0.16, 0.42);

  float rift = abs(latitude + 0.045 * broad.z);
  float dust = 2.6 * exp(1.9 * fine.x - 21.0 * rift) + 0.2 * exp(2.2 * fine.z - 6.0 * rift);
  return 0.85 * (stars * (0.94 * through(dust) + 0.06) + gas * through(0.4 * dust));
}

vec3 gasColor(float heat) {
  vec4 sum = vec4(0.0);
  for (int slot = 0; slot < 32; slot += 2) {
    float away = heat - float(slot) / 30.0;
    sum += exp(-30.0 * away * away) * vec4(uGasColors[slot].rgb * uGasColors[slot].a, 1.0);
  }
  return sum.rgb / sum.a;
}

vec4 nebula(vec3 ray) {
  vec3 at = ray * 2.6 - uSeedOffset;
  vec3 broad = clouds(at, 4.0, 0.5);
  vec3 fine = clouds(1.8 * at + 0.28 * broad, uOctaves, 0.63);
  // One cloud always lies ahead, and the noise puts others elsewhere.
  float heart = exp(-3.3 * length(vec4(vec3(0.7 * ray.x, ray.y, ray.z + 1.0) + 0.13 * broad, 0.07)));
  float gas = (heart + 0.2 * smoothstep(0.1, 1.3, broad.y)) * exp(0.75 * fine.y);
  float filaments = exp(-5.0 * abs(fine.z + 0.4 * broad.x));
  // Cold clouds stand in front, and their edges are lit.
  float cold = fine.x + 0.5 * broad.z - 0.3;
  float rim = exp(-7.0 * abs(cold + 0.1));
  float heat = clamp(1.35 * heart + 0.17 * fine.y + 0.16 * broad.x, 0.0, 1.0);
  vec3 light = gasColor(heat) * gas * (0.9 + 0.55 * filaments + 0.7 * rim) + 0.4 * gas * gas * gas;
  vec3 clear = 0.95 * through(4.0 * smoothstep(-0.25, 1.1, cold)) + 0.05;
  return vec4(1.25 * light * clear, 1.25 * light.g);
}

void main() {
  vec3 ray = normalize(vRay);
  // Its alpha is the green that there would be without the nebula's dust.
  vec4 light = vec4(0.0);
#ifdef GALAXY
  light += uStrengths.x * milkyWay(ray).rgbg;
#endif
#ifdef NEBULA
  light += uStrengths.y * nebula(ray);
#endif
  light = 1.0 - exp(-light);
  pixel = vec4(light.rgb + farStars(ray, light.rgb) + dither(), (light.g + 0.02) / (light.a + 0.02));
}
