import fragment from '../shaders/texture.frag.glsl';
import vertex from '../../shaders/lib/screen.glsl';
import { Programs } from '../../src/gl/programs.js';
import { createQuadBatch } from '../../src/gl/quad-batch.js';
import { Target } from '../../src/gl/target.js';
import { createContext } from '../../src/bench/subjects.js';
import { glPeer, HEIGHT, WIDTH } from './peer.js';
import type { MakePeer } from './peer.js';

/** A background, and one picture blended over the whole of it: the least that a baked sky can cost. */
export const oneTexture: MakePeer = () => {
  const gl = createContext(WIDTH, HEIGHT);
  const program = new Programs(gl).get({ vertex, fragment });
  const quads = createQuadBatch(gl);
  const picture = new Target(gl, gl.RGBA8);
  picture.resize(WIDTH, HEIGHT);
  picture.drawInto(() => gl.clearBufferfv(gl.COLOR, 0, [0.3, 0.3, 0.3, 0.3]));
  gl.enable(gl.BLEND);
  gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
  gl.clearColor(0, 0, 0, 1);
  const draw = (): void => {
    gl.clear(gl.COLOR_BUFFER_BIT);
    program.use({ uPicture: picture.texture });
    quads.draw(1);
  };
  return glPeer(gl, draw, 0);
};
