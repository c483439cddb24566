// Covers a ring around the black hole, from INNER_RADIUS to OUTER_RADIUS, with a quad for each sector.

layout(location = 0) in vec3 aCorner;

uniform vec4 uToViewport; // a scale and an offset, to fractions of the viewport

out vec2 vAway; // from the hole's centre, in radii of its ring, with y down

void main() {
  float angle = 6.2831853 * mod(aCorner.z + aCorner.x, SECTORS) / SECTORS;
  vAway = mix(INNER_RADIUS, OUTER_RADIUS, aCorner.y) * vec2(cos(angle), sin(angle));
  gl_Position = vec4(2.0 * (vAway * uToViewport.xy + uToViewport.zw) - 1.0, 0.0, 1.0);
}
