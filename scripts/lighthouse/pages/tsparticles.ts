// A starfield as tsParticles' users write one: a few hundred discs that run outward.
import { loadBasic } from '@tsparticles/basic';
import { tsParticles } from '@tsparticles/engine';

export async function start(): Promise<void> {
  await loadBasic(tsParticles);
  await tsParticles.load({
    options: {
      fullScreen: { enable: true, zIndex: -1 },
      background: { color: '#000' },
      particles: {
        number: { value: 400 },
        paint: { fill: { enable: true, color: { value: '#fff' } } },
        size: { value: { min: 0.5, max: 1.5 } },
        move: { enable: true, speed: 1, direction: 'outside', straight: true, outModes: 'out' },
      },
    },
  });
}
