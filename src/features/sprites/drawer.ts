// Draws quads from an atlas. No sprite has a buffer: a shader makes each from its number.
import type fragment from '../../../shaders/features/sprites/sprite.frag.glsl';
import type spriteGlsl from '../../../shaders/features/sprites/sprite.glsl';
import { allocated, bindTexture, QUADS_IN_BATCH, resetUnpacking } from '../../contract/drawing.js';
import type { Defines, Program, UniformsOf } from '../../contract/drawing.js';
import type { Kit } from '../../contract/feature.js';
import { guardedBox } from '../../contract/sky.js';
import type { Frame } from '../../contract/sky.js';
import { CELL_FILL, FINISHES, FORM_TEXELS, FORMS, SMALLEST_CELL } from './messages.js';
import type { Atlas } from './messages.js';

type SpriteProgram = Program<UniformsOf<typeof spriteGlsl> & UniformsOf<typeof fragment>>;

interface Textures {
  uAtlas: WebGLTexture;
  uForms: WebGLTexture;
}

/** Every sprite makes a whole number of turns in this many at the mean rate, so the angle can wrap. */
export const TURN_CYCLE = 32;

/** What sprite.glsl and sprite.frag.glsl need. */
export const spriteDefines = ({ look }: Frame, takesColors: boolean): Defines => ({
  ...FINISHES,
  CELL_FILL,
  FORMS,
  SMALLEST_CELL,
  TURN_CYCLE,
  COLORED: takesColors,
  TINTED: look.tint > 0,
});

function isGrey({ data }: ImageData): boolean {
  for (let at = 0; at < data.length; at += 4) {
    if (data[at] !== data[at + 1] || data[at] !== data[at + 2]) return false;
  }
  return true;
}

function uploadBitmap(gl: WebGL2RenderingContext, { bitmap }: Atlas): void {
  // It is left to repeat, which is faster than clamping. Every cell has a clear margin, so no seam shows.
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR);
  // Text and confetti need only two channels, which are faster to read. A shader still sees four.
  const format = isGrey(bitmap) ? gl.LUMINANCE_ALPHA : gl.RGBA;
  gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, 1);
  gl.texImage2D(gl.TEXTURE_2D, 0, format, format, gl.UNSIGNED_BYTE, bitmap);
  // Left on, it would premultiply the next upload, which may be that of a host that shares the context.
  gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, 0);
}

function uploadTable(gl: WebGL2RenderingContext, { table, pictures }: Atlas): void {
  const width = FORMS * FORM_TEXELS;
  // A float texture cannot be read at all while its filters are linear.
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.NEAREST);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAG_FILTER, gl.NEAREST);
  gl.texStorage2D(gl.TEXTURE_2D, 1, gl.RGBA32F, width, pictures);
  gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, 0, width, pictures, gl.RGBA, gl.FLOAT, table);
}

/** Holds one pass's atlases as textures. */
export class Drawer {
  readonly #textures = new Map<Atlas, Textures>();
  readonly #kit: Kit;

  constructor(kit: Kit) {
    this.#kit = kit;
  }

  /** Draws the quads that are numbered up to `total`. */
  draw(program: SpriteProgram, frame: Frame, atlas: Atlas, total: number): void {
    if (!total) return;
    const textures = this.#textures.get(atlas) ?? this.#upload(atlas, frame);
    if (!textures) return;
    const { view, layout, look } = frame;
    const instances = Math.ceil(total / QUADS_IN_BATCH);
    const batch = Math.ceil(total / instances);
    const [left, top] = guardedBox(view);
    program.use({
      ...textures,
      uPictures: atlas.pictures,
      uAtlasColumns: atlas.columns,
      uCellTexels: atlas.bitmap.height / atlas.columns,
      uQuadsInInstance: batch,
      uQuads: total,
      uSpriteSeed: layout.seed,
      uTint: look.tint,
      uCanvasCorner: [-left, -top],
      uHalfCanvas: [view.width / 2, view.skyHeight / 2],
    });
    this.#kit.quads.draw(batch, instances);
  }

  /** Frees the textures of every atlas but these. */
  release(kept: Atlas[] = []): void {
    for (const [atlas, textures] of this.#textures) {
      if (kept.includes(atlas)) continue;
      this.#delete(textures);
      this.#textures.delete(atlas);
    }
  }

  #upload(atlas: Atlas, { atlases, flights = [] }: Frame): Textures | undefined {
    const { gl } = this.#kit;
    this.release([...(atlases?.values() ?? []), ...flights.map((flight) => flight.atlas)]);
    const textures = { uAtlas: gl.createTexture(), uForms: gl.createTexture() };
    resetUnpacking(gl);
    const fits = allocated(gl, `sprites ${atlas.bitmap.width}`, () => {
      bindTexture(gl, textures.uAtlas);
      uploadBitmap(gl, atlas);
      bindTexture(gl, textures.uForms);
      uploadTable(gl, atlas);
    });
    if (fits) {
      this.#textures.set(atlas, textures);
      return textures;
    }
    this.#delete(textures);
    this.#kit.refuse('the sprites');
    return undefined;
  }

  #delete({ uAtlas, uForms }: Textures): void {
    this.#kit.gl.deleteTexture(uAtlas);
    this.#kit.gl.deleteTexture(uForms);
  }
}
