// Imported for its effect, by the site and the benchmark's pages.
import { register } from '../../options/registry.js';
import { all } from './all.js';

register(...all);
