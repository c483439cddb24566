import { Particle, ParticleContainer, Texture, WebGLRenderer } from 'pixi.js';
import { moveStars, settledStars } from './cpu-stars.js';
import { glPeer, HEIGHT, makeCanvas, WIDTH } from './peer.js';
import type { MakePeer } from './peer.js';
import { spriteImage } from './sprite.js';

export const pixi: MakePeer = async (count) => {
  const renderer = new WebGLRenderer();
  await renderer.init({ canvas: makeCanvas(), width: WIDTH, height: HEIGHT, antialias: false });
  const texture = Texture.from(spriteImage());
  const sprite = { texture, scaleX: 2 / texture.width, scaleY: 2 / texture.height };
  const particles = Array.from({ length: count }, () => new Particle(sprite));
  // Only positions are uploaded on each frame.
  const container = new ParticleContainer({
    particles,
    texture,
    dynamicProperties: { position: true },
  });
  container.update();
  const stars = settledStars(count);
  return glPeer(renderer.gl, () => {
    moveStars(stars);
    for (let star = 0; star < count; star++) {
      const at = 3 * star;
      particles[star].x = (stars[at] / stars[at + 2] + 1) * (WIDTH / 2);
      particles[star].y = (stars[at + 1] / stars[at + 2] + 1) * (HEIGHT / 2);
    }
    renderer.render(container);
  });
};
