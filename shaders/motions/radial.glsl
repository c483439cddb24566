#include "../lib/recycle.glsl"

// A flat imitation of flight: each star runs from the origin to the edge at its own constant screen speed.

Path move(Star star, int copy) {
  // Distance plays no part in the run. It only lets faster stars take more pointer parallax.
  float pace = star.sky.y;
  float z = mix(1.0, 0.3, pace);
  float perPeriod = wholeLives(star, PERIOD * mix(SLOWEST_RUN, FASTEST_RUN, pace));
  Life life = currentLife(star, perPeriod, star.sky.x, copy);

  vec2 run = exitPoint(life.random.y) * (z + uPad) - uOrigin * z;
  vec2 start = sway(star);
  float later = life.age + abs(uStreak) * perPeriod / PERIOD;
  float fade = smoothstep(0.0, 0.5, life.age);
  return pathBetween(vec3(start + run * life.age, z), vec3(start + run * later, z), fade, 1.0, life);
}
