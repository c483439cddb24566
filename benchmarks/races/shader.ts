// A caller's `place` against three.js points that run the same function, and what `blur` adds.
import { ratioOf, runHeat, skyPeer } from '../heat.js';
import type { Figure } from '../heat.js';
import { threeShader } from '../rivals/three-shader.js';

const COUNT = 200_000;

/** From near, part of the wave is out of view. From afar all is in view, and its stars are fainter. */
const VIEWPOINTS = {
  'from near': { pitch: -25, zoom: 1 },
  'seen whole': { pitch: -50, zoom: 0.4 },
};

/** The wave of docs/shader.md. */
const SHADER = `
  void place(inout Star star, float time) {
    vec2 spot = 4.0 * star.random.xy - 2.0;
    float height = noise(vec3(spot, 0.2 * time));
    star.position = vec3(spot.x, 0.3 * height, spot.y);
    star.hue = 0.5 + height;
  }`;

export async function run(rounds: number): Promise<Figure[]> {
  const wave = { shader: SHADER, count: COUNT, speed: 1, colors: '#4169e1, #ff69b4' };
  const figures: Figure[] = [];
  for (const [name, viewpoint] of Object.entries(VIEWPOINTS)) {
    const { sharp, blurred, three } = await runHeat(
      {
        sharp: await skyPeer({ ...wave, ...viewpoint }),
        blurred: await skyPeer({ ...wave, ...viewpoint, blur: 8 }),
        three: threeShader(SHADER, COUNT, viewpoint),
      },
      rounds,
    );
    const what = `own shader at 200,000 stars, ${name}`;
    figures.push(
      ratioOf(`${what}, speed over three.js points`, three, sharp),
      ratioOf(`${what}, time with blur over time without`, blurred, sharp),
    );
  }
  return figures;
}
