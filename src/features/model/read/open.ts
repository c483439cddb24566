// Fetches and decodes a glTF file.
import { Logger, WebIO } from '@gltf-transform/core';
import type { Document, JSONDocument } from '@gltf-transform/core';
import { ALL_EXTENSIONS } from '@gltf-transform/extensions';
import createDracoDecoder from 'draco3dgltf/draco_decoder_gltf_nodejs.js';
import dracoWasm from 'draco3dgltf/draco_decoder_gltf.wasm?url&inline';
import { MeshoptDecoder } from 'meshoptimizer/decoder';

const MAX_MEGABYTES = 200;
const MAX_TRIANGLES = 5_000_000;

/** Its message completes the sentence "The model …". */
export class ModelFault extends Error {}

function checkBytes(bytes: number): void {
  if (bytes <= MAX_MEGABYTES * 1e6) return;
  throw new ModelFault(`is ${Math.ceil(bytes / 1e6)} MB, and the most is ${MAX_MEGABYTES} MB`);
}

/** A point or a line counts as a triangle does. */
export function checkTriangles(triangles: number): void {
  if (triangles <= MAX_TRIANGLES) return;
  const [has, most] = [triangles, MAX_TRIANGLES].map((n) => Math.ceil(n).toLocaleString('en-US'));
  throw new ModelFault(`has ${has} triangles, and the most is ${most}`);
}

async function download(address: string, what = 'it'): Promise<Uint8Array<ArrayBuffer>> {
  const response = await fetch(address).catch(() => undefined);
  if (!response?.ok) {
    const cause = address.startsWith('file:')
      ? 'a page that is opened from disk may not read files. Serve the page over HTTP'
      : `${what} is missing, or is closed to this origin (CORS)`;
    throw new ModelFault(`did not load: ${cause}`);
  }
  checkBytes(Number(response.headers.get('content-length')));
  const bytes = new Uint8Array(await response.arrayBuffer());
  checkBytes(bytes.length);
  return bytes;
}

/** Fetches the model, and any files beside it that it names, within the limits. */
class ModelIO extends WebIO {
  readonly #address: string;

  constructor(address: string) {
    super();
    this.#address = address;
  }

  protected readURI(uri: string, type: 'view'): Promise<Uint8Array<ArrayBuffer>>;
  protected readURI(uri: string, type: 'text'): Promise<string>;
  protected async readURI(uri: string, type: 'view' | 'text'): Promise<Uint8Array | string> {
    const bytes = await download(uri, uri === this.#address ? 'it' : `its file "${uri}"`);
    return type === 'text' ? new TextDecoder().decode(bytes) : bytes;
  }
}

/** What the file says of itself, so that one past the limit is refused before it is decoded. */
function statedTriangles({ json }: JSONDocument): number {
  const primitives = json.meshes?.flatMap((mesh) => mesh.primitives) ?? [];
  return primitives.reduce((sum, { indices, attributes }) => {
    const corners = json.accessors?.[indices ?? attributes.POSITION]?.count ?? 0;
    return sum + corners / 3;
  }, 0);
}

export async function openModel(address: string): Promise<Document> {
  const io = new ModelIO(address).setLogger(new Logger(Logger.Verbosity.SILENT));
  const file = await io.readAsJSON(address);
  checkTriangles(statedTriangles(file));

  io.registerExtensions(ALL_EXTENSIONS);
  // A page's policy may forbid WebAssembly, so a decoder starts only for a file that needs it.
  const used = file.json.extensionsUsed?.join() ?? '';
  if (used.includes('draco')) {
    const wasmBinary = await (await fetch(dracoWasm)).arrayBuffer();
    io.registerDependencies({ 'draco3d.decoder': await createDracoDecoder({ wasmBinary }) });
  }
  if (used.includes('meshopt')) {
    await MeshoptDecoder.ready;
    io.registerDependencies({ 'meshopt.decoder': MeshoptDecoder });
  }
  return io.readJSON(file);
}
