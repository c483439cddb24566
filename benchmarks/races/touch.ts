// What the pointer's effects and the black hole add to a frame, and `repel` against tsParticles'.
import type { Point } from '../../src/options/spec.js';
import { presets } from '../../src/options/table.js';
import type { Options } from '../../src/options/table.js';
import { figureOf, ratioOf, runHeat, skyPeer } from '../heat.js';
import type { Figure } from '../heat.js';
import { HEIGHT, WIDTH } from '../rivals/peer.js';
import type { Peer } from '../rivals/peer.js';
import { oneTexture } from '../rivals/texture.js';
import { tsparticlesRepulse } from '../rivals/tsparticles-repulse.js';
import type { Sample } from '../../src/bench/timing.js';

const STARS = 200_000;
/** Few enough that tsParticles can start and draw them within the race's time. */
const RIVAL_STARS = 20_000;
/** The black hole's cost does not depend on the count, and a dense frame's noise would hide it. */
const FEW_STARS = 3000;
const RADIUS = 150;

/** A hand that circles the middle of the canvas at about 600 px a second: one place for each frame. */
class Hand {
  #frames = 0;

  get place(): Point {
    const angle = this.#frames / 20;
    return [WIDTH / 2 + 200 * Math.cos(angle), HEIGHT / 2 + 200 * Math.sin(angle)];
  }

  move(): Point {
    this.#frames++;
    return this.place;
  }
}

/** Throws unless the peer keeps the pointer's surroundings clear, so that no idle effect is timed. */
function demandClearing(name: string, peer: Peer, hand: Hand, bottomUp: boolean): void {
  for (let frame = 0; frame < 4; frame++) peer.draw();
  const pixels = peer.pixels();
  const lightNear = (x: number, y: number): number => {
    let light = 0;
    const middle = Math.round(bottomUp ? HEIGHT - y : y) * WIDTH + Math.round(x);
    for (let row = -40; row < 40; row++) {
      for (let column = -40; column < 40; column++) {
        light += pixels[4 * (middle + row * WIDTH + column) + 1];
      }
    }
    return light;
  };
  const [x, y] = hand.place;
  if (lightNear(x, y) > lightNear(WIDTH - x, HEIGHT - y) / 3) {
    throw new Error(`${name} does not repel, so it cannot be timed.`);
  }
}

/** A sky under a pointer that has been moving for long enough to have its whole wake. */
async function hovered(options: Options & { count: number }): Promise<Peer> {
  const hand = new Hand();
  let move = (): void => {};
  const peer = await skyPeer({ ...options, hoverRadius: RADIUS }, ({ sky }) => {
    move = () => sky.methods.setPointer(hand.move());
    for (let frame = 0; frame < 90; frame++) {
      move();
      sky.advance(1 / 60);
    }
  });
  const moving = {
    ...peer,
    draw() {
      move();
      peer.draw();
    },
  };
  if (options.hover === 'repel') demandClearing('starfield-gl', moving, hand, true);
  return moving;
}

async function rival(): Promise<Peer> {
  const hand = new Hand();
  const peer = await tsparticlesRepulse(RIVAL_STARS, RADIUS, () => hand.move());
  demandClearing('tsParticles', peer, hand, false);
  return peer;
}

export async function run(rounds: number): Promise<Figure[]> {
  const { blackHole } = presets['black-hole'];
  const { plain, repel, swirl, hole, few, fewAndHole, texture } = await runHeat(
    {
      plain: await skyPeer({ count: STARS }),
      repel: await hovered({ count: STARS, hover: 'repel' }),
      swirl: await hovered({ count: STARS, hover: 'swirl' }),
      hole: await skyPeer({ count: STARS, blackHole }),
      few: await skyPeer({ count: FEW_STARS }),
      fewAndHole: await skyPeer({ count: FEW_STARS, blackHole }),
      texture: await oneTexture(0),
    },
    rounds,
  );
  const { ours, theirs } = await runHeat(
    {
      ours: await hovered({ preset: 'classic', count: RIVAL_STARS, size: 2, hover: 'repel' }),
      theirs: await rival(),
    },
    rounds,
  );
  const inTextures = (what: string, over: Sample[], under: Sample[]): Figure =>
    figureOf(
      what,
      ' full-screen textures',
      over.map(({ wallMs }, round) => (wallMs - under[round].wallMs) / texture[round].wallMs),
    );
  return [
    ratioOf('`repel` with a full wake, over the plain frame, at 200,000 stars', repel, plain),
    ratioOf('`swirl` with a full wake, over the plain frame, at 200,000 stars', swirl, plain),
    inTextures("What the preset's black hole adds, at 200,000 stars", hole, plain),
    inTextures("What the preset's black hole adds, at 3,000 stars", fewAndHole, few),
    ratioOf("tsParticles' repulse over `repel`, in frame time, at 20,000 stars", theirs, ours),
    ratioOf('The same, in script time', theirs, ours, 'scriptMs'),
  ];
}
