uniform float uBrightness;

in float vAcross;

out vec4 pixel;

// The samples of a tent sum to the same at any offset, so a line is smooth at every slope.
void main() {
  pixel = vec4(0.15, 0.21, 0.32, 0.34) * min(uBrightness, 1.0) * (1.0 - abs(vAcross * gl_FragCoord.w));
}
