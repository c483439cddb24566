import type { Options } from '../../options/table.js';
import type { Scene } from '../../sky/scene.js';
import type { Stop } from './keyframes.js';

/**
 * A figure cannot be interpolated, but `gather` can. So a keyframe with no figure takes its
 * neighbour's, at `gather` 0, which is the same picture. The options belong to another feature.
 */
export function gatherGradually(stops: Stop[], sceneWith: (patch: Options) => Scene): void {
  const figures = stops.map(
    ([, patch]) => (sceneWith(patch).options as { figure?: string }).figure,
  );
  stops.forEach((stop, at) => {
    const figure = figures[at + 1] || figures[at - 1];
    if (figure && !figures[at]) stop[1] = { ...stop[1], figure, gather: 0 } as Options;
  });
}
