import { createBufferFromTypedArray } from 'twgl.js';
import { starBytesOf } from './star-bytes.js';
import floorFragment from '../../shaders/bench/floor.frag.glsl';
import floorVertex from '../../shaders/bench/floor.vert.glsl';
import { CONTEXT_ATTRIBUTES } from '../engine/context-pool.js';
import { unlessAborted } from '../export/waiting.js';
import type { Options } from '../options/table.js';
import { Painter } from '../render/painter.js';
import { LocalSky } from '../renderer/local-sky.js';
import type { DrawPath } from '../sky/plan.js';
import { hash } from '../sky/stars.js';
import { OutOfMemory } from '../gl/memory.js';
import { Programs } from '../gl/programs.js';
import { shareOnScreen } from './on-screen.js';
import { withFixedColors, withoutPage } from './settings.js';
import type { Settings } from './settings.js';

/** Something whose frames can be timed. */
export interface Subject {
  /** Moves on by a sixtieth of a second and issues the frame. */
  draw(): void;
  destroy(): void;
}

export interface StarSubject extends Subject {
  /** It has the features' methods. Wait for its `ready` if the design loads anything. */
  sky: LocalSky;
  /** Does one short step of start-up; true when none is left. */
  prepare(): boolean;
  bytes(): number;
  shareOnScreen(): number;
}

export function createContext(width: number, height: number): WebGL2RenderingContext {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const gl = canvas.getContext('webgl2', {
    ...CONTEXT_ATTRIBUTES,
    powerPreference: 'high-performance',
  });
  if (!gl) throw new Error('WebGL2 is not available, so there is nothing to measure.');
  if (!gl.isContextLost() && (gl.drawingBufferWidth < width || gl.drawingBufferHeight < height)) {
    releaseContext(gl);
    throw new RangeError(`size ${width}x${height} is more than this device can draw.`);
  }
  return gl;
}

export function releaseContext(gl: WebGL2RenderingContext): void {
  gl.getExtension('WEBGL_lose_context')?.loseContext();
}

export { OutOfMemory };

/** The same animator and painter that a page's starfield runs on each frame. */
export function starSubject(
  gl: WebGL2RenderingContext,
  options: Options & { count: number },
  path: DrawPath = 'both',
  startSeconds = 0,
  pixelRatio = 1,
): StarSubject {
  const { width, height } = gl.canvas;
  const view = { width, height, skyHeight: height, pixelRatio };
  const refuse = (error: Error): never => {
    throw error;
  };
  // A picture fails to load in a task of its own, where a throw would reach no caller.
  const faults: string[] = [];
  const sky = new LocalSky(options, (message) => faults.push(message), view);
  let frame = sky.seek(startSeconds);
  const painter = new Painter(gl, refuse, path);
  return {
    sky,
    prepare() {
      if (faults.length) throw new Error(faults.join(' '));
      frame = sky.animator.frame(view);
      return painter.prepare(frame) && painter.refine(frame);
    },
    draw() {
      frame = sky.advance(1 / 60);
      painter.clear(frame);
      painter.draw(frame);
    },
    bytes: () => starBytesOf(painter),
    shareOnScreen: () => shareOnScreen(gl, frame),
    destroy() {
      sky.destroy();
      painter.destroy();
    },
  };
}

/** A user's design, once its pictures have loaded. A `hover` effect is measured while it acts. */
export async function designSubject(
  gl: WebGL2RenderingContext,
  { options, path, pixelRatio }: Pick<Settings, 'options' | 'path' | 'pixelRatio'>,
  count: number,
  signal?: AbortSignal,
): Promise<StarSubject> {
  const design = { ...withoutPage(withFixedColors(options)), count };
  const subject = starSubject(gl, design, path, 0, pixelRatio);
  try {
    await unlessAborted(subject.sky.ready(), signal);
  } catch (error) {
    subject.destroy();
    throw error;
  }
  // The option and the method belong to a feature, which the benchmark must build without.
  const { hover } = options as { hover?: string | null };
  if (hover && hover !== 'none') {
    const [x, y] = [gl.canvas.width, gl.canvas.height].map((side) => side / pixelRatio / 2);
    (subject.sky.methods as { setPointer?(at: readonly [number, number]): void }).setPointer?.([
      x,
      y,
    ]);
  }
  return subject;
}

/** Pixels on a side of the tiles by which `sorted` points are drawn. */
const TILE = 32;

function floorPositions(
  count: number,
  { width, height }: { width: number; height: number },
  sorted: boolean,
): Float32Array {
  // Clip space is from -1 to 1, and a hash is a signed 32-bit integer.
  const positions = new Float32Array(2 * count).map((_, at) => hash(at + 1) / 2 ** 31);
  if (!sorted) return positions;
  const tileAt = (clip: number, side: number): number => Math.floor(((clip + 1) * side) / 2 / TILE);
  const tileOf = (point: number): number =>
    tileAt(positions[2 * point + 1], height) * width + tileAt(positions[2 * point], width);
  const order = new Uint32Array(count)
    .map((_, point) => point)
    .sort((a, b) => tileOf(a) - tileOf(b));
  const inOrder = new Float32Array(2 * count);
  order.forEach((point, at) => inOrder.set(positions.subarray(2 * point, 2 * point + 2), 2 * at));
  return inOrder;
}

/**
 * Static 2 px points: opaque squares or, if `soft`, the stars' own sprite, which has to blend.
 * They are in random order or, if `sorted`, tile by tile, which no moving sky can better.
 */
export function floorSubject(
  gl: WebGL2RenderingContext,
  count: number,
  { soft = false, sorted = false } = {},
): Subject {
  const programs = new Programs(gl);
  const program = programs.get({
    vertex: floorVertex,
    fragment: floorFragment,
    defines: { SOFT: soft },
  });
  const positions = floorPositions(count, gl.canvas, sorted);
  const vertexArray = gl.createVertexArray();
  gl.bindVertexArray(vertexArray);
  const buffer = createBufferFromTypedArray(gl, positions);
  gl.enableVertexAttribArray(0);
  gl.vertexAttribPointer(0, 2, gl.FLOAT, false, 0, 0);
  if (gl.getError() === gl.OUT_OF_MEMORY) throw new OutOfMemory();
  return {
    draw() {
      gl.viewport(0, 0, gl.canvas.width, gl.canvas.height);
      gl.clearColor(0, 0, 0, 1);
      gl.clear(gl.COLOR_BUFFER_BIT);
      gl.enable(gl.BLEND);
      gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
      program.use({});
      gl.bindVertexArray(vertexArray);
      gl.drawArrays(gl.POINTS, 0, count);
    },
    destroy() {
      programs.destroy();
      gl.deleteVertexArray(vertexArray);
      gl.deleteBuffer(buffer);
    },
  };
}
