// The package's root also brings its encoder, and this file has no types of its own.
declare module 'draco3dgltf/draco_decoder_gltf_nodejs.js' {
  export default function createDecoder(settings: { wasmBinary: ArrayBuffer }): Promise<unknown>;
}

declare module 'draco3dgltf/draco_decoder_gltf.wasm?url&inline' {
  const dataUrl: string;
  export default dataUrl;
}
