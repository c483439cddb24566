import { setViewport } from '../gl/boxes.js';
import { deviceOf } from '../gl/device.js';
import { forgetRefusals, OutOfMemory } from '../gl/memory.js';
import { Programs } from '../gl/programs.js';
import { createQuadBatch } from '../gl/quad-batch.js';
import type { Frame, Look } from '../sky/frame.js';
import { GUARD, guardedBox } from '../sky/geometry.js';
import type { DrawPath } from '../sky/plan.js';
import { BLOCK_STARS } from '../sky/stars.js';
import { Layer } from './layer.js';
import type { Readiness, Run } from './layer.js';
import type { Kit } from './pass.js';

/** Blocks of stars to upload in one step, about 15 ms of work. */
const MOST_BLOCKS_A_STEP = 3;
/**
 * The first steps run before the JIT has warmed up, and beside the shader compiler. So the budget
 * grows by a block only after this many steps.
 */
const STEPS_TO_WARM = 4;

/** One of a frame's skies, and the layer that draws it. */
interface Assignment {
  sky: Frame;
  layer: Layer;
}

/**
 * Draws frames into the bound framebuffer. It lasts as long as its context does.
 *
 * A frame has several skies in a dissolve or a story, each with a layer. The painter moves on to a
 * frame only once every sky that shows in it is ready. Until then, or if one fails, it draws the
 * layers of the last frame that was, so that it never has to draw a blank.
 */
export class Painter {
  /** Every layer that holds memory. */
  skyLayers: Layer[] = [];
  /** The frame that it was last given. */
  frame: Frame | undefined;
  readonly kit: Omit<Kit, 'accumulate'>;
  #readiness: Readiness = 'preparing';
  /** That frame's skies from back to front, and those that it only wants prepared for later. */
  #shown: Assignment[] = [];
  #hidden: Assignment[] = [];
  /** The layers that it draws, from back to front. */
  #drawnLayers: Layer[] = [];
  #steps = 0;
  /** Whether the last step left a job's draft unfinished. */
  #baking = false;
  /** The run whose steady uniforms are in the programs. Layers share programs. */
  #loaded: Run | undefined;
  readonly #createLayer: () => Layer;

  /**
   * `onError` hears of allocations that fail, and of skies that cannot be drawn. One of the
   * library's own shaders that does not compile throws.
   */
  constructor(
    gl: WebGL2RenderingContext,
    onError: (error: Error) => void,
    path: DrawPath = 'both',
    losses: readonly Frame[] = [],
  ) {
    const refused = new Set<string>();
    this.kit = {
      gl,
      device: deviceOf(gl),
      losses,
      programs: new Programs(gl),
      quads: createQuadBatch(gl),
      refuse(what) {
        if (!refused.has(what)) onError(new OutOfMemory(`The GPU has no memory for ${what}.`));
        refused.add(what);
      },
    };
    this.#createLayer = () => new Layer(this.kit, path, onError);
  }

  /** Whether `drawPrepared` has anything to draw. */
  get hasSky(): boolean {
    return this.#drawnLayers.length > 0;
  }

  /** Whether a lower `detail` would have made the last step and its draw cheaper. */
  get usesDetail(): boolean {
    return this.#baking || this.#drawnLayers.some((layer) => layer.usesDetail);
  }

