import { createContext, floorSubject, starSubject } from '../../src/bench/subjects.js';
import type { Subject } from '../../src/bench/subjects.js';
import { DOTS } from './report.js';
import type { PeerRow } from './report.js';
import { percentile } from '../../src/bench/timing.js';
import { runHeat, skyPeer } from '../heat.js';
import type { Options } from '../../src/options/table.js';
import { frameAt } from '../../src/renderer/local-sky.js';
import { takeCensus } from '../../src/bench/on-screen.js';
import { canvas2d } from './canvas-2d.js';
import { glPeer, HEIGHT, WIDTH } from './peer.js';
import type { MakePeer, Peer } from './peer.js';
import { pixi } from './pixi.js';
import { threeSphere } from './sphere.js';
import { oneTexture } from './texture.js';
import { threeGalaxy } from './three-galaxy.js';
import { threeBoxWrap, threeCpu } from './three.js';
import { tsparticles } from './tsparticles.js';

const FREE_DOTS = { ...DOTS, motion: 'free' } as const;

const own =
  (make: (gl: WebGL2RenderingContext, count: number) => Subject, light = 1): MakePeer =>
  (count) => {
    const gl = createContext(WIDTH, HEIGHT);
    return glPeer(gl, make(gl, count).draw, light);
  };

// The sky overhangs the canvas, so it is given 2% more stars to show as many as the others.
const dots = own((gl, count) => starSubject(gl, { ...DOTS, count: Math.round(count * 1.02) }));

const floor = (kind = {}, light = 4): MakePeer =>
  own((gl, count) => floorSubject(gl, count, kind), light);

const look =
  (options: Options): MakePeer =>
  (count) =>
    skyPeer({ ...options, count });

/** A scene, and its stars as a share of the race's. */
type Entry = [id: PeerRow['id'], make: MakePeer, share: number];

/** Scenes are compared within a heat. The slower a heat's frames, the fewer of the rounds it runs. */
const HEATS: { rounds: number; entries: Entry[] }[] = [
  {
    rounds: 0.4,
    entries: [
      ['dots', dots, 1],
      ['floor', floor(), 1],
      ['tileFloor', floor({ sorted: true }), 1],
      ['softFloor', floor({ soft: true }, 1), 1],
      ['cruise', look({}), 1],
      ['warp', look({ preset: 'warp' }), 1],
      ['threeBoxWrap', threeBoxWrap, 1],
      ['threeCpu', threeCpu, 1],
      ['free', own((gl, count) => starSubject(gl, { ...FREE_DOTS, count })), 1],
      ['threeSphere', threeSphere, 1],
      ['pixi', pixi, 1],
      ['canvas2d', canvas2d, 1],
      // tsParticles takes seconds a frame at the others' count.
      ['fewDots', dots, 0.1],
      ['tsparticles', tsparticles, 0.1],
    ],
  },
  {
    rounds: 1,
    entries: [
      ['smallFloor', floor(), 0.025],
      ['smallCruise', look({}), 0.025],
      ['smallFree', look({ motion: 'free' }), 0.025],
      ['farSky', look({ preset: 'deep' }), 0],
      ['texture', oneTexture, 0],
    ],
  },
  {
    rounds: 0.12,
    entries: [
      ['largeFloor', floor({}, 0), 5],
      ['clusters', look({ preset: 'clusters' }), 5],
      ['spiral', look({ preset: 'spiral' }), 5],
      ['largeFree', look({ motion: 'free' }), 5],
      ['threeGalaxy', threeGalaxy, 5],
    ],
  },
];

/** Stars fall at random and each dims what is left dark, so the dark that remains counts them. */
function starsSeen(peer: Peer): number {
  peer.draw();
  const pixels = peer.pixels();
  let dark = 0;
  // A 2D canvas with no background keeps its light in alpha.
  for (let at = 0; at < pixels.length; at += 4) {
    dark += 1 - Math.min(pixels[at + 1], pixels[at + 3]) / 255;
  }
  return Math.round((-Math.log(dark / (WIDTH * HEIGHT)) * WIDTH * HEIGHT) / peer.light);
}

async function raceEntries(entries: Entry[], count: number, rounds: number): Promise<PeerRow[]> {
  const peers: Record<string, Peer> = {};
  const rows = [];
  for (const [id, make, share] of entries) {
    const stars = Math.round(count * share);
    const peer = await make(stars);
    peers[id] = peer;
    const seen = peer.light ? starsSeen(peer) : null;
    if (seen !== null && Math.abs(seen / stars - 1) > 0.1) {
      throw new Error(`${id} was to draw ${stars} stars, but its pixels show ${seen}.`);
    }
    rows.push({ id, count: stars, seen });
  }
  const samples = await runHeat(peers, rounds);
  return rows.map((row) => {
    const roundMs = samples[row.id].map((sample) => Math.round(100 * sample.wallMs) / 100);
    const scripts = samples[row.id].map((sample) => sample.scriptMs);
    return { ...row, p50: percentile(roundMs, 0.5), scriptMs: percentile(scripts, 0.5), roundMs };
  });
}

function shareInView(count: number): number {
  const view = { width: WIDTH, height: HEIGHT, skyHeight: HEIGHT, pixelRatio: 1 };
  const { sent, inView } = takeCensus(
    createContext(WIDTH, HEIGHT),
    frameAt({ ...FREE_DOTS, count }, view, 10),
  );
  return inView / sent;
}

export async function comparePeers(count: number, rounds: number): Promise<PeerRow[]> {
  const rows: PeerRow[] = [];
  for (const heat of HEATS) {
    rows.push(...(await raceEntries(heat.entries, count, Math.ceil(heat.rounds * rounds))));
  }
  return rows.map((row) => (row.id === 'free' ? { ...row, inView: shareInView(count) } : row));
}
