import { hdr } from '../features/hdr/index.js';
import { register } from '../options/registry.js';

register(hdr);
