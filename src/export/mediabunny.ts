export type Mediabunny = Pick<
  typeof import('mediabunny'),
  | 'Mp4OutputFormat'
  | 'NullTarget'
  | 'Output'
  | 'Quality'
  | 'StreamTarget'
  | 'VideoSample'
  | 'VideoSampleSource'
  | 'WebMOutputFormat'
  | 'canEncodeVideo'
>;

export async function loadMediabunny(): Promise<Mediabunny> {
  // Bundlers let a missing package pass inside `try`, and Vite keeps only the parts that are named.
  try {
    const {
      Mp4OutputFormat,
      NullTarget,
      Output,
      Quality,
      StreamTarget,
      VideoSample,
      VideoSampleSource,
      WebMOutputFormat,
      canEncodeVideo,
    } = await import('mediabunny');
    return {
      Mp4OutputFormat,
      NullTarget,
      Output,
      Quality,
      StreamTarget,
      VideoSample,
      VideoSampleSource,
      WebMOutputFormat,
      canEncodeVideo,
    };
  } catch (cause) {
    throw new Error(
      'Video needs the package mediabunny, which did not load: npm install mediabunny',
      { cause },
    );
  }
}
