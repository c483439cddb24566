// A caller's `place` against three.js points that run the same function, and what `blur` adds.
import { ratioOf, runHeat, skyPeer } from '../heat.js';
import type { Figure } from '../heat.js';
import { threeShader } from '../rivals/three-shader.js';

const COUNT = 200_000;
const PITCH = -25;

/** The wave of docs/shader.md. */
const SHADER = `
  void place(inout Star star, float time) {
    vec2 spot = 4.0 * star.random.xy - 2.0;
    float height = noise(vec3(spot, 0.2 * time));
    star.position = vec3(spot.x, 0.3 * height, spot.y);
    star.hue = 0.5 + height;
  }`;

export async function run(rounds: number): Promise<Figure[]> {
  const wave = { shader: SHADER, count: COUNT, pitch: PITCH, speed: 1, colors: '#4169e1, #ff69b4' };
  const { sharp, blurred, three } = await runHeat(
    {
      sharp: await skyPeer(wave),
      blurred: await skyPeer({ ...wave, blur: 8 }),
      three: threeShader(SHADER, COUNT, PITCH),
    },
    rounds,
  );
  return [
    ratioOf('Own shader, 200,000 stars: speed over three.js points', three, sharp),
    ratioOf('A frame with blur, over one without', blurred, sharp),
  ];
}
