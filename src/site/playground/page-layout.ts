import { tracesElement } from '../../bench/settings.js';
import { parseColor } from '../../options/colors.js';
import type { Point } from '../../options/table.js';
import { byId } from '../dom.js';
import { controlOptions } from './design.js';
import type { State } from './state.js';

/** The sample text stands aside from the sky's subject. */
function textSide([across]: Point): string {
  if (across > 0.6) return 'left';
  return across < 0.4 ? 'right' : '';
}

/** Lays out the page around the sky to suit the design. */
export function arrangePage(state: State): void {
  const options = controlOptions(state);
  const [red, green, blue, alpha] = parseColor(options.background) ?? [0, 0, 0, 1];
  const { classList, dataset } = document.body;
  classList.toggle('comparing', state.design.compare);
  classList.toggle('framed', Boolean(options.figure || state.look.headline));
  classList.toggle('traced', tracesElement(options));
  classList.toggle('scrolls', Boolean(options.scroll || options.scrollTravel));
  classList.toggle('see-through', alpha < 1);
  classList.toggle('daylight', alpha * (0.3 * red + 0.6 * green + 0.1 * blue) > 0.55);
  dataset.textSide = textSide(options.center);
  byId('sample').hidden = !state.sampleText;
}
