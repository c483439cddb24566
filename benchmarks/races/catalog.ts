// A million of the caller's own stars, against the same points in three.js.
import * as THREE from 'three';
import { directionOf } from '../../src/features/catalog/astronomy.js';
import type { SkyStars } from '../../src/features/catalog/stars.js';
import { hash } from '../../src/sky/stars.js';
import { figureOf, ratioOf, runHeat } from '../heat.js';
import type { Figure } from '../heat.js';
import { glPeer, HEIGHT, WIDTH } from '../rivals/peer.js';
import type { Peer } from '../rivals/peer.js';
import { plainPoints, pointsScene } from '../rivals/three.js';
import { createContext, starSubject } from '../../src/bench/subjects.js';
import { breathe } from '../../src/bench/timing.js';
import { FOCAL_LENGTH } from '../../src/sky/lens.js';

const COUNT = 1_000_000;
/** The tangent of half the view's height at `zoom` 1. */
const HALF_HEIGHT = HEIGHT / 2 / (FOCAL_LENGTH * Math.sqrt(WIDTH * HEIGHT));
const PICKS = 15;

const fractions = (salt: number): Float64Array =>
  new Float64Array(COUNT).map((_, star) => (hash(8 * star + salt) >>> 0) / 2 ** 32);

/**
 * Every column that `readCatalog` gives. Each star is bright enough to be drawn. As in any real
 * catalogue most are faint, and those take one pixel here, where three.js draws all at two.
 */
function makeCatalog(halfRa: number, halfDec: number): Required<SkyStars> {
  const top = Math.sin((halfDec * Math.PI) / 180);
  return {
    ra: fractions(1).map((part) => halfRa * (2 * part - 1)),
    dec: fractions(2).map((part) => (Math.asin(top * (2 * part - 1)) * 180) / Math.PI),
    // As in the real sky, there are about three times as many with each magnitude.
    magnitude: new Float32Array(fractions(3).map((part) => 10 + 2.1 * Math.log10(part + 1e-6))),
    kelvin: new Float32Array(fractions(4).map((part) => 3000 + 9000 * part)),
    parsecs: new Float32Array(fractions(5).map((part) => 10 + 900 * part)),
  };
}

function threePeer({ ra, dec, parsecs }: Required<SkyStars>): Peer {
  const positions = new Float32Array(3 * COUNT);
  for (let star = 0; star < COUNT; star++) {
    const direction = directionOf({ ra: ra[star], dec: dec[star] });
    for (const axis of [0, 1, 2]) {
      positions[3 * star + axis] = direction[axis] * (parsecs?.[star] ?? 1);
    }
  }
  const fov = (360 * Math.atan(HALF_HEIGHT)) / Math.PI;
  const camera = new THREE.PerspectiveCamera(fov, WIDTH / HEIGHT, 0.1, 1000);
  return pointsScene(new THREE.BufferAttribute(positions, 3), plainPoints(), () => {}, camera);
}

function timed(work: () => unknown): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

/** Uploads the stars in the steps that a page would, and times each. */
async function ownPeer(where: string, catalog: SkyStars): Promise<[Peer, Figure[]]> {
  const gl = createContext(WIDTH, HEIGHT);
  // The camera flies, so that nothing about a frame can be kept for the next.
  const subject = starSubject(gl, { preset: 'planetarium', count: 0, galaxy: 0, speed: 0.001 });
  const { methods } = subject.sky;
  await breathe();
  const callMs = timed(() => methods.setStars(catalog));
  let longestMs = 0;
  let done = false;
  while (!done) {
    await breathe();
    const stepMs = timed(() => {
      done = subject.prepare();
    });
    longestMs = Math.max(longestMs, stepMs);
  }
  const picks = Array.from({ length: PICKS }, (_, at) =>
    timed(() => methods.pick([((at + 0.5) * WIDTH) / PICKS, HEIGHT / 2])),
  );
  return [
    glPeer(gl, subject.draw, 0),
    [
      { what: `The call to setStars, ${where}`, value: callMs, unit: ' ms' },
      { what: `The longest step of the upload, ${where}`, value: longestMs, unit: ' ms' },
      figureOf(`pick, ${where}`, ' ms', picks),
      { what: `GPU memory for a star, ${where}`, value: subject.bytes() / COUNT, unit: ' bytes' },
    ],
  ];
}

export async function run(rounds: number): Promise<Figure[]> {
  const figures: Figure[] = [];
  const skies = { 'all over the sky': [180, 90], 'all in view': [38, 21] };
  for (const [where, [halfRa, halfDec]] of Object.entries(skies)) {
    const catalog = makeCatalog(halfRa, halfDec);
    const [own, more] = await ownPeer(where, catalog);
    const times = await runHeat({ own, three: threePeer(catalog) }, rounds);
    const what = `1,000,000 own stars ${where}, speed over three.js points`;
    figures.push(ratioOf(what, times.three, times.own), ...more);
  }
  return figures;
}
