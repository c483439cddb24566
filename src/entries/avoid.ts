import { avoid } from '../features/avoid/index.js';
import { register } from '../options/registry.js';

register(avoid);
