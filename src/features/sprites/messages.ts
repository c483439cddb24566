// What the page sends to the engine, which may be in a worker.

/** Each built-in sprite comes in this many forms, which lie in consecutive cells of the atlas. */
export const FORMS = 16;
/** A picture spans this share of its cell. The rest is clear, so that no mipmap mixes two pictures. */
export const CELL_FILL = 0.75;
/** When this many bursts are in the air, the oldest gives way to the next. */
export const MAX_BURSTS = 32;

/** How the shader colours a picture. A kind above `PLAIN` is a built-in one, and has forms. */
export const OWN_COLORS = 0;
export const PLAIN = 1;
export const MATT = 2;
export const FOIL = 3;

/** The pictures of one list, in square cells whose side is a power of two. */
export interface Atlas {
  /** Not an `ImageBitmap`, since browsers differ in whether one reaches WebGL premultiplied. */
  bitmap: ImageData;
  columns: number;
  /**
   * Four numbers for each picture: its width and height as shares of the longer of the two, its
   * first cell and its kind. A picture that has not loaded is 0 wide.
   */
  entries: number[];
}

export interface Burst {
  /** The text of its list of sprites. */
  key: string;
  count: number;
  seconds: number;
  size: number;
  /** A palette as in a look. Without one, the pieces take the field's. */
  colors?: readonly number[];
  /** In CSS pixels from the canvas's top left. */
  at: readonly number[];
  /** The direction and the spread in radians, and the factors for speed and gravity. */
  launch: number[];
}

/** A burst is answered when it is over. A key with no atlas is one to forget. */
export type Message = Burst | { key: string; atlas?: Atlas };
