#include "light.glsl"

// Depth of field. Only the bright few stars become discs. Each faint one moves to a place of its own
// within the disc that it would have been, so a crowd of them blurs at no cost in pixels.
// Defines: DEFOCUS while `blur` is on; QUADS in the pass that can draw a disc.

uniform float uBlur;  // the radius in buffer pixels, one unit off the sharp plane
uniform float uFocus; // how far behind the origin that plane is

// `behind` is how far the star is behind the origin, along the camera's axis.
void defocus(uint id, float behind, bool bright, inout Sprite sprite, inout vec2 head) {
#ifdef DEFOCUS
  float radius = min(uBlur * abs(behind - uFocus), 96.0);
#ifdef QUADS
  if (bright) {
    // A halo holds about this much light, and a disc has this much more area than a soft core.
    const float HALO_LIGHT = 24.0;
    const float DISC_AREA = 2.6;
    float blurred = smoothstep(0.5, 2.5, radius / sprite.radius);
    float light = sprite.peak * sprite.radius * sprite.radius;
    light += blurred * HALO_LIGHT * sprite.halo * sprite.halo;
    sprite.radius = length(vec2(sprite.radius, radius));
    float flatness = max(2.0 * blurred - 1.0, 0.0);
    sprite.peak = light / (sprite.radius * sprite.radius * mix(1.0, DISC_AREA, flatness));
    sprite.halo = sprite.halo * max(1.0 - 2.0 * blurred, 0.0) - flatness;
    return;
  }
#endif
  // A square is squeezed into a disc, which needs no sine.
  vec2 spot = 2.0 * halves(hash(id + 13u)) - 1.0;
  head += spot * sqrt(1.0 - 0.5 * spot.yx * spot.yx) * radius / uHalfView;
#endif
}
