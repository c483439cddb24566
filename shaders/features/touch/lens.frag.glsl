// A point mass as a gravitational lens. In radii of its Einstein ring, light that is seen at r
// set out from r - 1 / r.
// Defines: NEAR_HOLE for the disc that has the ring and the shadow, outside which light only bends;
// IN_PARTS when the picture is one of several, as in an export.

uniform highp sampler2D uPicture;
uniform vec4 uToPicture; // a scale and an offset
uniform vec4 uSky;       // the centres of the canvas's first and last pixels
uniform float uRing;     // its radius in pixels
uniform vec4 uBackground;

in vec2 vAway;

out vec4 pixel;

void main() {
  // The shadow shows no light, but must still look at a place that some part of the picture holds.
  float square = max(dot(vAway, vAway), SHADOW_EDGE * SHADOW_EDGE);
  float fade = min((BEND_REACH * BEND_REACH - square) * (1.0 / (BEND_REACH * BEND_REACH - 1.0)), 1.0);
  vec2 source = vAway * (1.0 - fade * fade / square);
#ifdef NEAR_HOLE
  // What would come from beyond the canvas's edge is mirrored back.
  source = 2.0 * clamp(source, uSky.xy, uSky.zw) - source;
#endif
  vec2 place = clamp(source, uSky.xy, uSky.zw) * uToPicture.xy + uToPicture.zw;
#ifdef IN_PARTS
  vec2 size = vec2(textureSize(uPicture, 0));
  if (any(greaterThan(abs(place - 0.5) * size, 0.5 * size - 0.48))) discard;
#endif
  pixel = textureLod(uPicture, place, 0.0);

#ifdef NEAR_HOLE
  float radius = sqrt(square);
  float window = clamp(1.6 * (0.97 * OUTER_RADIUS - radius), 0.0, 1.0);
  // The lens magnifies most on the ring. Only the sky's own light gains, and not the background.
  float offRing = square - 1.0;
  pixel += (pixel - uBackground) * (0.9 * window / (1.0 + 7.0 * offRing * offRing));
  // Light that has circled the hole outlines its shadow, most on the side that turns towards us.
  float height = max(radius - SHADOW_EDGE, 0.0);
  float glow = window * (1.2 - dot(vAway, vec2(0.6, 0.3)) / radius) / (1.0 + height * (30.0 + 500.0 * height));
  pixel += (1.0 - pixel) * min(glow * vec4(1.0, 0.78, 0.58, 1.0), 1.0);
  pixel = mix(vec4(0.0, 0.0, 0.0, 1.0), pixel, min(height * uRing, 1.0));
#endif
}
