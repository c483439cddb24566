// What starfield-gl/space costs: with next to no stars, beside a three.js galaxy, and through a dive.
import type { Options } from '../../src/options/table.js';
import { readTiming } from '../../src/options/timing.js';
import { ratioOf, runHeat, skyPeer } from '../heat.js';
import type { Figure } from '../heat.js';
import { barePixels } from '../rivals/bare-pixels.js';
import type { Peer } from '../rivals/peer.js';
import { oneTexture } from '../rivals/texture.js';
import { threeGalaxy } from '../rivals/three-galaxy.js';
import { formatCount } from '../../src/bench/format.js';

const PRESETS = ['spiral', 'clusters', 'voyage'] as const;
const FEW = 300;
const MANY = 1_000_000;
/** With few stars the glow is the whole cost of a step, and with many the stars are. */
const DIVE_COUNTS = [12_000, 200_000];
/** Distances and pitches, from afar down into an arm. */
const DIVE = [
  [20, -38],
  [1.2, -38],
  [0.7, -38],
  [0.2, -38],
  [0.05, -20],
  [0.001, -3],
];

const stars = (count: number): string => `${formatCount(count)} stars`;

async function fixedCosts(rounds: number): Promise<Figure[]> {
  const peers: Record<string, Peer> = { texture: await oneTexture(0) };
  for (const preset of PRESETS) peers[preset] = await skyPeer({ preset, count: FEW });
  const times = await runHeat(peers, rounds);
  return PRESETS.map((preset) =>
    ratioOf(
      `${preset} at ${stars(FEW)}, over one full-screen texture`,
      times[preset],
      times.texture,
    ),
  );
}

/** The race, and then a profile of it: what the points alone cost, and what the sky costs without them. */
async function besideThree(rounds: number): Promise<Figure[]> {
  const { three, spiral, pixels, glow } = await runHeat(
    {
      three: await threeGalaxy(MANY),
      spiral: await skyPeer({ preset: 'spiral', count: MANY }),
      pixels: await barePixels(MANY),
      glow: await skyPeer({ preset: 'spiral', count: FEW }),
    },
    rounds,
  );
  return [
    ratioOf(`spiral at ${stars(MANY)}, speed over a three.js galaxy`, three, spiral),
    ratioOf(
      "as many bare, still points of one pixel, as a share of that galaxy's time",
      pixels,
      three,
    ),
    ratioOf("the spiral's glow, as a share of that galaxy's time", glow, three),
  ];
}

/** One sky draws every step, so that the galaxy's map is baked only once. */
async function dive(count: number, rounds: number): Promise<Figure[]> {
  let setOptions: (options: Options) => void;
  const sky = await skyPeer({ preset: 'spiral', count }, (subject) => {
    setOptions = (options) => {
      subject.sky.controls.setOptions(options, readTiming({}));
      const { distance } = subject.sky.animator.stage.look;
      if (options.distance && distance !== options.distance) {
        throw new Error('The camera did not move.');
      }
    };
  });
  const at = (options: Options): Peer => ({
    ...sky,
    draw() {
      setOptions(options);
      sky.draw();
    },
  });
  const peers: Record<string, Peer> = { preset: at({ distance: null, pitch: null, pivot: null }) };
  for (const [distance, pitch] of DIVE) {
    peers[distance] = at({ distance, pitch, pivot: [0.35, -0.42] });
  }
  const times = await runHeat(peers, rounds);
  return DIVE.map(([distance]) =>
    ratioOf(
      `dive at ${distance} radii and ${stars(count)}, over spiral`,
      times[distance],
      times.preset,
    ),
  );
}

export async function run(rounds: number): Promise<Figure[]> {
  // A round of the dense dive takes a software renderer about a second.
  const fewer = Math.ceil(rounds / 3);
  return [
    ...(await fixedCosts(rounds)),
    ...(await besideThree(rounds)),
    ...(await dive(DIVE_COUNTS[0], rounds)),
    ...(await dive(DIVE_COUNTS[1], fewer)),
  ];
}
