export const silk = {
  shader: `uniform float width;

void place(inout Star star, float time) {
  // A ribbon of 70 threads crosses the canvas, however wide that is.
  float along = 2.0 * star.random.x - 1.0;
  float across = floor(star.random.y * 70.0) / 34.5 - 1.0;
  float x = 1.45 * along * max(aspect, 1.0);

  // It twists about a line that sways.
  float turn = 2.6 * along + 0.3 * time + 0.9 * noise(vec3(0.5 * along, 0.1 * time, 3.0));
  turn += 0.35 * across * sin(2.0 * along - 0.23 * time);
  float sway = 0.3 * noise(vec3(0.6 * along - 0.08 * time, 0.07 * time, 0.0));
  float ripple = 0.07 * noise(vec3(1.3 * along - 0.2 * time, 0.6 * across, 7.0));
  vec2 section = width * across * vec2(cos(turn), sin(turn));
  star.position = vec3(x, section.x + sway + ripple - 0.25 * along, section.y);

  star.hue = 0.5 + 0.6 * along + 0.12 * across;
  star.light = 0.75 * max(aspect, 1.0);
}`,
  uniforms: { width: 0.45 },
  colors: ['#0b5cff', '#5b2ee8', '#c026c9', '#ff2d6f', '#ff8a2a'],
  background: '#faf8f4',
  density: 400_000,
  speed: 0.6,
  glow: 0,
};
