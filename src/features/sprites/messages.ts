// What the page sends to the engine, which may be in a worker.

/** Each built-in sprite comes in this many forms, which lie in consecutive cells of the atlas. */
export const FORMS = 16;
/** A picture spans this share of its cell. The rest is clear, so that no mipmap mixes two pictures. */
export const CELL_FILL = 0.75;

/** How the shader colours a picture: as it is, by `colors`, or by `colors` and with a shine. */
export const FINISHES = { OWN_COLORS: 0, MATT: 1, FOIL: 2 };

/** A form takes this many texels of an atlas's table, at four numbers each. */
export const FORM_TEXELS = 2;

/** The smallest mipmap has cells this wide, with one clear texel on each side of the picture. */
export const SMALLEST_CELL = 8;

/**
 * The pictures of one list, in a square of cells whose side is a power of two. To its right, from
 * the top down, lie its mipmaps. A sprite needs only one, and a plain texture is the fastest to read.
 */
export interface Atlas {
  /** Not an `ImageBitmap`, since browsers differ in whether one reaches WebGL premultiplied. */
  bitmap: ImageData;
  columns: number;
  /** The length of the list. */
  pictures: number;
  /**
   * A row of FORMS forms for each picture. A form is the two half edges of its outline, and then
   * the outline's centre, the cell and the finish. A picture that has not loaded has no edges.
   */
  table: Float32Array;
  /** Whether any picture takes its colour from `colors`. */
  takesColors: boolean;
  /** True while it has no picture to show, and one is on its way. */
  awaited: boolean;
}

export interface Burst {
  type: 'burst';
  atlasKey: string;
  count: number;
  seconds: number;
  /** Of the smallest piece, in CSS pixels. */
  size: number;
  /** A palette as in a look. Without one, the pieces take the field's. */
  colors?: readonly number[];
  /** In CSS pixels from the canvas's top left. */
  at: readonly number[];
  /** In radians. */
  direction: number;
  spread: number;
  speed: number;
  gravity: number;
}

/** A burst is answered when it is over. */
export type Message =
  Burst | { type: 'atlas'; key: string; atlas: Atlas } | { type: 'forget'; key: string };

/** The key of the atlas that a field draws from. The seed shapes the built-in sprites. */
export const fieldKey = (list: unknown, seed: number): string => `${seed} ${list}`;
