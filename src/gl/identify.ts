/** The name of the GPU, or of the software that stands in for one. */
export function rendererName(gl: WebGL2RenderingContext): string {
  const name = gl.getParameter(gl.RENDERER) as string | null;
  // Firefox gives the real name here, and warns about the extension. The others mask it.
  const unmasking = name === 'WebKit WebGL' && gl.getExtension('WEBGL_debug_renderer_info');
  if (!unmasking) return name ?? '';
  return (gl.getParameter(unmasking.UNMASKED_RENDERER_WEBGL) as string | null) ?? '';
}

/** For reports. Code that draws reads the fields of a `Device` instead. */
export const isSoftware = (renderer: string): boolean =>
  /swiftshader|llvmpipe|softpipe|software|basic render/i.test(renderer);
