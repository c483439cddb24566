export const wave = {
  shader: `uniform float swell;

void place(inout Star star, float time) {
  // Stars lie on rows, which crowd toward the viewer.
  float row = floor(star.random.y * 110.0) / 110.0;
  float away = row * (0.4 + 0.6 * row);
  float width = (0.5 + 1.7 * away) * (1.0 + aspect);
  vec2 spot = vec2((2.0 * star.random.x - 1.0) * width, 1.4 - 4.4 * away);

  float height = noise(vec3(0.42 * spot + vec2(0.1 * time, 0.0), 0.16 * time));
  height += 0.28 * noise(vec3(1.1 * spot.yx + 5.0, 0.25 * time));
  star.position = vec3(spot.x, swell * height - 0.3, spot.y);

  // Crests catch the light, and the far edge fades out.
  float crest = smoothstep(-0.7, 1.0, height);
  star.hue = 0.15 + 0.85 * crest - 0.25 * away;
  star.light = (0.4 + 2.6 * crest * crest) * (0.5 + 7.0 * away);
  star.light *= smoothstep(1.0, 0.8, row);
}`,
  uniforms: { swell: 0.3 },
  colors: ['#1f3cff', '#6a3dff', '#c04dff', '#ff8ad8', '#ffe9f6'],
  background: '#04020d',
  density: 500_000,
  speed: 0.6,
  pitch: -12,
  blur: 7,
  focus: 0.1,
};
