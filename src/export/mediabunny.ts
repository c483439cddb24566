export type Mediabunny = Awaited<ReturnType<typeof loadMediabunny>>;

// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- a list of its own parts
export async function loadMediabunny() {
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
