// Runs in the page: takes down the real GL calls that set a scene up and draw one frame of it.
import type { Options } from '../../src/options/table.js';
import { createContext, floorSubject, starSubject } from '../../src/bench/subjects.js';
import { readBack } from '../../src/bench/timing.js';

export interface SceneToCapture {
  name: string;
  count: number;
  /** Without options, the scene is the floor. */
  options?: Options;
  /** Whether to keep the browser's picture, for the replay to be checked against. */
  check?: boolean;
}

/** A GL object is `{ id }`, and a typed array is `{ bytes }`, in base 64. */
export type Call = [name: string, args: unknown[], result?: unknown];

export interface CapturedScene extends Omit<SceneToCapture, 'options'> {
  setUp: Call[];
  frame: Call[];
  picture: string | null;
}

/** What only asks, or only WebGL has, needs no replaying. */
const LEFT_OUT = /^(get(?!UniformLocation)|is|pixelStorei|flush|delete)/;

function toBase64({ buffer, byteOffset, byteLength }: ArrayBufferView): string {
  return btoa(
    Array.from(new Uint8Array(buffer, byteOffset, byteLength), (byte) =>
      String.fromCharCode(byte),
    ).join(''),
  );
}

export function capture({ options, ...scene }: SceneToCapture): CapturedScene {
  const real = createContext(1280, 720);
  const calls: Call[] = [];
  const ids = new Map<object, number>();
  function describe(value: unknown, listed: boolean): unknown {
    if (!value || typeof value !== 'object' || Array.isArray(value)) return value;
    if (ArrayBuffer.isView(value)) {
      return listed ? [...(value as Float32Array)] : { bytes: toBase64(value) };
    }
    if (!ids.has(value)) ids.set(value, ids.size);
    return { id: ids.get(value) };
  }
  const gl = new Proxy(real, {
    get(_, name: string) {
      const member: unknown = Reflect.get(real, name);
      if (typeof member !== 'function') return member;
      return (...args: unknown[]): unknown => {
        const result: unknown = member.apply(real, args);
        const listed = name.startsWith('uniform');
        if (!LEFT_OUT.test(name)) {
          calls.push([name, args.map((arg) => describe(arg, listed)), describe(result, false)]);
        }
        return result;
      };
    },
  });

  // A month in, so that the check covers the shaders' precision too.
  const sky = options && starSubject(gl, { ...options, count: scene.count }, 'both', 30 * 86_400);
  while (sky && !sky.prepare()) readBack(real);
  const subject = sky ?? floorSubject(gl, scene.count);
  // The first frame also looks its uniforms up.
  subject.draw();
  const setUp = calls.splice(0);
  subject.draw();
  const picture = scene.check ? (real.canvas as HTMLCanvasElement).toDataURL().split(',')[1] : null;
  return { ...scene, setUp, frame: calls, picture };
}
