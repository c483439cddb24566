import { forgetRefusals, OutOfMemory } from '../gl/memory.js';
import { Programs } from '../gl/programs.js';
import { createQuadBatch } from '../gl/quad-batch.js';
import type { Frame } from '../sky/frame.js';
import { GUARD, guardedBox } from '../sky/geometry.js';
import type { DrawPath } from '../sky/plan.js';
import { BLOCK_STARS } from '../sky/stars.js';
import { Layer, sameRun } from './layer.js';
import type { Job, Kit } from './pass.js';

/** Blocks of stars to upload in one step, about 15 ms of work. */
const MOST_BLOCKS_A_STEP = 3;
/** The first steps run before the JIT has warmed up, and beside the shader compiler. So the budget grows by a block only after this many steps. */
const STEPS_TO_WARM = 4;

/** Draws frames into the bound framebuffer. It lasts as long as its context does. */
export class Painter {
  /** One for each of the last frame's skies, with the frame's own last. */
  skyLayers: Layer[] = [];
  #last: Frame | undefined;
  #steps = 0;
  /** The jobs whose steady uniforms are in the programs. Layers share programs. */
  #loaded: unknown;
  readonly kit: Omit<Kit, 'accumulate'>;
  readonly #addLayer: () => Layer;

  /** `onError` hears of allocations that fail. Shaders that do not compile throw. */
  constructor(
    gl: WebGL2RenderingContext,
    onError: (error: Error) => void,
    path: DrawPath = 'both',
  ) {
    const reported = new Set<string>();
    this.kit = {
      gl,
      programs: new Programs(gl),
      quads: createQuadBatch(gl),
      refuse(what) {
        if (!reported.has(what)) onError(new OutOfMemory(`The GPU has no memory for ${what}.`));
        reported.add(what);
      },
    };
    this.#addLayer = () => new Layer(this.kit, path);
  }

  /** Does one short step of compiling and uploading; true when the frame can be drawn at once. */
  prepare(frame: Frame, budget?: number): boolean {
    return this.#assign(frame)
      .reverse()
      .every(([layer, sky]) => !isShown(sky, frame) || this.#advance(layer, sky, budget));
  }

  /** Does one short step from a draft towards the finished picture; true when it is there. */
  refine(frame: Frame): boolean {
    this.prepare(frame, Infinity);
    return this.#assign(frame)
      .reverse()
      .every(
        ([layer, sky]) =>
          this.#advance(layer, sky) && jobsOf(layer).every((job) => job.refine?.(sky) ?? true),
      );
  }

  /** Makes the next `draw` give the finished picture, however long that takes. */
  finish(frame: Frame): void {
    for (const [layer, sky] of this.#assign(frame)) layer.prepare(sky, Infinity);
    while (!this.refine(frame));
  }

  /** Replaces the whole framebuffer with the background. */
  clear({ look: { background } }: Frame): void {
    const { gl } = this.kit;
    gl.clearColor(background[0], background[1], background[2], background[3]);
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

  /** Whether `drawPrepared` has anything to show for a frame that is not prepared yet. */
  hasPrepared(frame: Frame): boolean {
    return this.skyLayers.some(({ ready }) => ready?.first.view === frame.view);
  }

  /** The same as `draw`, but it never waits: what was last prepared is drawn at the frame's time. */
  drawPrepared(frame: Frame, x = 0, y = 0): number {
    const { gl } = this.kit;
    const [, , width, height] = guardedBox(frame.view);
    gl.enable(gl.BLEND);
    // Premultiplied "over" is right for any colour on any page; adding light would lose dark stars.
    gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
    gl.viewport(x - GUARD, y - GUARD, width, height);
    let stars = 0;
    for (const [layer, sky] of this.#assign(frame)) {
      if (layer.ready?.first.view !== frame.view || !isShown(sky, frame)) continue;
      const { first, count, jobs } = layer.ready;
      const { layout, look, variant } = first;
      const drawn = sameRun(first, sky) ? sky : { ...sky, layout, look, variant, count };
      if (this.#loaded !== jobs) for (const job of jobs.values()) job.load?.();
      this.#loaded = jobs;
      for (const job of jobs.values()) job.draw(drawn);
      stars = count.end;
    }
    return Math.round(stars);
  }

  destroy(): void {
    this.kit.programs.destroy();
    this.kit.quads.destroy();
    for (const layer of this.skyLayers) layer.release();
  }

  #advance(layer: Layer, sky: Frame, budget?: number): boolean {
    if (sameRun(layer.ready?.first, sky)) return true;
    // The very first step only allocates and compiles.
    const blocks = Math.min(Math.ceil(this.#steps++ / STEPS_TO_WARM), MOST_BLOCKS_A_STEP);
    return layer.prepare(sky, budget ?? blocks * BLOCK_STARS);
  }

  /** Pairs each of the frame's skies with a layer, and frees the layers that are left over. */
  #assign(frame: Frame): [Layer, Frame][] {
    const skies = [...(frame.others ?? []), frame];
    if (frame !== this.#last) {
      if (frame.options !== this.#last?.options || frame.view !== this.#last.view) {
        forgetRefusals(this.kit.gl);
      }
      this.#last = frame;
      const held = this.skyLayers;
      const spare = held.filter((layer) => !skies.some(({ layout }) => layout === layer.layout));
      this.skyLayers = skies.map(({ layout }) =>
        Object.assign(
          held.find((layer) => layer.layout === layout) ?? spare.pop() ?? this.#addLayer(),
          { layout },
        ),
      );
      for (const layer of spare) layer.release();
    }
    return this.skyLayers.map((layer, at) => [layer, skies[at]]);
  }
}

const jobsOf = ({ ready }: Layer): Job[] => [...(ready?.jobs.values() ?? [])];

/** Another sky at brightness 0 is being prepared for later. */
const isShown = (sky: Frame, frame: Frame): boolean => sky === frame || sky.look.brightness > 0;
