// Labels are ordinary elements, which `field.project` places.
import type { Starfield } from 'starfield-gl';
import type { Landmark } from './planetarium.data.js';

export interface Label {
  name: string;
  kind: Landmark['kind'] | 'compass';
  ra: number;
  dec: number;
}

const MOST_LABELS = 60;
/** A label's size in CSS pixels, which is near enough to tell whether two would touch. */
const LETTER_WIDTH = 9;
const LINE_HEIGHT = 18;

/** Shows the labels that are in view. Where two would touch, the earlier one stays. */
export function placeLabels(field: Starfield, holder: HTMLElement, labels: Label[]): void {
  const taken: { middle: number; y: number; width: number }[] = [];
  for (const label of labels) {
    const { x, y, visible } = field.project(label);
    if (!visible) continue;
    const width = LETTER_WIDTH * label.name.length;
    // A star's name hangs below it and to the right, and the others are centred.
    const box =
      label.kind === 'star' ? { middle: x + width / 2, y: y + 12, width } : { middle: x, y, width };
    const touches = taken.some(
      (other) =>
        Math.abs(other.y - box.y) < LINE_HEIGHT &&
        2 * Math.abs(other.middle - box.middle) < other.width + width,
    );
    if (touches) continue;
    const element = (holder.children[taken.length] ??
      holder.appendChild(document.createElement('span'))) as HTMLElement;
    if (element.textContent !== label.name) element.textContent = label.name;
    element.className = label.kind;
    element.style.transform = `translate(${x}px, ${y}px)`;
    taken.push(box);
    if (taken.length === MOST_LABELS) break;
  }
  while (holder.children.length > taken.length) holder.lastChild?.remove();
}
