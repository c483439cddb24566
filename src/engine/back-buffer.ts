import type { View } from '../sky/frame.js';

/**
 * With a software renderer, the page's thread waits at the next paint for all that was drawn on a
 * canvas. So a frame is drawn here first, and is copied to the canvas once a fence has passed.
 */
export interface BackBuffer {
  /** The paint that follows a tick would wait for any command given before it, so the task runs after it. */
  afterPaint(task: () => void): void;
  /** Runs the commands with this buffer bound. They return what to do once they have been carried out. */
  record(view: View, commands: () => () => void): void;
  /** Does that if the time has come. It never waits, and is false while a frame is still on its way. */
  poll(): boolean;
  /** Forgets the frame that is on its way. */
  dropFrame(): void;
  copyToCanvas(): void;
  destroy(): void;
}

export function createBackBuffer(gl: WebGL2RenderingContext): BackBuffer {
  const framebuffer = gl.createFramebuffer();
  const color = gl.createRenderbuffer();
  let fence: WebGLSync | null = null;
  let [width, height] = [0, 0];
  let timer: ReturnType<typeof setTimeout> | undefined;
  let whenDrawn: (() => void) | undefined;
  const dropFrame = (): void => (timer = whenDrawn = void clearTimeout(timer));
  return {
    afterPaint(task) {
      timer = setTimeout(() => {
        dropFrame();
        task();
        gl.flush();
      });
    },
    record(view, commands) {
      gl.bindFramebuffer(gl.FRAMEBUFFER, framebuffer);
      if (width !== view.width || height !== view.height) {
        ({ width, height } = view);
        gl.bindRenderbuffer(gl.RENDERBUFFER, color);
        gl.renderbufferStorage(gl.RENDERBUFFER, gl.RGBA8, width, height);
        gl.framebufferRenderbuffer(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.RENDERBUFFER, color);
      }
      whenDrawn = commands();
      gl.bindFramebuffer(gl.FRAMEBUFFER, null);
      gl.deleteSync(fence);
      fence = gl.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0);
    },
    poll() {
      const next = whenDrawn;
      if (next && gl.getSyncParameter(fence as WebGLSync, gl.SYNC_STATUS) !== gl.UNSIGNALED) {
        dropFrame();
        next();
      }
      return !timer && !whenDrawn;
    },
    dropFrame,
    copyToCanvas() {
      const { drawingBufferWidth: right, drawingBufferHeight: top } = gl;
      gl.bindFramebuffer(gl.READ_FRAMEBUFFER, framebuffer);
      gl.blitFramebuffer(0, 0, width, height, 0, 0, right, top, gl.COLOR_BUFFER_BIT, gl.NEAREST);
      gl.bindFramebuffer(gl.FRAMEBUFFER, null);
    },
    destroy() {
      dropFrame();
      gl.deleteSync(fence);
      gl.deleteRenderbuffer(color);
      gl.deleteFramebuffer(framebuffer);
    },
  };
}
