#include "../../lib/light.glsl"

// The stars around the galaxy, so far off that they turn with the camera and never shift.

uniform mat3 uAxes;         // the camera's, in the world
uniform float uCrowding;    // how many times too dense this lens makes them on its axis
uniform float uAroundLight; // they fade as the camera sinks into the disc

Path move(Star star, int copy) {
  float height = 2.0 * star.sky.y - 1.0;
  vec3 outward = vec3(sqrt(1.0 - height * height) * vec2(cos(TAU * star.sky.x), sin(TAU * star.sky.x)), height);
  vec3 seen = outward * uAxes;
  // Its depth only varies its light.
  float z = mix(0.35, 1.0, star.depth);
  vec3 place = vec3(seen.xy / max(-seen.z, 0.05) * z, z);
  // A wide lens packs more sky into the middle of the picture, so only the first ranks show there,
  // each as faint as the rank that it stands for.
  float crowding = max(-uCrowding * seen.z * seen.z * seen.z, 1.0);
  float kept = clamp(4.0 - 3.0 * star.rank * crowding / max(uCountFade.x, star.rank), 0.0, 1.0);
  return Path(place, place, pow(crowding, -0.75), step(seen.z, -0.05) * kept * uAroundLight);
}
