// Imported for its effect, by the site and the benchmark's pages.
import { model } from '../../features/model/index.js';
import { register } from '../../options/registry.js';
import { all } from './all.js';

register(...all, model);
