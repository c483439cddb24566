#include "../../lib/dither.glsl"
#include "galaxy.glsl"

// The light of the stars that are not drawn one by one, summed along each ray through the disc.
// Defines: THIN when every ray is so steep that one sample will do; NEAR when the camera is close
// enough to need more detail than the map has.

uniform vec2 uGlowGain; // of the disc and the bulge
uniform sampler2D uDetail;

#ifdef NEAR
in vec2 vPlace;
#else
in vec3 vRay;
#endif

out vec4 pixel;

// Light and dust that are nearer than this are left out, as single stars stand for them.
const float CLEAR = 0.035;

// Noise from -1 to 1, mirrored at the texture's edges.
vec3 detailAt(vec2 place) {
  return 2.0 * textureLod(uDetail, 0.004 + 0.992 * abs(2.0 * fract(place) - 1.0), 0.0).xyz - 1.0;
}

// Breaks the map's smooth values up into clouds. `height` is from -1 to 1 through the disc.
vec4 withDetail(vec4 disc, vec3 place, float height, float along) {
  // Two flat noises, slanted different ways, stand for one solid one.
  vec3 detail = detailAt(1.7 * place.xz + vec2(3.0 * place.y, 0.0)) + detailAt(4.3 * place.zx + vec2(7.0 * place.y, 0.0));
  detail *= uNearness / (1.0 + along * along);
  // From within, the dust gathers into a ragged rift, and the light is evened out, so that every
  // place in the disc has a Milky Way.
  float lane = height + 0.9 * detail.z;
  vec4 even = vec4(disc.rgb / (0.8 + 1.6 * (disc.x + disc.y)) + vec3(0.0, 0.035, 0.0), 0.2 + 0.5 * disc.a / (2.0 + disc.a));
  vec4 gain = vec4(0.9, 1.4, 2.2, 3.2 + 1.3 * uInside) * detail.xxzy;
  gain.a -= 18.0 * lane * lane * uInside;
  return mix(disc, even, uInside) * exp(gain);
}

// The disc's light along a ray. It also gives the dust in front of the bulge, which is `toBulge` away.
vec4 throughDisc(vec3 ray, float toBulge) {
  float perHeight = 1.0 / (abs(ray.y) < 1e-5 ? 1e-5 : ray.y);
  float crossing = -uEye.y * perHeight;
#ifdef THIN
  // The two steps of the loop below, with one sample for both.
  vec4 disc = discAt(uEye.xz + crossing * ray.xz) * max(-0.5 * sign(uEye.y) * perHeight, 0.0);
  vec3 past = pastDust(0.45 * disc.a);
  return vec4(colorOf(disc) * past * (1.0 + past * past), 1.8 * disc.a * clamp(0.5 + 3.0 * (toBulge - crossing), 0.0, 1.0));
#else
  // From within, the disc is thicker, so that it makes a broad band.
  float thickness = HALF_THICKNESS * (1.0 + 1.3 * uInside);
  // The part of the ray that is within both the disc's slab and its sphere.
  float middle = -dot(uEye, ray);
  float chord = sqrt(max(middle * middle - dot(uEye, uEye) + DISC_EDGE * DISC_EDGE, 0.0));
  float within = thickness * abs(perHeight);
  float start = max(max(crossing - within, middle - chord), CLEAR);
  float span = max(min(crossing + within, middle + chord) - start, 0.0);

  float steps = clamp(uGrazing * span / 0.04, 2.0, 24.0);
#ifdef NEAR
  // Steps grow with distance, as what a pixel covers does.
  float growth = log(1.0 + span / start);
  steps = mix(steps, max(growth / 0.3, 2.0), uNearness);
#endif
  float perStep = 1.0 / steps;
  // The profile below, summed in this many steps, comes to 1.
  float perLength = 1.0 / (thickness * (1.333 + 0.667 * perStep * perStep));
  vec4 sum = vec4(0.0);
  float dust = 0.0;
  for (float done = span > 0.0 ? 0.0 : steps; done < steps; done++) {
    float part = min(steps - done, 1.0) * perStep;
    float share = done * perStep + 0.5 * part;
#ifdef NEAR
    float along = start * exp(growth * share);
    float stride = along * growth * part * perLength * smoothstep(CLEAR, 0.22, along);
#else
    float along = start + share * span;
    float stride = span * part * perLength;
#endif
    // As the view steepens, the samples close in on THIN's one, so that the change does not show.
    vec3 place = uEye + (along + (1.0 - uGrazing) * (crossing - along)) * ray;
    float height = (uEye.y + along * ray.y) / thickness;
    float profile = max(1.0 - height * height, 0.0);
    vec4 disc = discAt(place.xz);
#ifdef NEAR
    disc = withDetail(disc, place, height, along);
#endif
    disc *= profile * stride;
    // The dust lies in a thinner layer than the stars, which gives the dark lane when seen edge on.
    float depth = 1.6 * disc.a * profile * profile;
    vec3 past = pastDust(dust + 0.5 * depth);
    // From within, so deep a path would turn the whole band red.
    past = mix(past, past.ggg, 0.6 * uInside);
    sum += vec4(colorOf(disc) * past, depth * clamp(0.5 + 3.0 * (toBulge - along), 0.0, 1.0));
    dust += depth;
  }
  return sum;
#endif
}

