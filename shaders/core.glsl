// A sprite's core, at an offset given in radii. Each axis has a smooth step, and steps one pixel
// apart sum to a constant, so the total light holds still while the sprite moves.
float coreProfile(vec2 offset) {
  vec2 inside = max(1.0 - abs(offset), 0.0);
  inside *= inside * (3.0 - 2.0 * inside);
  return inside.x * inside.y;
}
