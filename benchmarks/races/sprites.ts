// A burst against canvas-confetti, and a field of pictures against PixiJS and tsParticles.
import type { LocalSky } from '../../src/renderer/local-sky.js';
import { brightPixels, figureOf, ratioOf, runHeat, skyPeer } from '../heat.js';
import type { Figure } from '../heat.js';
import { canvasConfetti } from '../rivals/canvas-confetti.js';
import { HEIGHT, WIDTH } from '../rivals/peer.js';
import type { Peer } from '../rivals/peer.js';
import { pixiPictures, tsparticlesPictures } from '../rivals/pictures.js';
import { timeFrame } from '../../src/bench/timing.js';
import type { Sample } from '../../src/bench/timing.js';

const PIECES = 5000;
/** At this scale, canvas-confetti's pieces cover as many pixels as ours do. */
const CONFETTI_SCALE = 1.2;
const PICTURES = 20_000;
const PICTURE_SIZE = 12;
const HUGE_BURST = 100_000;

const CONFETTI_LAYER = {
  preset: 'confetti',
  count: 0,
  colors: '#fff',
  background: '#000',
} as const;

function leafPicture(): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement('canvas'), { width: 32, height: 32 });
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  context.fillStyle = '#7fd055';
  context.fill(new Path2D('M0 32Q4 4 32 0Q28 28 0 32'));
  return canvas;
}

/** The figures of one rival's heat against ours. The first shows that the sizes were alike. */
async function against(
  what: string,
  ours: Peer,
  rivals: Record<string, Peer>,
  rounds: number,
): Promise<Figure[]> {
  const ownPixels = brightPixels(ours);
  const covered = (name: string): number => brightPixels(rivals[name]) / ownPixels;
  const coverage = Object.fromEntries(Object.keys(rivals).map((name) => [name, covered(name)]));
  const times: Record<string, Sample[]> = await runHeat({ ours, ...rivals }, rounds);
  return Object.keys(rivals).flatMap((name) => [
    { what: `${what}: pixels that ${name} covers, over ours`, value: coverage[name], unit: '×' },
    ratioOf(`${what}, speed over ${name}`, times[name], times.ours),
    ratioOf(`${what}: ${name}'s script, over ours`, times[name], times.ours, 'scriptMs'),
  ]);
}

async function raceBurst(rounds: number): Promise<Figure[]> {
  const ours = await skyPeer(CONFETTI_LAYER, ({ sky }) => {
    const at = [WIDTH / 2, HEIGHT / 2] as const;
    const hanging = { spread: 360, speed: 0.5, gravity: 0, duration: 60_000 };
    void sky.methods.burst({ ...hanging, at, count: PIECES });
    sky.advance(1);
  });
  const rivals = { 'canvas-confetti': canvasConfetti(PIECES, CONFETTI_SCALE) };
  return against('5,000 pieces', ours, rivals, rounds);
}

async function racePictures(rounds: number): Promise<Figure[]> {
  const scene = { count: PICTURES, picture: leafPicture(), size: PICTURE_SIZE };
  const ours = await skyPeer({
    sprites: `url(${scene.picture.toDataURL()})`,
    count: PICTURES,
    size: PICTURE_SIZE,
    motion: 'drift',
    depth: 1.5,
    direction: 180,
    spin: 0.2,
    background: '#000',
  });
  const rivals = {
    PixiJS: await pixiPictures(scene),
    tsParticles: await tsparticlesPictures(scene),
  };
  return against('20,000 pictures', ours, rivals, rounds);
}

/** The script time from the call of `burst()` to the end of its first frame. */
async function timeHugeBurst(rounds: number): Promise<Figure> {
  let sky!: LocalSky;
  const peer = await skyPeer(CONFETTI_LAYER, (subject) => {
    ({ sky } = subject);
    // This compiles the shader, which a field does without blocking the page.
    void sky.methods.burst({ duration: 0 });
  });
  const start = (): void => {
    void sky.methods.burst({ count: HUGE_BURST });
    peer.draw();
  };
  const times = Array.from({ length: Math.min(rounds, 7) }, () => {
    sky.seek(0);
    return timeFrame(start, peer.finish).scriptMs;
  });
  peer.release?.();
  return figureOf('Script time to start a burst of 100,000', ' ms', times);
}

export async function run(rounds: number): Promise<Figure[]> {
  return [
    ...(await raceBurst(rounds)),
    ...(await racePictures(rounds)),
    await timeHugeBurst(rounds),
  ];
}
