#include "light.glsl"

// Lays a quad over a sprite and its streak, for passes/quads.frag.glsl to fill. The constants are
// ordinary varyings: `flat` on triangles is slow through Metal and Direct3D.

layout(location = 0) in vec3 aCorner; // x and y as 0 or 1, and the quad's place in its batch

out vec2 vOffset; // from the head, along and across the streak, in core radii
out vec4 vLight;
out vec4 vForm;   // the streak's length, the core's roundness, and the halo's reach and strength
out vec2 vHalo;   // the strength of its spikes, and 1 over its scale
#ifdef DEFOCUS
out float vFlatness; // 1 for the disc of a star that is out of focus
#endif

void placeQuad(Sprite sprite, vec2 head, vec2 toTail, bool drawn) {
#ifdef DISPLACE
  head = displace(head);
#endif
  float radius = sprite.radius;
  float streak = length(toTail);
  // The small core's profile would look square when large.
  float roundness = smoothstep(3.0, 6.0, radius);
  // A halo finer than a pixel would alias, so a small one dims and does not shrink.
  float halo = max(sprite.halo, 0.0);
  float scale = max(halo, 0.9);
  float strength = halo * halo / (scale * scale) * min(2.5 * scale / radius, 1.0);
  // The quad ends where the halo falls below one 8-bit level.
  float extent = max(radius, HALO_REACH * scale * sqrt(sqrt(strength)));

  vec2 along = streak > 0.01 ? toTail / streak : vec2(1.0, 0.0);
  vec2 corner = 2.0 * aCorner.xy - 1.0;
#if defined HALOS && !defined STREAKS
  // The quad is turned by 45 degrees, so that its corners hold the spikes and it covers half the pixels.
  float toCorner = max(0.7071 * extent, radius * (1.0 - 0.29 * roundness));
  vec2 offset = mat2(1.0, 1.0, -1.0, 1.0) * corner * toCorner;
#else
  vec2 offset = corner * extent + vec2(aCorner.x * streak, 0.0);
#endif
  vec2 screen = head + mat2(along, -along.y, along.x) * offset / uHalfView;
  gl_Position = vec4(drawn && sprite.peak > 0.0 ? screen : vec2(2.0), 0.0, 1.0);

  vOffset = offset / radius;
  vLight = vec4(sprite.color, sprite.peak);
  vForm = vec4(streak / radius, roundness, radius / extent, strength);
  // Diffraction spikes, on the brightest stars only, and only while they are round.
  float spikes = smoothstep(0.5, 1.6, scale / radius) * max(1.0 - streak / radius, 0.0);
  vHalo = vec2(spikes, radius / scale);
#ifdef DEFOCUS
  vFlatness = max(-sprite.halo, 0.0);
#endif
}
