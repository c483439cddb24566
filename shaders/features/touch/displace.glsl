// Moves a star on the screen, near the pointer and its wake, and where a ripple passes. No star
// has any state, so each is back exactly where it belongs once these have gone.
// Lengths are in units of `hoverRadius`, from the canvas's top left.
// Defines: HOVER while there are strokes, which attract unless REPEL or SWIRL is defined; RIPPLES.

uniform vec4 uFromClip; // a scale and an offset
uniform vec2 uCanvas;

#ifdef HOVER
// Two for each of seven strokes: its start and its run; then its strength at the start, the change in that,
// 1 over its length squared, and its weight.
uniform vec4 uStrokes[14];
uniform vec4 uBounds; // the two corners of a box around all that the strokes reach
uniform vec3 uHover;  // the strength, and the direction of a swirl's bar

// `sum` holds the weighted way from the path to the place, the total weight, and the greatest force.
void addStroke(vec2 place, vec4 line, vec4 terms, inout vec4 sum) {
  vec2 away = place - line.xy;
  float along = clamp(dot(away, line.zw) * terms.z, 0.0, 1.0);
  away -= along * line.zw;
  float square = dot(away, away);
  float inside = max(1.0 - square, 0.0);
  float force = (terms.x + along * terms.y) * inside * inside;
  sum.w = max(sum.w, force);
  // The strongest and nearest strokes decide the direction, and blend where they meet.
  force *= force;
  sum.xyz += vec3(away, 1.0) * (force * force * terms.w / (square + 0.004));
}

vec2 hoverShift(vec2 place) {
  vec4 sum = vec4(0.0, 0.0, 1e-30, 0.0);
  // These are written out, because a loop costs a software renderer more than the strokes do.
  addStroke(place, uStrokes[0], uStrokes[1], sum);
  addStroke(place, uStrokes[2], uStrokes[3], sum);
  addStroke(place, uStrokes[4], uStrokes[5], sum);
  addStroke(place, uStrokes[6], uStrokes[7], sum);
  addStroke(place, uStrokes[8], uStrokes[9], sum);
  addStroke(place, uStrokes[10], uStrokes[11], sum);
  addStroke(place, uStrokes[12], uStrokes[13], sum);
  vec2 away = sum.xy / sum.z;
  float force = sum.w * uHover.x;
#ifdef REPEL
  // The small constant leaves a few stars in the clearing, which softens its edge.
  return away * inversesqrt(dot(away, away) + 0.004) * 0.5 * force * sum.w;
#elif defined SWIRL
  // Circles are squeezed into ellipses and each is turned further, which crowds stars into two arms.
  float squeeze = force / (0.6 + force);
  vec2 bar = away * (1.0 - 0.3 * squeeze) - uHover.yz * dot(away, uHover.yz) * 0.65 * squeeze;
  vec2 turn = vec2(cos(3.6 * force), sin(3.6 * force));
  return mat2(turn, -turn.y, turn.x) * bar - away;
#else
  return away * (1.0 / (1.0 + 3.5 * force * sum.w) - 1.0);
#endif
}
#endif

#ifdef RIPPLES
uniform vec4 uRipples[4]; // the centre, the radius, and 1 over the half width
uniform vec4 uRippleHeights;

vec2 rippleShift(vec2 place, vec4 ripple, float height) {
  vec2 away = place - ripple.xy;
  float reach = length(away) + 1e-4;
  float across = (reach - ripple.z) * ripple.w;
  float crest = max(1.0 - across * across, 0.0);
  return away * (height * crest * crest / reach);
}
#endif

vec2 pushedByTouch(vec2 clip) {
  vec2 place = clip * uFromClip.xy + uFromClip.zw;
  vec2 shift = vec2(0.0);
#ifdef HOVER
  if (clamp(place, uBounds.xy, uBounds.zw) == place) shift = hoverShift(place);
#endif
#ifdef RIPPLES
  shift += rippleShift(place, uRipples[0], uRippleHeights.x) + rippleShift(place, uRipples[1], uRippleHeights.y);
  shift += rippleShift(place, uRipples[2], uRippleHeights.z) + rippleShift(place, uRipples[3], uRippleHeights.w);
#endif
  // Stars begin and end their lives just outside the canvas, so none is drawn in from there.
  shift = clamp(shift, -2.0 * max(uCanvas - place, 0.0), 2.0 * max(place, 0.0));
  return clip + shift / uFromClip.xy;
}
