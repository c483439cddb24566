export const silk = {
  shader: `uniform float width; // 0 to 1

void place(inout Star star, float time) {
  // A ribbon of 80 threads crosses the canvas, however wide that is.
  float along = 2.0 * star.random.x - 1.0;
  float across = floor(star.random.y * 80.0) / 39.5 - 1.0;
  float reach = max(aspect, 1.0);

  // It twists about a line that sways, and folds over on itself.
  float turn = 3.2 * along + 0.3 * time + 0.9 * noise(vec3(0.5 * along, 0.1 * time, 3.0));
  turn += 1.1 * across * sin(1.7 * along - 0.23 * time);
  float sway = 0.25 * noise(vec3(0.7 * along - 0.08 * time, 0.07 * time, 0.0));
  sway += 0.07 * noise(vec3(1.3 * along - 0.2 * time, 0.7 * across, 7.0));
  vec2 section = width * across * vec2(cos(turn), sin(turn));
  star.position = vec3(1.5 * along * reach, section.x + sway + 0.5 * along / aspect, section.y);

  star.hue = 0.5 + 0.65 * along + 0.2 * across;
  star.light = 0.95 * reach;
}`,
  uniforms: { width: 0.5 },
  colors: ['#0b7cff', '#5b2ee8', '#c026c9', '#ff2d6f', '#ff9a2a'],
  background: '#faf8f4',
  density: 400_000,
  speed: 0.6,
  glow: 0,
};
