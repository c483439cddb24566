#include "../../lib/point.glsl"
#include "gather.glsl"

// The figure's own stars, for a 3D scene whose stars cannot leave it. They start dark, anywhere.

layout(location = 0) in uvec2 aStar;

void main() {
  Star star = unpackStar(aStar, gl_VertexID);
  Sprite sprite = Sprite(uPalette[0].rgb, 0.0, 1.0, 0.0);
  vec2 head = (star.sky * uGatherView.zw - uGatherView.xy) * vec2(1.0, -1.0) * uFigurePixelRatio / uHalfView;
  vec2 toTail = vec2(0.0);
  gatherStar(star, Path(vec3(1.0), vec3(1.0), 1.0, 1.0), true, sprite, head, toTail);
  placePoint(sprite, head, true, 0.0);
}
