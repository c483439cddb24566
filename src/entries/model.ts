import { figure } from '../features/figure/index.js';
import { model } from '../features/model/index.js';
import { register } from '../options/registry.js';

register(figure, model);
