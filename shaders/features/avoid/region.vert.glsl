// A quad around each region where the sky gives way to the page's content.

layout(location = 0) in vec3 aCorner;

uniform vec4 uRegions[int(MAX_REGIONS)]; // the centre and half size, in CSS pixels
uniform vec4 uToClip;                         // a scale and an offset

out vec4 vPlace; // from the region's centre, and its half size, in feathers

void main() {
  vec4 region = uRegions[int(aCorner.z)];
  vec2 offset = (2.0 * aCorner.xy - 1.0) * (region.zw + FEATHER);
  vPlace = vec4(offset, region.zw) / FEATHER;
  gl_Position = vec4((region.xy + offset) * uToClip.xy + uToClip.zw, 0.0, 1.0);
}
