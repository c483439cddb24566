import { loadBasic } from '@tsparticles/basic';
import { tsParticles } from '@tsparticles/engine';
import type { ISourceOptions } from '@tsparticles/engine';
import { canvasPeer, HEIGHT, makeCanvas, WIDTH } from './peer.js';
import type { MakePeer, Peer } from './peer.js';

/** A scene that draws only when the benchmark asks. Load the plugins that it needs first. */
export async function startTsParticles(scene: ISourceOptions, light = 0): Promise<Peer> {
  await loadBasic(tsParticles);
  const element = document.body.appendChild(document.createElement('div'));
  element.style.cssText = `position:fixed;inset:0;width:${WIDTH}px;height:${HEIGHT}px;visibility:hidden`;
  const container = await tsParticles.load({
    element,
    options: { autoPlay: false, fullScreen: false, detectRetina: false, hdr: false, ...scene },
  });
  const render = container?.canvas.render;
  const context = render?.draw((drawn) => drawn);
  if (!render || !context) throw new Error('tsParticles did not start.');
  return canvasPeer(context, () => render.drawParticles({ value: 1000 / 60, factor: 1 }), light);
}

/** It has no perspective, so its stars run outward: less work than the others do. Its sprite is its own 2 px disc. */
export const outwardDiscs = (count: number): ISourceOptions => ({
  particles: {
    number: { value: count },
    paint: { fill: { enable: true, color: { value: '#fff' } } },
    size: { value: 1 },
    move: { enable: true, speed: 1, direction: 'outside', straight: true, outModes: 'out' },
  },
});

/** Browsers smooth a tiny disc to more than its area, so this measures a hundred plain ones. */
function discLight(): number {
  const context = makeCanvas().getContext('2d') as CanvasRenderingContext2D;
  for (let disc = 1; disc <= 100; disc++) {
    context.beginPath();
    context.arc(10.37 * disc, 5.61 * disc, 1, 0, 2 * Math.PI);
    context.fill();
  }
  const { data } = context.getImageData(0, 0, WIDTH, HEIGHT);
  return data.reduce((total, byte) => total + byte, 0) / 255 / 100;
}

export const tsparticles: MakePeer = (count) => startTsParticles(outwardDiscs(count), discLight());
