import { defineElement, StarFieldElement } from '../components/element.js';
import { register } from '../options/registry.js';
import { standard } from './parts/standard.js';

register(...standard);
defineElement();

export { StarFieldElement };

declare global {
  interface HTMLElementTagNameMap {
    'star-field': StarFieldElement;
  }
}