// The bulge's light along a ray, and how far off the ray comes `nearest` to its centre.
float throughBulge(vec3 ray, out float nearest) {
  // It has Plummer's profile, in a space that makes it round.
  vec3 squash = vec3(1.0, BULGE_FLATNESS, 1.0);
  float stretch = inversesqrt(dot(ray * squash, ray * squash));
  nearest = -dot(uEye * squash * squash, ray) * stretch * stretch;
  vec3 miss = (uEye + max(nearest, 0.0) * ray) * (squash / BULGE_RADIUS);
  float falloff = 1.0 / (1.0 + dot(miss, miss));
  float nucleus = falloff / (12.0 - 11.0 * falloff);
  float bulge = BULGE_LIGHT * BULGE_FLATNESS / (3.14 * BULGE_RADIUS * BULGE_RADIUS) * stretch * falloff * falloff;
  bulge += 0.055 * max(falloff - 0.025, 0.0) + 9.0 * nucleus * nucleus;
#ifdef NEAR
  // A brilliant middle keeps the bulge from looking flat as it fills the view.
  bulge += 0.6 * uNearness / (0.004 + 8.0 * dot(miss, miss)) * falloff * smoothstep(0.01, 0.1, nearest);
  // The exposure shortens as the centre comes near, or the whole sky would turn white.
  bulge *= 1.0 - 0.6 * uNearness / (0.6 + dot(uEye, uEye));
#endif
  return bulge;
}

void main() {
#ifdef NEAR
  vec3 ray = normalize(uGalaxyAxes * vec3((2.0 * vPlace - 1.0) * uLens.xy + uLens.zw, -1.0));
#else
  vec3 ray = normalize(vRay);
#endif
  float toBulge;
  float bulge = throughBulge(ray, toBulge);
  vec4 disc = throughDisc(ray, toBulge);
#ifdef NEAR
  // The disc's exposure shortens near the centre too, and within the disc.
  disc.rgb *= mix(1.0 - 0.82 * uNearness * (1.0 - smoothstep(0.1, 0.7, length(uEye))), 0.42, uInside);
#endif
  vec3 light = uGlowGain.x * disc.rgb + uGlowGain.y * bulge * uOldColor * pastDust(disc.a);

  // The tone curve is the HDR target's: it keeps the hue, and only the very top goes white.
  float sum = max(brightest(light), 1e-5);
  float opacity = 0.25 * asinh(4.0 * sum);
  vec3 hue = mix(light / sum, vec3(1.0), (1.0 - uInk) * smoothstep(0.55, 1.1, opacity));
  pixel = vec4(hue, 1.0) * clamp(opacity + dither(), 0.0, 1.0);
}
