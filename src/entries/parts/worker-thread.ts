// The worker's script. It can draw every feature, so a page may import one after the worker has started.
import { avoidInEngine } from '../../features/avoid/draw.js';
import { cameraInEngine } from '../../features/camera/draw.js';
import { clusters } from '../../features/clusters/index.js';
import { farSky } from '../../features/far-sky/index.js';
import { free } from '../../features/free/index.js';
import { hdr } from '../../features/hdr/index.js';
import { jumpInEngine } from '../../features/jump/draw.js';
import { meteors } from '../../features/meteors/index.js';
import { spiral } from '../../features/spiral/index.js';
import { figureInEngine } from '../../features/figure/draw.js';
import { touchInEngine } from '../../features/touch/draw.js';
import { spritesInEngine } from '../../features/sprites/draw.js';
import { storyInEngine } from '../../features/story/draw.js';
import { catalogInEngine } from '../../features/catalog/draw.js';
import { shaderInEngine } from '../../features/shader/draw.js';
import { register } from '../../options/registry.js';
import { serveFields } from '../../worker/thread.js';

register(
  avoidInEngine,
  cameraInEngine,
  clusters,
  farSky,
  free,
  hdr,
  jumpInEngine,
  meteors,
  spiral,
  figureInEngine,
  touchInEngine,
  spritesInEngine,
  storyInEngine,
  catalogInEngine,
  shaderInEngine,
);
serveFields();
