import { ALL_FORMATS, BlobSource, CanvasSink, Input } from 'mediabunny';

/** Every frame of a video, as the browser decodes it. */
export async function videoFrames(file) {
  const input = new Input({ formats: ALL_FORMATS, source: new BlobSource(file) });
  const frames = [];
  for await (const { canvas } of new CanvasSink(await input.getPrimaryVideoTrack()).canvases()) {
    frames.push(canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height));
  }
  return frames;
}
