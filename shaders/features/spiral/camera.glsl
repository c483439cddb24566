// The camera in the galaxy's own space, which turns with the arms.

uniform vec3 uEye;
uniform mat3 uGalaxyAxes;
uniform vec4 uLens; // clip space times xy, plus zw, is where a ray points
// Each is from 0 to 1, as src/features/spiral/viewpoint.ts describes it.
uniform float uNearness;
uniform float uInside;
uniform float uGrazing;
