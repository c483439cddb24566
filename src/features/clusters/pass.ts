import pointsFragment from '../../../shaders/passes/points.frag.glsl';
import quadsFragment from '../../../shaders/passes/quads.frag.glsl';
import giantsVertex from '../../../shaders/features/clusters/giants.vert.glsl';
import membersVertex from '../../../shaders/features/clusters/members.vert.glsl';
import patchesFragment from '../../../shaders/features/clusters/patches.frag.glsl';
import patchesVertex from '../../../shaders/features/clusters/patches.vert.glsl';
import { StarBuffer, starProgram } from '../../contract/drawing.js';
import type { StarProgram } from '../../contract/drawing.js';
import type { Job, MakePass } from '../../contract/feature.js';
import {
  BYTES_PER_STAR,
  clamp,
  countFade,
  depthsPerSecond,
  fract,
  hash,
  inkOf,
  looping,
  megapixels,
  TRAIL_SECONDS,
} from '../../contract/sky.js';
import type { Frame } from '../../contract/sky.js';

type GroupProgram = StarProgram<{ uTravel: number }>;

const constants = { GROUPS: 24, PATCHES: 10, GLOBULAR_CORE: 0.024, CLOUD_SIZE: 0.105 };
const GIANTS = 14;
/** A group spends the end of its life beside the camera, so this many are drawn for each star in view. */
const OVERSCAN = 1.3;
/** A group's light at the far plane, as a share of the canvas in white. */
const GROUP_LIGHT = 0.00095;
/** With no tone map, bright light would clip, so there is less of it. */
const COARSE_GAIN = 0.6;
const SOFTNESS = 3;
/** Below this density few members overlap, so they are drawn with no HDR target, which is faster. */
const SPARSE_DENSITY = 50_000;
/** As a share of its distance. A longer stream would draw a cluster out into a smear. */
const LONGEST_STREAM = 0.05;

/** Clusters fly, so under another motion there are none. */
const clusterShare = ({ layout, look }: Frame): number =>
  layout.motion === 'fly' ? look.clusters : 0;

/** Shares a group's light between its glow and its members. More members resolve more of it. */
function lightShares(
  members: number,
  density: number,
): { uUnresolved: number[]; uMemberShare: number[] } {
  const unresolved = 0.2 + 0.45 / (1 + density / 150_000);
  // The sum of (rank + 20) to the power of -0.8.
  const sum = 5 * ((members + 20) ** 0.2 - 20 ** 0.2);
  const bright = Math.min(0.3 / sum, 0.012);
  return {
    uUnresolved: [unresolved, 0.7 * Math.max(1 - density / SPARSE_DENSITY, 0) ** 2],
    uMemberShare: [bright, Math.min((1 - unresolved - bright * sum) / members, 0.0005)],
  };
}

/** Globular clusters and star clouds, each an instance of one buffer of members. */
export const clustersPass: MakePass = (kit) => {
  const { gl, quads } = kit;
  const store = new StarBuffer(gl);
  return {
    share: clusterShare,
    starBytes: () => store.filled * BYTES_PER_STAR,
    release: () => store.release(),
    job(first, plan) {
      const { view, layout, look, count } = first;
      const share = clusterShare(first);
      const [solid, end, target] = [count.solid, count.end, count.target].map(
        (stars) => (stars * share * OVERSCAN) / constants.GROUPS,
      );
      const members = Math.round(end);
      if (!members) return undefined;

      const density = (count.end * share) / megapixels(view);
      const side = Math.sqrt(view.width * view.skyHeight);
      // Clusters that are a small share of the sky are faint ones, so easing the share fades them in.
      const presence = Math.min(4 * share, 1, members / 30);
      const depthsInLoop = look.speed * layout.loop * depthsPerSecond(first);
      const steady = {
        ...lightShares(members, density),
        uCountFade: countFade(solid, end),
        uGroupSeed: hash(layout.seed) >>> 0,
        uRoundness: [side / view.width, side / view.skyHeight, 0.5],
        uPixelsAcross: side / 2,
        uGroupLight: GROUP_LIGHT * side * side * presence,
        uGroupStreak:
          (Math.abs(look.speed) * look.trail * TRAIL_SECONDS * depthsPerSecond(first) * side) /
          view.pixelRatio /
          8,
        uStream: clamp(depthsInLoop, -LONGEST_STREAM, LONGEST_STREAM),
        uGlow: look.glow,
        uInk: inkOf(look),
      };

      /** `once` is for what is alike at both of a loop's moments. */
      function drawGroups(
        program: GroupProgram,
        frame: Frame,
        draw: () => void,
        once = false,
      ): void {
        // In a loop the groups fly a whole number of depths, which is none in a short one.
        const loops = frame.seconds / layout.loop;
        const uTravel = fract(
          Math.round(depthsInLoop) * loops + frame.scrollTravelled * depthsPerSecond(frame),
        );
        let drawn = false;
        program.eachMoment(frame, () => {
          if (once && drawn) return;
          if (looping(frame)) program.use({ uTravel });
          draw();
          drawn = true;
        });
      }

      const defines = { ...constants, STREAKS: false };
      const giants = starProgram(kit, first, plan, {
        vertex: giantsVertex,
        fragment: quadsFragment,
        defines: { ...defines, HALOS: true },
      });
      const sparse = density < SPARSE_DENSITY;

      function faintLight(precise: boolean): Job {
        const points = starProgram(kit, first, plan, {
          vertex: membersVertex,
          fragment: pointsFragment,
          defines: { ...defines, COARSE: !precise, DIRECT: !precise },
        });
        const patches = starProgram(kit, first, plan, {
          vertex: patchesVertex,
          fragment: patchesFragment,
          defines: { ...defines, SPECKS: sparse, DIRECT: !precise },
        });
        const programs = [points, patches, giants];
        const gain = precise || sparse ? 1 : COARSE_GAIN;
        return {
          prepare: (budget) =>
            store.prepare(first, Math.ceil(Math.max(end, target)), budget) &&
            programs.map((program) => program.ready()).every(Boolean),
          load() {
            const uniforms = { ...steady, uGroupLight: steady.uGroupLight * gain };
            for (const program of programs) program.load(uniforms);
          },
          draw(frame) {
            const drawPatches = (): void => quads.draw(2 * constants.PATCHES, constants.GROUPS);
            drawGroups(patches, frame, drawPatches, true);
            gl.bindVertexArray(store.vertexArray);
            const drawn = Math.min(members, store.filled);
            drawGroups(points, frame, () =>
              gl.drawArraysInstanced(gl.POINTS, 0, drawn, constants.GROUPS),
            );
          },
        };
      }

      const job = sparse ? faintLight(false) : kit.accumulate(first, SOFTNESS, faintLight);
      return {
        ...job,
        draw(frame) {
          job.draw(frame);
          drawGroups(giants, frame, () => quads.draw(GIANTS, constants.GROUPS));
        },
      };
    },
  };
};
