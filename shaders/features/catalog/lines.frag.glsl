uniform vec4 uColor;  // premultiplied
uniform float uReach; // from the line's middle to where its light ends, in buffer pixels

in float vAcross;

out vec4 pixel;

// Each edge fades over one pixel, so the samples sum to the line's width at any offset and slope.
void main() {
  pixel = uColor * min(uReach * (1.0 - abs(vAcross * gl_FragCoord.w)), 1.0);
}