  /**
   * Does one short step of compiling and uploading, or all of it for a `budget` of Infinity. It is
   * true when none is left: the frame can be drawn at once, or has been reported as one that cannot.
   */
  prepare(frame: Frame, budget?: number): boolean {
    this.#assign(frame);
    if (this.#readiness !== 'preparing') return true;
    // The frame's own sky is last, and matters most.
    for (const assignment of [...this.#shown].reverse()) {
      this.#readiness = this.#advance(assignment, budget);
      if (this.#readiness !== 'ready') return this.#readiness === 'failed';
    }
    this.#commit();
    return true;
  }

  /**
   * Does one short step from a draft towards the finished picture; true when it is there. The skies
   * that show come first. Then each hidden one is made ready, with the given `budget`.
   */
  refine(frame: Frame, budget?: number): boolean {
    this.prepare(frame, Infinity);
    this.#baking = false;
    for (const layer of [...this.#drawnLayers].reverse()) {
      layer.fitTo(frame.view);
      this.#baking = !layer.refine(this.#skyOf(layer) ?? frame);
      if (this.#baking) return false;
    }
    // After a failure, a hidden sky's layer may be one that still stands in.
    if (this.#readiness === 'failed') return true;
    for (const assignment of [...this.#hidden].reverse()) {
      const readiness = this.#advance(assignment, budget);
      if (readiness === 'preparing') return false;
      if (readiness === 'failed') continue;
      assignment.layer.commit(assignment.sky);
      this.#baking = !assignment.layer.refine(assignment.sky);
      if (this.#baking) return false;
    }
    return true;
  }

  /** Makes the next `draw` give the finished picture, however long that takes. */
  finish(frame: Frame): void {
    let finished = false;
    while (!finished) finished = this.refine(frame, Infinity);
  }

  /** The background that goes with what `drawPrepared` would draw for this frame. */
  backgroundOf(frame: Frame): Look['background'] {
    const standsIn = frame === this.frame && this.#readiness !== 'ready';
    const run = standsIn ? this.#drawnLayers.at(-1)?.current : undefined;
    return (run?.first ?? frame).look.background;
  }

  /** Replaces the whole framebuffer with the background. */
  clear(frame: Frame): void {
    const { gl } = this.kit;
    const [red, green, blue, alpha] = this.backgroundOf(frame);
    gl.clearColor(red, green, blue, alpha);
    gl.clear(gl.COLOR_BUFFER_BIT);
  }

  /**
   * Draws the sky with the view's corner at (x, y), and returns how many stars are on screen.
   * They spill up to GUARD pixels past the view unless the caller has set a scissor.
   */
  draw(frame: Frame, x = 0, y = 0): number {
    this.prepare(frame, Infinity);
    return this.drawPrepared(frame, x, y);
  }

  /** The same as `draw`, but it never waits: what was last ready is drawn at the frame's time and size. */
  drawPrepared(frame: Frame, x = 0, y = 0): number {
    this.#assign(frame);
    for (const layer of this.#drawnLayers) layer.fitTo(frame.view);
    const { gl } = this.kit;
    const [, , width, height] = guardedBox(frame.view);
    gl.enable(gl.BLEND);
    // Premultiplied "over" is right for any colour on any page; adding light would lose dark stars.
    gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
    setViewport(gl, [x - GUARD, y - GUARD, width, height]);
    let stars = 0;
    for (const layer of this.#drawnLayers) {
      const run = layer.current as Run;
      layer.draw(this.#skyOf(layer) ?? frame, run !== this.#loaded);
      this.#loaded = run;
      stars = run.count.end;
    }
    return Math.round(stars);
  }

  destroy(): void {
    this.kit.programs.destroy();
    this.kit.quads.destroy();
    for (const layer of this.skyLayers) layer.release();
  }

  #advance({ sky, layer }: Assignment, budget?: number): Readiness {
    if (layer.holds(sky)) return 'ready';
    // The very first step only allocates and compiles.
    const blocks = Math.min(Math.ceil(this.#steps / STEPS_TO_WARM), MOST_BLOCKS_A_STEP);
    this.#steps++;
    const { programs } = this.kit;
    programs.blocking = budget === Infinity;
    try {
      return layer.prepare(sky, budget ?? blocks * BLOCK_STARS);
    } finally {
      programs.blocking = false;
    }
  }

  /** Moves on to the frame's skies, and frees what only earlier frames needed. */
  #commit(): void {
    const changed = this.#shown.filter(({ sky, layer }) => layer.commit(sky));
    this.#drawnLayers = this.#shown.map(({ layer }) => layer);
    this.#releaseSpareLayers();
    if (!changed.length) return;
    this.kit.programs.trim((program) => this.skyLayers.some((layer) => layer.needs(program)));
  }

  #skyOf(layer: Layer): Frame | undefined {
    const isOwn = (assignment: Assignment): boolean => assignment.layer === layer;
    return (this.#shown.find(isOwn) ?? this.#hidden.find(isOwn))?.sky;
  }

  /** Gives each of the frame's skies a layer. */
  #assign(frame: Frame): void {
    const last = this.frame;
    if (frame === last) return;
    if (frame.options !== last?.options || frame.view !== last.view) forgetRefusals(this.kit.gl);
    this.frame = frame;
    if (this.#onlyMovesOn(frame, last)) {
      this.#shown[0].sky = frame;
      return;
    }
    this.#readiness = 'preparing';
    this.#shown = [];
    this.#hidden = [];

    const skies = [...(frame.others ?? []), frame];
    for (const sky of skies) {
      const layer = this.#layerFor(sky, skies);
      layer.layout = sky.layout;
      // Another sky at brightness 0 is being prepared for later.
      const isShown = sky === frame || sky.look.brightness > 0;
      (isShown ? this.#shown : this.#hidden).push({ sky, layer });
    }
    this.#releaseSpareLayers();
  }

  /** Most frames differ from the last only in time, and so need no work before they are drawn. */
  #onlyMovesOn(frame: Frame, last: Frame | undefined): boolean {
    if (this.#readiness !== 'ready' || frame.others || last?.others) return false;
    return this.#shown[0].layer.holds(frame);
  }

  /** The layer that had the sky's layout, or else a spare one, or else a new one. */
  #layerFor({ layout }: Frame, skies: Frame[]): Layer {
    const own = this.skyLayers.find((layer) => layer.layout === layout);
    if (own) return own;
    // Another motion would replace the stars of a layer that still has to stand in.
    const isSpare = (layer: Layer): boolean =>
      !skies.some((sky) => sky.layout === layer.layout) &&
      (!this.#drawnLayers.includes(layer) || layer.layout?.motion === layout.motion);
    const spare = [...this.skyLayers].reverse().find(isSpare);
    if (spare) return spare;
    const layer = this.#createLayer();
    this.skyLayers.push(layer);
    return layer;
  }

  #releaseSpareLayers(): void {
    if (this.skyLayers.length === this.#shown.length + this.#hidden.length) return;
    const isNeeded = (layer: Layer): boolean =>
      this.#drawnLayers.includes(layer) || this.#skyOf(layer) !== undefined;
    for (const layer of this.skyLayers) if (!isNeeded(layer)) layer.release();
    this.skyLayers = this.skyLayers.filter(isNeeded);
  }
}
