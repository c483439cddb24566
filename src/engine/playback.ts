import type { ResolvedOptions } from '../options/table.js';
import type { Frame } from '../sky/frame.js';
import type { Scene } from '../sky/scene.js';
import { Animator } from './animator.js';
import type { FeatureNews, Report, SkyCommand } from './protocol.js';

export type SkyReport = Extract<Report, { type: 'answer' }> | FeatureNews;

/**
 * The part of a sky that needs no canvas and no frame loop. It carries out the commands that every
 * kind of sky takes, and sends back their answers and the features' news.
 */
export class Playback {
  readonly animator: Animator;
  /** The questions that are answered once no ease is under way. */
  readonly #awaitingFinish: (number | undefined)[] = [];
  readonly #report: (report: SkyReport) => void;

  constructor(
    scene: Scene,
    countOf: (options: ResolvedOptions) => number,
    report: (report: SkyReport) => void,
  ) {
    this.animator = new Animator(scene, countOf);
    this.#report = report;
  }

  handle(command: SkyCommand): void {
    switch (command.type) {
      case 'scene':
        return this.animator.setScene(command.scene, command.change);
      case 'feature':
        return this.animator.deliver(command.name, command.message, (value) =>
          this.#report({ type: 'answer', id: command.id, value }),
        );
      case 'finished':
        this.#awaitingFinish.push(command.id);
    }
  }

  /** `drawn` says whether there is a picture on screen. */
  sendNews(frame: Frame, drawn: boolean): void {
    for (const news of this.animator.takeNews(frame, drawn)) this.#report(news);
  }

  /** Answers those who wait for the eases, if they have ended or time has `stopped`. */
  answerIfFinished(stopped = false): void {
    if (!this.#awaitingFinish.length || !(stopped || this.animator.settled)) return;
    for (const id of this.#awaitingFinish.splice(0)) this.#report({ type: 'answer', id });
  }
}
