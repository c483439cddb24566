export const wave = {
  shader: `uniform float swell; // 0 to 0.6

void place(inout Star star, float time) {
  // The stars lie on 120 rows, which widen as they recede.
  float row = floor(star.random.y * 120.0) / 120.0;
  float away = 0.45 + row * (1.6 + 3.2 * row);
  float across = (2.0 * star.random.x - 1.0) * (0.45 + 0.35 * aspect) * (away + 0.4);
  vec2 spot = vec2(across, 2.3 - away);

  float height = noise(vec3(0.7 * spot.x + 0.1 * time, spot.y, 0.16 * time));
  height += 0.25 * noise(vec3(1.3 * spot.yx + 5.0, 0.25 * time));
  star.position = vec3(spot.x, swell * height - 0.25, spot.y);

  // Crests catch the light.
  float crest = smoothstep(-0.8, 1.1, height);
  star.hue = 0.25 + 0.75 * crest - 0.35 * row;
  star.light = (0.36 + 0.9 * crest * crest) * away * (1.0 + aspect);
  star.light *= smoothstep(0.0, 0.1, min(row, 1.0 - row));
}`,
  uniforms: { swell: 0.26 },
  colors: ['#1f8bff', '#3d4dff', '#a43dff', '#ff4fc8', '#ffb3c8'],
  background: '#04020d',
  density: 700_000,
  speed: 0.6,
  pitch: -14,
  glow: 3.5,
  blur: 5,
  focus: 0.4,
};
