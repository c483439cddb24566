// The colour of a model's surface: its material's, times its texture's and its vertices'.
import type { Accessor, Material, Primitive, Texture, TextureInfo } from '@gltf-transform/core';
import type { PBRSpecularGlossiness, Transform } from '@gltf-transform/extensions';
import { toSrgb } from '../../shared/srgb.js';

/** The stars cannot show finer detail than a texture of this side has. */
const TEXTURE_SIDE = 512;
const CLAMP_TO_EDGE = 33071;
const MIRRORED_REPEAT = 33648;

/** A place in a triangle. */
export interface Blend {
  vertices: ArrayLike<number>;
  weights: number[];
}

/** Gives sRGB and alpha, each from 0 to 1. */
export type Paint = (blend: Blend) => number[];

function blended(accessor: Accessor, { vertices, weights }: Blend): number[] {
  const [a, b, c] = [0, 1, 2].map((at) => accessor.getElement(vertices[at], [] as number[]));
  return a.map((part, at) => part * weights[0] + b[at] * weights[1] + c[at] * weights[2]);
}

/** Gives nothing for an image that the browser cannot decode, such as KTX2. */
async function decode(texture: Texture): Promise<Uint8ClampedArray | undefined> {
  const file = new Blob([texture.getImage() ?? '']);
  const size = { resizeWidth: TEXTURE_SIDE, resizeHeight: TEXTURE_SIDE };
  const bitmap = await createImageBitmap(file, size).catch(() => undefined);
  const context = new OffscreenCanvas(TEXTURE_SIDE, TEXTURE_SIDE).getContext('2d');
  if (!bitmap || !context) return undefined;
  context.drawImage(bitmap, 0, 0);
  return context.getImageData(0, 0, TEXTURE_SIDE, TEXTURE_SIDE).data;
}

function texelOf(coordinate: number, wrapping: number): number {
  let fraction = coordinate - Math.floor(coordinate);
  if (wrapping === CLAMP_TO_EDGE) fraction = Math.max(coordinate, 0);
  if (wrapping === MIRRORED_REPEAT && Math.floor(coordinate) % 2) fraction = 1 - fraction;
  return Math.min(Math.floor(fraction * TEXTURE_SIDE), TEXTURE_SIDE - 1);
}

function texturePaint(
  primitive: Primitive,
  info: TextureInfo,
  pixels: Uint8ClampedArray,
): Paint | undefined {
  const transform = info.getExtension<Transform>('KHR_texture_transform');
  const set = transform?.getTexCoord() ?? info.getTexCoord();
  const coordinates = primitive.getAttribute(`TEXCOORD_${set}`);
  if (!coordinates) return undefined;
  const offset = transform?.getOffset() ?? [0, 0];
  const scale = transform?.getScale() ?? [1, 1];
  const cosine = Math.cos(transform?.getRotation() ?? 0);
  const sine = Math.sin(transform?.getRotation() ?? 0);
  return (blend) => {
    const [u, v] = blended(coordinates, blend).map((part, axis) => part * scale[axis]);
    const x = texelOf(offset[0] + cosine * u + sine * v, info.getWrapS());
    const y = texelOf(offset[1] - sine * u + cosine * v, info.getWrapT());
    const at = 4 * (y * TEXTURE_SIDE + x);
    return Array.from(pixels.subarray(at, at + 4), (byte) => byte / 255);
  };
}

interface BaseColor {
  factor: number[];
  texture?: Texture | null;
  info?: TextureInfo | null;
}

function baseColorOf(material: Material | null): BaseColor {
  const older = material?.getExtension<PBRSpecularGlossiness>(
    'KHR_materials_pbrSpecularGlossiness',
  );
  return {
    factor: older?.getDiffuseFactor() ?? material?.getBaseColorFactor() ?? [1, 1, 1, 1],
    texture: older?.getDiffuseTexture() ?? material?.getBaseColorTexture(),
    info: older?.getDiffuseTextureInfo() ?? material?.getBaseColorTextureInfo(),
  };
}

/** Gives the paint of each primitive. A texture is decoded once, however many use it. */
export async function paintsOf(primitives: Primitive[]): Promise<Map<Primitive, Paint>> {
  const decoded = new Map<Texture, Uint8ClampedArray | undefined>();
  const paints = new Map<Primitive, Paint>();
  for (const primitive of new Set(primitives)) {
    const material = primitive.getMaterial();
    const { factor, texture, info } = baseColorOf(material);
    if (texture && !decoded.has(texture)) decoded.set(texture, await decode(texture));
    const pixels = texture && decoded.get(texture);
    const fromTexture = pixels && info ? texturePaint(primitive, info, pixels) : undefined;
    const vertexColors = primitive.getAttribute('COLOR_0');
    const opaque = (material?.getAlphaMode() ?? 'OPAQUE') === 'OPAQUE';

    paints.set(primitive, (blend) => {
      const tint = vertexColors ? blended(vertexColors, blend) : [];
      const texel = fromTexture?.(blend) ?? [1, 1, 1, 1];
      const linear = factor.map((part, at) => part * (tint[at] ?? 1));
      const color = [0, 1, 2].map((at) => toSrgb(linear[at]) * texel[at]);
      return [...color, opaque ? 1 : linear[3] * texel[3]];
    });
  }
  return paints;
}
