// ffmpeg reads the videos, since it had no part in writing them.
import { execFileSync } from 'node:child_process';
import { aptInstall, onPath } from '../../scripts/chromium.js';

export function ensureFfmpeg() {
  if (onPath('ffmpeg') || onPath('ffmpeg.exe') || aptInstall(['ffmpeg'])) return;
  throw new Error('These tests need ffmpeg and ffprobe on the PATH.');
}

const run = (program, ...words) =>
  execFileSync(program, ['-v', 'error', ...words], { maxBuffer: 2 ** 28 });

/** The video stream, the file's length in seconds, and the time of each frame. */
export function probeVideo(path) {
  const entries = 'stream:format=duration:frame=pts_time';
  const { streams, format, frames } = JSON.parse(
    run('ffprobe', '-show_entries', entries, '-of', 'json', path),
  );
  return {
    ...streams[0],
    seconds: +format.duration,
    times: frames.map((frame) => +frame.pts_time),
  };
}

/** Every frame, as RGBA bytes. ffmpeg's own VP9 decoder leaves out alpha, so that needs libvpx. */
export function decodeVideo(path, { alpha = false } = {}) {
  const decoder = alpha ? ['-c:v', 'libvpx-vp9'] : [];
  const output = ['-f', 'image2pipe', '-c:v', 'pam', '-pix_fmt', 'rgba', '-'];
  const all = run('ffmpeg', ...decoder, '-i', path, ...output);
  // Each frame has the same header, which gives its size.
  const header = all.toString('latin1', 0, all.indexOf('ENDHDR\n') + 'ENDHDR\n'.length);
  const [width, height] = /WIDTH (\d+)\nHEIGHT (\d+)/.exec(header).slice(1).map(Number);
  const stride = header.length + 4 * width * height;
  return Array.from({ length: all.length / stride }, (_, at) => ({
    width,
    height,
    data: all.subarray(at * stride + header.length, (at + 1) * stride),
  }));
}
