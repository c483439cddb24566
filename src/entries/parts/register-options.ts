// Imported for its effect, by Node scripts. They need every feature's names, and cannot load a shader.
import { avoidOptions } from '../../features/avoid/options.js';
import { clustersOptions } from '../../features/clusters/options.js';
import { farSkyOptions } from '../../features/far-sky/options.js';
import { freeOptions } from '../../features/free/options.js';
import { meteorsOptions } from '../../features/meteors/options.js';
import { spiralOptions } from '../../features/spiral/options.js';
import { figureOptions } from '../../features/figure/options.js';
import { touchOptions } from '../../features/touch/options.js';
import { spritesOptions } from '../../features/sprites/options.js';
import { storyOptions } from '../../features/story/options.js';
import { catalogOptions } from '../../features/catalog/options.js';
import { shaderOptions } from '../../features/shader/options.js';
import { register } from '../../options/registry.js';

register(farSkyOptions);
register(meteorsOptions);
register(avoidOptions);
register(clustersOptions);
register(spiralOptions);
register(freeOptions);
register(figureOptions);
register(touchOptions);
register(spritesOptions);
register(storyOptions);
register(catalogOptions);
register(shaderOptions);
