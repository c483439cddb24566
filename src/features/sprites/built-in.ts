// The built-in sprites. Each is drawn in near-white, from -1 to 1, and the shader multiplies it by a colour.
import type { Sprite } from './list.js';

export type Context = OffscreenCanvasRenderingContext2D;

/** `random` gives the same fractions each time for one seed and form. */
type Paint = (context: Context, random: () => number, form: number) => void;

function strokeWith(context: Context, path: Path2D, color: string, width: number): void {
  context.strokeStyle = color;
  context.lineWidth = width;
  context.stroke(path);
}

/** The path, repeated all the way round. */
function around(part: string, times: number): Path2D {
  const path = new Path2D();
  for (let turn = 0; turn < times; turn++) {
    path.addPath(new Path2D(part), new DOMMatrix().rotate((360 * turn) / times));
  }
  return path;
}

export const builtIn: Record<NonNullable<Sprite['builtIn']>, Paint> = {
  // Six arms on a hexagonal plate. As in ice, every branch leaves its arm at 60°.
  crystal(context, random) {
    const plate = 0.1 + 0.3 * random();
    const gap = 0.13 + 0.16 * random();
    const width = 0.035 + 0.025 * random();
    const ends = (x: number, length: number): string =>
      `${x + length / 2} ${0.866 * length}L${x} 0 ${x + length / 2} ${-0.866 * length}`;
    let arm = 'M0 0H.94';
    for (let x = plate + 0.12; x < 0.86; x += gap) {
      // A branch stops short of the next arm's, and of the crystal's outline.
      const length = Math.min(0.72 * x, 1 - x) * (0.5 + 0.5 * random());
      arm += `M${ends(x, length)}`;
      // Some tips close into a small plate.
      if (x > 0.6 && random() < 0.4) arm += `L${x + length} 0Z`;
    }
    const hexagon = `M0 0H${plate}L${plate / 2} ${0.866 * plate}`;
    const path = around(arm + hexagon, 6);
    // This blue edge is what shows on a white page.
    strokeWith(context, path, '#4f86d0d0', width + 0.06);
    context.fillStyle = '#def8';
    context.fill(path);
    strokeWith(context, path, '#fff', width);
  },
  // Mostly strips, with a few discs and curls. All keep to the middle half of the height.
  confetti(context, random, form) {
    const half = 0.28 + 0.22 * random();
    if (form < 2) return strokeWith(context, new Path2D('M-.84 0C0-1.2 0 1.2.84 0'), '#fff', 0.3);
    if (form < 5) return strokeWith(context, new Path2D('M0 0h.01'), '#fff', 1);
    context.fillRect(-1, -half, 2, 2 * half);
  },
  // A cherry petal: notched at the tip, and deeper in colour towards its stalk.
  petal(context, random) {
    const side = (): number => 0.75 + 0.4 * random();
    const shade = context.createRadialGradient(0, 1, 0, 0.2, 0.6, 1.3);
    shade.addColorStop(0, '#e07898');
    shade.addColorStop(1, '#fff');
    context.fillStyle = shade;
    const path = new Path2D(
      `M0 .95C${side()} .3 ${side() - 0.2}-.7 .24-.95Q.1-.9 0-.72Q-.1-.9-.24-.93C${0.2 - side()}-.7 ${-side()} .3 0 .95`,
    );
    strokeWith(context, path, '#e0a0b0', 0.04);
    context.fill(path);
  },
  star(context) {
    const path = around('M0 0-.27-.37 0-.88.27-.37Z', 5);
    strokeWith(context, path, '#c9b8a0', 0.2);
    strokeWith(context, path, '#fff', 0.06);
    context.fill(path);
  },
};
