// The rivals' scenes of falling, spinning pictures, for the race in benchmarks/races/sprites.ts.
import { tsParticles } from '@tsparticles/engine';
import { loadImageShape } from '@tsparticles/shape-image';
import { Particle, ParticleContainer, Texture, WebGLRenderer } from 'pixi.js';
import { glPeer, HEIGHT, makeCanvas, WIDTH } from './peer.js';
import type { Peer } from './peer.js';
import { startTsParticles } from './tsparticles.js';

export interface FallingScene {
  count: number;
  picture: HTMLCanvasElement;
  /** The width of the farthest picture in pixels. The nearest is half as wide again. */
  size: number;
}

/** How much wider than `size` a picture is. It is spread as under `drift` at `depth` 1.5. */
const randomScale = (): number => 3 / (2 + Math.random() ** 0.75);

export async function pixiPictures({ count, picture, size }: FallingScene): Promise<Peer> {
  const renderer = new WebGLRenderer();
  await renderer.init({ canvas: makeCanvas(), width: WIDTH, height: HEIGHT, antialias: false });
  const texture = Texture.from(picture);
  const scales = Array.from({ length: count }, randomScale);
  const particles = scales.map((scale) => {
    const width = scale * size;
    return new Particle({
      texture,
      x: Math.random() * (WIDTH + 2 * width) - width,
      y: Math.random() * (HEIGHT + 2 * width) - width,
      scaleX: width / texture.width,
      scaleY: width / texture.height,
      anchorX: 0.5,
      anchorY: 0.5,
      rotation: 7 * Math.random(),
    });
  });
  const dynamicProperties = { position: true, rotation: true };
  const container = new ParticleContainer({ particles, texture, dynamicProperties });
  container.update();
  const draw = (): void => {
    for (let at = 0; at < count; at++) {
      const particle = particles[at];
      const width = scales[at] * size;
      particle.y += scales[at];
      particle.rotation += 0.02;
      if (particle.y > HEIGHT + width) particle.y = -width;
    }
    renderer.render(container);
  };
  return glPeer(renderer.gl, draw, 0);
}

/** Its pictures do not spin, which is less work than the others do. */
export async function tsparticlesPictures({ count, picture, size }: FallingScene): Promise<Peer> {
  await loadImageShape(tsParticles);
  const image = { src: picture.toDataURL(), width: picture.width, height: picture.height };
  return startTsParticles({
    preload: [image],
    particles: {
      number: { value: count },
      shape: { type: 'image', options: { image } },
      // It is a radius. Sizes spread evenly up to here have the mean area of the others'.
      size: { value: { min: size / 2, max: 0.68 * size } },
      move: { enable: true, speed: 1, direction: 'bottom', straight: true, outModes: 'out' },
    },
  });
}
