#include "../../lib/dither.glsl"
#include "../../lib/noise.glsl"

// The galaxy from above, in the frame that turns with its arms: old stars, young stars, pink gas
// and dust. Each is stored as a square root, which keeps the faint parts smooth in eight bits.
// Defines: DETAIL to bake plain noise instead, which breaks up the glow when it is seen from near.

uniform vec3 uMapOffset; // where in the noise this galaxy lies
uniform float uArms;     // how many
uniform float uWinding;
uniform float uRaggedness;

in vec2 vPlace;

out vec4 pixel;

// 1 at each whole turn of `phase`, and near 0 between them.
float ridge(float phase, float sharpness) {
  return exp(sharpness * (cos(phase) - 1.0));
}

void main() {
  vec2 at = (2.0 * vPlace - 1.0) * DISC_EDGE;
#ifdef DETAIL
  pixel = vec4(0.5 + 0.22 * clouds(vec3(2.0 * at, 5.0), 6.0, 0.68), 1.0);
#else
  float radius = length(at);
  float winding = uWinding * log(radius + 0.06);
  // The noise is wound too, though less, so that clumps and dust are drawn out along the arms.
  float twist = 0.2 * winding;
  vec2 wound = mat2(cos(twist), sin(twist), -sin(twist), cos(twist)) * at;
  vec3 broad = clouds(vec3(3.0 * wound, 0.0) + uMapOffset, 3.0, 0.55);
  vec3 fine = clouds(vec3(13.0 * wound, 9.0) + uMapOffset + 0.3 * broad, 5.0, 0.72);
  vec3 knots = clouds(vec3(42.0 * at, 19.0) + uMapOffset, 3.0, 0.7);

  float phase = uArms * (atan(at.y, at.x) + winding) + uRaggedness * broad.x + 0.2 * fine.x;
  float grown = smoothstep(0.08, 0.38, radius);
  // Spurs branch off between the main arms.
  float spurs = 0.5 * smoothstep(-0.3, 0.8, broad.y) * ridge(2.0 * phase + 1.5 * broad.z + 2.4, 2.5);
  float arms = ridge(phase, 2.4) + spurs;

  float old = mix(0.9, 0.55 + 0.85 * ridge(phase + 0.2, 1.0), grown) * exp(0.1 * fine.y);
  float young = grown * (arms + 0.14) * exp(0.6 * fine.y + 0.65 * knots.x + 0.3 * broad.z);
  float gas = grown * (ridge(phase + 0.35, 5.0) + 0.6 * spurs) * smoothstep(0.65, 1.5, knots.y + 0.45 * fine.y);
  // Dust gathers on the inner edge of each arm, with feathers across the rest.
  float lanes = ridge(phase + 0.85, 7.0) + 0.55 * ridge(2.0 * phase + 1.5 * broad.z + 3.5, 5.0) * smoothstep(-0.5, 0.6, broad.y);
  float dust = (lanes + 0.11) * exp(1.5 * fine.z + 0.5 * knots.z) * smoothstep(0.015, 0.14, radius) * exp(-1.7 * radius);
  // The old stars thin out twice as fast as the young.
  float thinning = exp(-2.35 * radius);
  vec4 disc = vec4(thinning * vec3(1.45 * old * thinning, 1.28 * young, 4.6 * gas), 4.2 * dust / DUST_RANGE);
  pixel = sqrt(disc * smoothstep(0.0, 0.45, DISC_EDGE - radius) / LIGHT_RANGE) + 0.98 * dither();
#endif
}
