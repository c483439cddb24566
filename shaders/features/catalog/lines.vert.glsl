// In perspective a great circle is a straight line, so each arc is one quad. The ends keep their
// w, and the GPU clips whatever is behind the camera.

layout(location = 0) in vec3 aCorner;

uniform vec4 uPairs[128]; // the directions of each arc's ends
uniform mat3 uCameraAxes;
uniform vec4 uCamera;
uniform vec2 uHalfView;
uniform float uReach;     // half of the quad's width, in buffer pixels

out float vAcross; // from -1 to 1, times w, which undoes the perspective correction

vec3 endAt(int index) {
  vec3 seen = uPairs[2 * int(aCorner.z) + index].xyz * uCameraAxes;
  return vec3((seen.xy * uCamera.xy - seen.z * uCamera.zw) * uHalfView, -seen.z);
}

void main() {
  vec3 end = endAt(int(aCorner.x));
  vAcross = (2.0 * aCorner.y - 1.0) * end.z;
  vec2 across = normalize(cross(endAt(0), endAt(1)).xy) * uReach * vAcross;
  gl_Position = vec4((end.xy + across) / uHalfView, 0.0, end.z);
}
