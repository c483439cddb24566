import { figure } from '../features/figure/index.js';
import { register } from '../options/registry.js';

register(figure);
