// The built-in sprites. Each is drawn in near-white, from -1 to 1, and the shader multiplies it by a colour.
import type { BuiltInName } from './list.js';
import { FINISHES } from './messages.js';

export type Context = OffscreenCanvasRenderingContext2D;

/** It gives the same fractions each time for one seed. */
type Random = () => number;

interface BuiltIn {
  paint(context: Context, random: Random, form: number): void;
  finish: number;
}

const SIN_60 = Math.sqrt(3) / 2;
/** The forms of confetti start with this many curls and discs. The rest are strips. */
const CURLS = 2;
const DISCS = 3;

function stroke(context: Context, path: Path2D, color: string, width: number): void {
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

/** Six arms on a hexagonal plate. As in ice, every branch leaves its arm at 60°. */
function paintCrystal(context: Context, random: Random): void {
  const plate = 0.1 + 0.3 * random();
  const gap = 0.13 + 0.16 * random();
  const width = 0.035 + 0.025 * random();
  let arm = 'M 0 0 H 0.94';
  for (let x = plate + 0.12; x < 0.86; x += gap) {
    // A branch stops short of the next arm's, and of the crystal's outline.
    const length = Math.min(0.72 * x, 1 - x) * (0.5 + 0.5 * random());
    const tipX = x + length / 2;
    const tipY = SIN_60 * length;
    arm += ` M ${tipX} ${tipY} L ${x} 0 L ${tipX} ${-tipY}`;
    // Some tips close into a small plate.
    if (x > 0.6 && random() < 0.4) arm += ` L ${x + length} 0 Z`;
  }
  const path = around(`${arm} M 0 0 H ${plate} L ${plate / 2} ${SIN_60 * plate}`, 6);
  // This blue edge is what shows on a white page.
  stroke(context, path, '#4f86d0d0', width + 0.06);
  context.fillStyle = '#def8';
  context.fill(path);
  stroke(context, path, '#fff', width);
}

function paintConfetti(context: Context, random: Random, form: number): void {
  const halfHeight = 0.28 + 0.22 * random();
  if (form < CURLS) stroke(context, new Path2D('M -0.84 0 C 0 -1.2, 0 1.2, 0.84 0'), '#fff', 0.3);
  else if (form < CURLS + DISCS) stroke(context, new Path2D('M 0 0 h 0.01'), '#fff', 1);
  else context.fillRect(-1, -halfHeight, 2, 2 * halfHeight);
}

/** A cherry petal: notched at the tip, and deeper in colour towards its stalk. */
function paintPetal(context: Context, random: Random): void {
  const bulge = (): number => 0.75 + 0.4 * random();
  const rightSide = `C ${bulge()} 0.3, ${bulge() - 0.2} -0.7, 0.24 -0.95`;
  const notch = 'Q 0.1 -0.9, 0 -0.72 Q -0.1 -0.9, -0.24 -0.93';
  const leftSide = `C ${0.2 - bulge()} -0.7, ${-bulge()} 0.3, 0 0.95`;
  const path = new Path2D(`M 0 0.95 ${rightSide} ${notch} ${leftSide}`);
  const shade = context.createRadialGradient(0, 1, 0, 0.2, 0.6, 1.3);
  shade.addColorStop(0, '#e07898');
  shade.addColorStop(1, '#fff');
  context.fillStyle = shade;
  stroke(context, path, '#e0a0b0', 0.04);
  context.fill(path);
}

function paintStar(context: Context): void {
  const path = around('M 0 0 L -0.27 -0.37 L 0 -0.88 L 0.27 -0.37 Z', 5);
  stroke(context, path, '#c9b8a0', 0.2);
  stroke(context, path, '#fff', 0.06);
  context.fill(path);
}

export const builtIn: Record<BuiltInName, BuiltIn> = {
  crystal: { paint: paintCrystal, finish: FINISHES.MATT },
  confetti: { paint: paintConfetti, finish: FINISHES.FOIL },
  petal: { paint: paintPetal, finish: FINISHES.MATT },
  star: { paint: paintStar, finish: FINISHES.FOIL },
};
