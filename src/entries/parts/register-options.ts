// Imported for its effect, by Node scripts and the playground, which need every feature's names but no shader.
import { avoidOptions } from '../../features/avoid/options.js';
import { figureOptions } from '../../features/figure/options.js';
import { touchOptions } from '../../features/touch/options.js';
import { spritesOptions } from '../../features/sprites/options.js';
import { storyOptions } from '../../features/story/options.js';
import { catalogOptions } from '../../features/catalog/options.js';
import { shaderOptions } from '../../features/shader/options.js';
import { register } from '../../options/registry.js';
import { spaceOptions } from './space-options.js';

register(
  ...spaceOptions,
  avoidOptions,
  figureOptions,
  touchOptions,
  spritesOptions,
  storyOptions,
  catalogOptions,
  shaderOptions,
);
