import { story } from '../features/story/index.js';
import { register } from '../options/registry.js';

register(story);

export type { Keyframe } from '../features/story/keyframes.js';
