#include "camera.glsl"

// A polygon that covers the galaxy on screen, in DISC_STRIPS quads, so that no other pixel is shaded.

layout(location = 0) in vec3 aCorner;

out vec3 vRay;

void main() {
  float angle = 3.14159 * (aCorner.z + aCorner.x) / DISC_STRIPS;
  vec2 toEye = normalize(uEye.xz + 1e-6);
  // It lies in the disc, unless that is seen so nearly edge on that the bulge would stand out of it.
  float tilt = max(0.45 - atan(abs(uEye.y), length(uEye.xz)), 0.0) * (uEye.y < 0.0 ? 1.0 : -1.0);
  vec3 forward = vec3(toEye * cos(tilt), sin(tilt)).xzy;
  vec3 place = cos(angle) * vec3(toEye.y, 0.0, -toEye.x) + (2.0 * aCorner.y - 1.0) * sin(angle) * forward;
  vRay = DISC_EDGE * (1.0 + 0.45 * abs(tilt)) * place - uEye;
  vec3 seen = vRay * uGalaxyAxes;
  gl_Position = vec4((seen.xy + seen.z * uLens.zw) / uLens.xy, 0.0, -seen.z);
}
