// One quad that fills the viewport, with the direction that each pixel looks in.

layout(location = 0) in vec3 aCorner;

uniform mat3 uRays; // from a place in the viewport to a direction in the galaxy's own axes

out vec2 vPlace; // from 0 to 1, with y up
out vec3 vRay;   // not of unit length

void main() {
  vPlace = aCorner.xy;
  vRay = uRays * vec3(vPlace, 1.0);
  gl_Position = vec4(2.0 * vPlace - 1.0, 0.0, 1.0);
}
