// Traces the element that a selector matches, and follows it as it moves and changes.
import type { PageAccess } from '../../../../contract/feature.js';
import { onScrollAround } from '../../../../contract/page.js';
import type { Box } from '../../../../contract/sky.js';
import type { Refresh, Trace, TraceJob } from '../job.js';
import { boxOnCanvas } from './geometry.js';
import { loadImages, paintScene } from './paint.js';
import type { Images } from './paint.js';
import { themeOf, whileRevealed } from './reveal.js';
import { sceneOf } from './scene.js';
import type { Scene } from './scene.js';

/** In CSS pixels. A move that is smaller than this is only rounding. */
const LEAST_MOVE = 0.01;
/** The content's place in its element is compared at this scale, in whole steps. */
const YARDSTICK: Box = [0, 0, 4000, 0];

/** An element as it was last read. */
interface Reading {
  element: Element;
  /** What shows when no stars stand in for it. */
  scene: Scene;
  /** The element's own box then, to which the scene is tied. */
  anchor: Box;
  /** It is compared to tell whether the element must be read again. */
  summary: string;
}

/** Moves and scales a box by as much as takes `from` to `to`. */
function carry([x, y, width, height]: Box, from: Box, to: Box): Box {
  const scale = from[2] ? to[2] / from[2] : 1;
  return [
    to[0] + scale * (x - from[0]),
    to[1] + scale * (y - from[1]),
    scale * width,
    scale * height,
  ];
}

const differ = (one: Box, other: Box, by: number): boolean =>
  one.some((length, at) => Math.abs(length - other[at]) > by);

class Follower {
  readonly #name: string;
  readonly #selector: string;
  readonly #page: PageAccess;
  readonly #job: TraceJob;
  /** Calls `refresh` if the figure is seen, and reports its errors. */
  readonly #check: () => void;
  #reading: Reading | undefined;
  /** The last trace. There is none while pictures load, or after an error. */
  #trace: Trace | undefined;
  #words: string | undefined;
  #painting: Promise<void> | undefined;
  #request = 0;

  constructor(name: string, selector: string, page: PageAccess, job: TraceJob, check: () => void) {
    this.#name = name;
    this.#selector = selector;
    this.#page = page;
    this.#job = job;
    this.#check = check;
    onScrollAround(page.target, () => this.#track(), job.signal);
  }

  async refresh(): Promise<void> {
    try {
      this.#look();
    } catch (error) {
      this.#reading = undefined;
      this.#trace = undefined;
      throw error;
    }
    await this.#painting;
  }

  /** Goes through all of the element, and reads it again if anything in it has changed. */
  #look(): void {
    const { canvas, target } = this.#page;
    const element = (target.getRootNode() as Document).querySelector(this.#selector);
    if (!element && target.ownerDocument.readyState === 'loading') return;
    if (!element) throw new Error(`${this.#name} matches nothing.`);

    const anchor = boxOnCanvas(element, canvas);
    const { look, box } = sceneOf(element, canvas, this.#name);
    const offset = box && carry(box, anchor, YARDSTICK).map(Math.round);
    const summary = look + offset + themeOf(element);
    const last = element === this.#reading?.element ? this.#reading : undefined;
    if (summary === last?.summary) return this.#moveTo(anchor, () => this.#track());

    const { scene, isNew, images } = whileRevealed(element, () => {
      const scene = sceneOf(element, canvas, this.#name);
      const isNew = scene.look !== last?.scene.look;
      return {
        scene,
        isNew,
        images: isNew ? loadImages(scene.pieces, this.#job.signal) : undefined,
      };
    });
    this.#reading = { element, scene, anchor, summary };
    if (isNew) this.#painting = this.#paint(this.#reading, images);
    // Its content may be moving within it, which only another look can follow.
    else this.#moveTo(anchor, this.#check);
  }

  async #paint({ element, scene }: Reading, loading: Promise<Images> | undefined): Promise<void> {
    this.#trace = undefined;
    // Text alone is traced at once, so that the very next frame has it.
    if (loading) await Promise.allSettled([loading]);
    const reading = this.#reading;
    if (reading?.element !== element || reading.scene.look !== scene.look) return;
    const images = loading ? await loading : new Map();

    const bitmap = scene.box ? paintScene(this.#name, scene, images, this.#page) : null;
    const change = scene.words === this.#words ? 'restyled' : 'reworded';
    const box = this.#boxAt(boxOnCanvas(element, this.#page.canvas));
    this.#trace = { bitmap, box, element, change: this.#words === undefined ? 'new' : change };
    this.#words = scene.words;
    this.#job.onTrace(this.#trace);
  }

  /** Measures only the element's own box, which is cheap enough for every frame. */
  #track(): void {
    if (!this.#reading || this.#job.signal.aborted || !this.#job.isSeen()) return;
    const { element, anchor } = this.#reading;
    const now = boxOnCanvas(element, this.#page.canvas);
    const hasNewShape = differ(carry(anchor, anchor, now), now, 1);
    if (hasNewShape || !now[2]) this.#check();
    else this.#moveTo(now, () => this.#track());
  }

  #boxAt(anchor: Box): Box | undefined {
    const reading = this.#reading;
    return reading?.scene.box && carry(reading.scene.box, reading.anchor, anchor);
  }

  /** If that is a move, `next` looks for more of it in the next frame. */
  #moveTo(anchor: Box, next: () => void): void {
    const box = this.#boxAt(anchor);
    if (!box || !this.#trace?.box || !differ(box, this.#trace.box, LEAST_MOVE)) return;
    this.#trace = { ...this.#trace, box, change: 'moved' };
    this.#job.onTrace(this.#trace);
    cancelAnimationFrame(this.#request);
    this.#request = requestAnimationFrame(next);
  }
}

export function followElement(selector: string, job: TraceJob, check: () => void): Refresh {
  const name = `The figure element(${selector})`;
  if (!job.page) return () => Promise.reject(new Error(`${name} needs a page.`));
  const follower = new Follower(name, selector, job.page, job, check);
  return () => follower.refresh();
}
