// A field that is out of view keeps its picture, so that it is not blank when it returns. There may
// be hundreds of fields that share a context, so their pictures have one budget between them.

/** As many as one 4K picture has. */
const MOST_PIXELS = 3840 * 2160;

export interface KeptPicture {
  readonly pixels: number;
  /** Frees the picture, and calls `stopKeeping`. */
  evict(): void;
}

/** From the one that has been out of view for longest. */
const kept = new Set<KeptPicture>();

/** Evicts the oldest pictures until the rest fit the budget. */
export function keepPicture(picture: KeptPicture): void {
  kept.add(picture);
  let pixels = [...kept].reduce((sum, each) => sum + each.pixels, 0);
  for (const oldest of kept) {
    if (pixels <= MOST_PIXELS) return;
    pixels -= oldest.pixels;
    oldest.evict();
  }
}

/** Call it when the picture is in use again, or gone. It is false if the picture was not being kept. */
export const stopKeeping = (picture: KeptPicture): boolean => kept.delete(picture);
