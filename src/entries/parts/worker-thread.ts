// The worker's script. It can draw every feature, so a page may import one after the worker has started.
import { avoidInEngine } from '../../features/avoid/draw.js';
import { jumpInEngine } from '../../features/jump/draw.js';
import { meteors } from '../../features/meteors/index.js';
import { figureInEngine } from '../../features/figure/draw.js';
import { touchInEngine } from '../../features/touch/draw.js';
import { spritesInEngine } from '../../features/sprites/draw.js';
import { storyInEngine } from '../../features/story/draw.js';
import { catalogInEngine } from '../../features/catalog/draw.js';
import { shaderInEngine } from '../../features/shader/draw.js';
import { register } from '../../options/registry.js';
import { serveFields } from '../../worker/thread.js';
import { space } from './space.js';

register(
  ...space,
  avoidInEngine,
  jumpInEngine,
  meteors,
  figureInEngine,
  touchInEngine,
  spritesInEngine,
  storyInEngine,
  catalogInEngine,
  shaderInEngine,
);
serveFields();
