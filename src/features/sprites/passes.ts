// The field's sprites and the bursts' pieces. Neither has a buffer: a shader makes each from its number.
import burstVertex from '../../../shaders/features/sprites/burst.vert.glsl';
import fieldVertex from '../../../shaders/features/sprites/field.vert.glsl';
import fragment from '../../../shaders/features/sprites/sprite.frag.glsl';
import type spriteGlsl from '../../../shaders/features/sprites/sprite.glsl';
import { allocated, bindTexture, resetUnpacking } from '../../gl/memory.js';
import type { Defines, Program, UniformsOf } from '../../gl/programs.js';
import { QUADS_IN_BATCH } from '../../gl/quad-batch.js';
import type { Kit, MakePass } from '../../render/pass.js';
import { starProgram } from '../../render/star-program.js';
import type { Frame } from '../../sky/frame.js';
import { fract, guardedBox } from '../../sky/geometry.js';
import { motionOf } from '../../sky/kinds.js';
import { CELL_FILL, FORMS } from './messages.js';
import type { Atlas } from './messages.js';

type SpriteProgram = Program<UniformsOf<typeof spriteGlsl> & UniformsOf<typeof fragment>>;

/** The field's sprites lie at this many depths, so that they can be drawn from far to near. */
const SHEETS = 256;
/** Every sprite makes a whole number of turns in this many at the mean rate, so the angle can wrap. */
const TURN_CYCLE = 32;
/** Where depths change, each slice of depth is a draw of every sprite, so many sprites get fewer slices. */
const MOST_SLICES = 32;
const FEWEST_SLICES = 3;
/** A 3D world's sprites fill a cube of this volume in ranges, most of which is out of view. */
const WORLD_VOLUME = 8;
const MOST_OVERSCAN = 100;
/** The smallest mipmap has cells this wide, with one clear texel on each side of the picture. */
const SMALLEST_CELL = 8;

const definesOf = ({ look }: Frame): Defines => ({
  CELL_FILL,
  FORMS,
  SHEETS,
  TURN_CYCLE,
  TINTED: look.tint > 0,
});

/** Holds a pass's atlases as textures, and draws quads from them. */
function createDrawer({ gl, quads, refuse }: Kit): {
  draw(program: SpriteProgram, frame: Frame, key: string, total: number, seed: number): void;
  release(kept?: Frame['atlases']): void;
} {
  const textures = new Map<Atlas, WebGLTexture>();

  function release(kept?: Frame['atlases']): void {
    for (const [atlas, texture] of textures) {
      if (kept && [...kept.values()].includes(atlas)) continue;
      gl.deleteTexture(texture);
      textures.delete(atlas);
    }
  }

  function upload(atlas: Atlas): void {
    const { bitmap, columns } = atlas;
    const texture = gl.createTexture();
    const levels = Math.log2(bitmap.width / columns / SMALLEST_CELL) + 1;
    bindTexture(gl, texture);
    resetUnpacking(gl);
    gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, 1);
    // Blending two mipmaps would blur, and costs a software renderer half as much again.
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR_MIPMAP_NEAREST);
    const fits = allocated(gl, `sprites ${bitmap.width}`, () => {
      gl.texStorage2D(gl.TEXTURE_2D, levels, gl.RGBA8, bitmap.width, bitmap.width);
      gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, 0, gl.RGBA, gl.UNSIGNED_BYTE, bitmap);
      gl.generateMipmap(gl.TEXTURE_2D);
    });
    // Left on, it would premultiply the next upload of a host that shares the context.
    gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, 0);
    if (fits) return void textures.set(atlas, texture);
    gl.deleteTexture(texture);
    refuse('the sprites');
  }

  return {
    release,
    draw(program, { view, look, atlases }, key, total, seed) {
      const atlas = atlases?.get(key);
      if (!atlas || !total) return;
      if (!textures.has(atlas)) {
        release(atlases);
        upload(atlas);
      }
      const uAtlas = textures.get(atlas);
      if (!uAtlas) return;
      const instances = Math.ceil(total / QUADS_IN_BATCH);
      const batch = Math.ceil(total / instances);
      const [left, top] = guardedBox(view);
      program.use({
        uAtlas,
        uEntries: atlas.entries,
        uSpriteBatch: [batch, total, atlas.entries.length / 4, atlas.columns],
        uSpriteSeed: seed,
        uTint: look.tint,
        uSpriteCanvas: [-left, -top, view.width / 2, view.skyHeight / 2],
      });
      quads.draw(batch, instances);
    },
  };
}

/** A motion with passes of its own has no place for sprites, unless it is a world to put them in. */
function drawsSprites({ layout }: Frame): boolean {
  const { ownPasses, world } = motionOf(layout);
  return !!(layout.sprites && (world || !ownPasses));
}

export const fieldPass: MakePass = (kit) => {
  const { draw, release } = createDrawer(kit);
  return {
    release,
    share: (first) => +drawsSprites(first),
    job(first, { ...plan }) {
      if (!drawsSprites(first)) return undefined;
      const { layout, look, count } = first;
      const { glsl, world } = motionOf(layout);
      plan.share = 1;
      if (world) plan.overscan = Math.min(WORLD_VOLUME / world(first).volume, MOST_OVERSCAN);
      const inSheet = Math.ceil((count.end * plan.overscan) / SHEETS);
      const slices =
        layout.motion === 'drift'
          ? 1
          : Math.max(Math.floor(MOST_SLICES / Math.sqrt(inSheet || 1)), FEWEST_SLICES);
      const source = {
        vertex: fieldVertex,
        fragment,
        defines: { ...definesOf(first), WORLD: !!world },
      };
      const program = starProgram(kit, first, plan, source, glsl);
      return {
        prepare: program.ready,
        load: () => program.load({ uOrder: [inSheet, slices] }),
        draw(frame) {
          program.eachMoment(frame, (moment) => {
            const { seconds, spun = 0, tumbled = 0 } = moment;
            // Each moment of a loop has its own time.
            const turns = layout.loop
              ? [look.spin * seconds, look.tumble * seconds]
              : [spun, tumbled];
            program.use({
              uTurns: [...turns.map((turn) => fract(turn / TURN_CYCLE)), look.spin, look.tumble],
              uEyeInCube: world?.(moment).eye.map((at) => fract(at / 2)),
            });
            draw(program, frame, layout.sprites as string, inSheet * SHEETS * slices, layout.seed);
          });
        },
      };
    },
  };
};

export const burstPass: MakePass = (kit) => {
  const { draw, release } = createDrawer(kit);
  return {
    release,
    job(first, plan) {
      if (first.underneath || !first.variant.includes('burst ')) return undefined;
      const program = starProgram(kit, first, plan, {
        vertex: burstVertex,
        fragment,
        defines: definesOf(first),
      });
      return {
        prepare: program.ready,
        load: program.load,
        draw(frame) {
          const { view, layout, look, flights = [] } = frame;
          // A burst is no part of a loop, and so has one moment.
          program.eachMoment({ ...frame, layout: { ...layout, loop: 0 } }, () => {
            for (const { key, count, age, seconds, size, colors, at, launch, serial } of flights) {
              program.use({
                uPalette: colors ?? look.colors,
                uBurstStart: [...at, size].map((length) => length * view.pixelRatio),
                uLaunch: launch,
                uBurstAge: [age, seconds],
              });
              draw(program, frame, key, count, layout.seed + serial);
            }
          });
        },
      };
    },
  };
};
