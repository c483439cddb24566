import { tsParticles } from '@tsparticles/engine';
import { loadExternalRepulseInteraction } from '@tsparticles/interaction-external-repulse';
import { loadInteractivityPlugin } from '@tsparticles/plugin-interactivity';
import type { Point } from '../../src/options/spec.js';
import type { Peer } from './peer.js';
import { outwardDiscs, startTsParticles } from './tsparticles.js';

/** The scene of tsparticles.ts, with the library's own repulse under a pointer that follows `path`. */
export async function tsparticlesRepulse(
  count: number,
  distance: number,
  path: () => Point,
): Promise<Peer> {
  await loadInteractivityPlugin(tsParticles);
  await loadExternalRepulseInteraction(tsParticles);
  const peer = await startTsParticles({
    ...outwardDiscs(count),
    interactivity: {
      detectsOn: 'window',
      events: { onHover: { enable: true, mode: 'repulse' } },
      modes: { repulse: { distance } },
    },
  });
  return {
    ...peer,
    draw() {
      const [clientX, clientY] = path();
      document.dispatchEvent(new PointerEvent('pointermove', { clientX, clientY }));
      peer.draw();
    },
  };
}
