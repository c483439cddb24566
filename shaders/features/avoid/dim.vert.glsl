// One quad over the part of the picture that is near text. Lengths are in buffer pixels.

layout(location = 0) in vec3 aCorner;

uniform vec4 uArea;     // its corner and size, from the canvas's bottom left
uniform vec4 uViewport; // the same for clip space, which overhangs the canvas
uniform vec3 uMaskSpan; // the width and height that the mask covers, and the canvas's height

out vec2 vMaskPlace;

void main() {
  vec2 place = uArea.xy + aCorner.xy * uArea.zw;
  // The mask's first row is the canvas's top.
  vMaskPlace = vec2(place.x, uMaskSpan.z - place.y) / uMaskSpan.xy;
  gl_Position = vec4(2.0 * (place - uViewport.xy) / uViewport.zw - 1.0, 0.0, 1.0);
}
