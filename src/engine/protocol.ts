import type { Point } from '../options/table.js';
import type { Timing } from '../options/timing.js';
import type { Scene } from '../sky/scene.js';

export type AnyCanvas = HTMLCanvasElement | OffscreenCanvas;

/** All that the engine knows of the page. */
export interface Page {
  /** The canvas's size in CSS pixels. */
  width: number;
  height: number;
  /** With any CSS zoom in it. */
  devicePixelRatio: number;
  /** The same size as the browser has snapped it to the display's pixels, where it tells. */
  devicePixels?: Point;
  inViewport: boolean;
  /** On screen, in a tab that is shown. */
  visible: boolean;
  prefersReducedMotion: boolean;
  pointer: Point;
  scrollY: number;
  /** The same, in heights of what has scrolled. */
  scrollScreens: number;
  /** True until the features have loaded what the first picture needs. */
  loading?: boolean;
}

export interface Stats {
  /** Stars drawn now. */
  count: number;
  /** Frames a second, and the mean time between them. Both are 0 while nothing moves. */
  fps: number;
  frameMs: number;
  /** The name of the GPU, or of the software that stands in for one. */
  renderer: string;
}

/** What the engine would be doing if the caller had not paused it. */
export type Activity = 'running' | 'idle' | 'lost' | 'unsupported';

export interface Status {
  activity: Activity;
  /** True from the first finished picture on. */
  drawn?: boolean;
  /** True while opaque frames follow one another, so that nothing behind the canvas can show. */
  covers?: boolean;
}

export interface Setup {
  scene: Scene;
  page: Page;
  /** The size to hand a caller's canvas back at. A canvas that the library made has none. */
  restoreSize?: Point;
}

/** How the sky gets to a new scene. A feature that makes changes in its own way may add members. */
export interface Change extends Timing {
  /** The seconds before it begins. */
  delay?: number;
}

/** The commands that need no canvas. Those with an `id` are questions, and get an answer. */
export type SkyCommand =
  | { type: 'scene'; scene: Scene; change: Change }
  | { type: 'feature'; name: string; message: unknown; id?: number }
  /** It is answered once no ease is under way. */
  | { type: 'finished'; id?: number };

/** Commands and reports can be cloned, so the same engine runs in a worker. */
export type Command =
  | SkyCommand
  | { type: 'pause'; paused: boolean }
  | { type: 'page'; change: Partial<Page> }
  | { type: 'seek'; seconds: number }
  | { type: 'snapshot'; id?: number }
  | { type: 'print' }
  | { type: 'destroy' };

export type Report =
  | ({ type: 'activity' } & Status)
  | { type: 'stats'; stats: Stats }
  | { type: 'error'; message: string }
  | { type: 'answer'; id?: number; value?: unknown }
  | FeatureNews;

/** From a feature's state to its controller. */
export interface FeatureNews {
  type: 'news';
  name: string;
  news: unknown;
}

export type Send = (command: Command) => void;
export type StartEngine<Canvas> = (
  canvas: Canvas,
  setup: Setup,
  report: (report: Report) => void,
) => Send;
