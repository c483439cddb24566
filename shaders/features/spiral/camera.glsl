// The camera in the galaxy's own space, which turns with the arms.

uniform vec3 uEye;
uniform mat3 uGalaxyAxes;
uniform vec4 uLens; // clip space times xy, plus zw, is where a ray points
uniform vec3 uNearness; // a viewpoint's `near`, `inside` and `grazing`
