// The worker's script. It is given a model's address, and answers once.
import type { Answer } from '../answer.js';
import { ModelFault, openModel } from './open.js';
import { piecesOf } from './pieces.js';
import { sampleSurface } from './sample.js';

async function read(address: string): Promise<Answer> {
  try {
    return { surface: await sampleSurface(piecesOf(await openModel(address))) };
  } catch (error) {
    const { message } = error as Error;
    return {
      fault: error instanceof ModelFault ? message : `is damaged or is not glTF: ${message}`,
    };
  }
}

addEventListener('message', async ({ data }: MessageEvent<string>) =>
  postMessage(await read(data)),
);
