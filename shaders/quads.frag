in vec2 vOffset;
flat in vec4 vLight;
flat in vec4 vForm;

out vec4 pixel;

void main() {
  float radius = vForm.x;
  float streak = vForm.w;
  float along = clamp(vOffset.x, 0.0, streak);
  vec2 offset = vec2(vOffset.x - along, vOffset.y);
  float away = length(offset);
  float taper = 1.0 - along / (streak + radius);

  // The small core's profile would look square when large.
  float core = mix(coreProfile(offset / radius), 1.0 - smoothstep(0.0, radius, away), smoothstep(3.0, 6.0, radius));
  float opacity = min(vLight.a * core, 1.0) * taper;
  vec3 color = vLight.rgb;

#ifdef HALOS
  // A halo finer than a pixel would alias, so a small one dims and does not shrink.
  float scale = max(vForm.y, 0.9);
  float strength = vForm.y / scale;
  float window = max(1.0 - away / vForm.z, 0.0);
  float falloff = inversesqrt(1.0 + away * away / (scale * scale));
  // Diffraction spikes, on the brightest stars only, and only while they are round.
  vec2 arms = abs(offset) / radius;
  float spikes = max(1.0 - 2.6 * min(arms.x, arms.y), 0.0) * smoothstep(0.5, 1.6, scale / radius) * max(1.0 - streak / radius, 0.0);
  float falloff2 = falloff * falloff;
  float glare = (3.2 * falloff2 * falloff2 + 0.75 * falloff * window + 1.5 * spikes * falloff) * window * taper;
  glare *= strength * strength * min(2.5 * scale / radius, 1.0);

  // As on film, the centre burns out to white and the fringe keeps a deeper colour.
  float whitest = max(max(color.r, color.g), color.b);
  vec3 fringe = color * color / max(whitest, 0.001);
  vec3 haloColor = mix(fringe, vec3(whitest), smoothstep(0.4, 3.0, glare));
  color = mix(color, vec3(whitest), smoothstep(0.4, 2.0, glare));
  pixel = mix(vec4(haloColor, 1.0) * (1.0 - exp(-glare)), vec4(color, 1.0), opacity);
#else
  pixel = vec4(color, 1.0) * opacity;
#endif
}
