import vertex from '../../shaders/lib/screen.glsl';
import fragment from '../../shaders/renderer/linear.frag.glsl';
import type { Target } from '../gl/target.js';
import type { Painter } from '../render/painter.js';
import type { Frame } from '../sky/frame.js';
import { paintInHost } from './host.js';

/**
 * Draws the sky into `picture`, and blends that into the host's target as linear light. Stars are
 * blended in sRGB, so only the finished picture can be converted without changing the look.
 */
export function paintLinear(painter: Painter, frame: Frame, picture: Target): void {
  const { programs, quads, refuse } = painter.kit;
  if (!picture.resize(frame.view.width, frame.view.height)) return refuse('a linear picture');
  picture.drawInto(() => paintInHost(painter, frame));
  programs.get({ vertex, fragment }).use({ uPicture: picture.texture });
  quads.draw(1);
}
