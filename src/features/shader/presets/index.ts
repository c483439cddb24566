import { aurora } from './aurora.js';
import { embers } from './embers.js';
import { rings } from './rings.js';
import { silk } from './silk.js';
import { vortex } from './vortex.js';
import { wave } from './wave.js';

/** Each is only a shader and options, as a caller could have written them. */
export const shaderPresets = { wave, vortex, silk, rings, aurora, embers };
