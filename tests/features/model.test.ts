import { Document, Primitive, WebIO } from '@gltf-transform/core';
import {
  ALL_EXTENSIONS,
  EXTMeshGPUInstancing,
  EXTMeshoptCompression,
} from '@gltf-transform/extensions';
import dracoBunny from '@pmndrs/assets/models/bunny.glb.js';
import { MeshoptEncoder } from 'meshoptimizer/encoder';
import { SphereGeometry } from 'three';
import { describe, expect, test } from 'vitest';
import { renderImage } from '../../src/entries/export.js';
import { addBox, entries, onPage } from '../support/fields.js';
import { bar, HEIGHT, OWN_COLORS, redOf, stageFigure, WIDTH } from '../support/figures.js';
import { decode, difference, measure, pictureOf } from '../support/pictures.js';

const RED = [1, 0, 0, 1];
const GREEN = [0, 1, 0, 1];
const urlOf = (bytes) => `url(${URL.createObjectURL(new Blob([bytes]))})`;

/** Builds a model from the parts that `build` asks for. */
function makeModel(build) {
  const model = new Document();
  const buffer = model.createBuffer();
  const scene = model.createScene();
  const accessor = (type, array) => model.createAccessor('', buffer).setType(type).setArray(array);
  function ball(color = RED) {
    const { attributes, index } = new SphereGeometry(1, 24, 16);
    const primitive = model
      .createPrimitive()
      .setIndices(accessor('SCALAR', index.array))
      .setAttribute('POSITION', accessor('VEC3', attributes.position.array))
      .setAttribute('TEXCOORD_0', accessor('VEC2', attributes.uv.array))
      .setMaterial(model.createMaterial().setBaseColorFactor(color));
    const node = model.createNode().setMesh(model.createMesh().addPrimitive(primitive));
    scene.addChild(node);
    return { node, primitive, vertices: attributes.position.count };
  }
  build({ model, scene, accessor, ball });
  return model;
}

async function glbOf(build) {
  await MeshoptEncoder.ready;
  const io = new WebIO()
    .registerExtensions(ALL_EXTENSIONS)
    .registerDependencies({ 'meshopt.encoder': MeshoptEncoder });
  return io.writeBinary(makeModel(build));
}

const pictureOfModel = async (build, options) =>
  (await stageFigure({ figure: urlOf(await glbOf(build)), ...options })).at();

/** How far to the right of the green light the red light is. */
const redFromGreen = (picture) =>
  measure(picture, undefined, 0).x - measure(picture, undefined, 1).x;

describe('the picture', () => {
  test('a ball is centred and fitted, and reads as solid: lit from above, with a bright rim', async () => {
    const picture = await pictureOfModel(
      ({ ball }) => ball().node.setTranslation([90, -7, 3]).setScale([50, 50, 50]),
      { count: 30_000 },
    );
    const red = (box) => measure(picture, box, 0).mean;
    expect(red([0, 0, 60, HEIGHT])).toBeLessThan(0.005);
    expect(red([180, 0, WIDTH, HEIGHT])).toBeLessThan(0.005);
    const middle = red([112, 60, 128, 76]);
    expect(red([105, 22, 135, 34])).toBeGreaterThan(1.8 * middle);
    expect(red([166, 52, 169, 68])).toBeGreaterThan(1.8 * middle);
  });

  test('the side that faces away is dim', async () => {
    const halves = ({ ball, accessor }) => {
      const { primitive, vertices } = ball([1, 1, 1, 1]);
      const z = (vertex) => primitive.getAttribute('POSITION').getElement(vertex, [])[2];
      const colors = Array.from({ length: vertices }, (_, at) =>
        z(at) > 0 ? [1, 0, 0] : [0, 1, 0],
      );
      primitive.setAttribute('COLOR_0', accessor('VEC3', new Float32Array(colors.flat())));
    };
    const { at } = await stageFigure({ figure: urlOf(await glbOf(halves)) });
    const redOverGreen = (picture) =>
      measure(picture, [95, 35, 145, 85], 0).light / measure(picture, [95, 35, 145, 85], 1).light;
    expect(redOverGreen(at())).toBeGreaterThan(3);
    expect(redOverGreen(at({ figureTurn: [180, 0, 0] }))).toBeLessThan(1 / 2);
  });

  test('blur spreads what is off the sharp plane', async () => {
    const { at } = await stageFigure({ figure: urlOf(await glbOf(({ ball }) => ball())) });
    const outside = (picture) => measure(picture, [174, 40, 190, 80], 0).light;
    expect(outside(at({ blur: 16, focus: 1 }))).toBeGreaterThan(
      2 * outside(at({ blur: 16, focus: 0 })) + 1,
    );
  });

  test('a flat figure morphs into a model', async () => {
    const ball = urlOf(await glbOf(({ ball }) => ball()));
    const story = await stageFigure({}, [{ figure: bar(0) }, { figure: ball }]);
    const plain = await stageFigure({ figure: ball });
    expect(difference(story.at({ progress: 1 - 1e-4 }), plain.at())).toBeLessThan(12);
    expect(redOf(story.at({ progress: 0 })).x).toBeLessThan(-50);
  });
});

describe('files as people have them', () => {
  /** Each puts a red ball to the right of a green one. */
  const layouts = {
    'nested transforms': ({ model, scene, ball }) => {
      const { node } = ball();
      const parent = model.createNode().setRotation([0, 0, 1, 0]);
      scene.addChild(parent.addChild(node.setTranslation([-3, 0, 0])));
    },
    'a mirror': ({ model, scene, ball }) => {
      scene.addChild(
        model
          .createNode()
          .setScale([-1, 1, 1])
          .addChild(ball().node.setTranslation([-3, 0, 0])),
      );
    },
    'a skin': ({ model, scene, ball, accessor }) => {
      const { node, primitive, vertices } = ball();
      const joint = model.createNode().setTranslation([3, 0, 0]);
      scene.addChild(joint);
      primitive.setAttribute('JOINTS_0', accessor('VEC4', new Uint8Array(4 * vertices)));
      primitive.setAttribute(
        'WEIGHTS_0',
        accessor('VEC4', new Float32Array(4 * vertices).fill(0.25)),
      );
      node.setSkin(model.createSkin().addJoint(joint)).setTranslation([-9, 0, 0]);
    },
    'a morph target': ({ model, ball, accessor }) => {
      const { node, primitive, vertices } = ball();
      const shift = new Float32Array(3 * vertices).map((_, at) => (at % 3 ? 0 : 6));
      primitive.addTarget(
        model.createPrimitiveTarget().setAttribute('POSITION', accessor('VEC3', shift)),
      );
      node.getMesh().setWeights([0.5]);
    },
    instances: ({ model, ball, accessor }) => {
      const batch = model.createExtension(EXTMeshGPUInstancing).createInstancedMesh();
      batch.setAttribute('TRANSLATION', accessor('VEC3', new Float32Array([3, 0, 0])));
      ball().node.setExtension('EXT_mesh_gpu_instancing', batch);
    },
    'meshopt compression': ({ model, ball }) => {
      model.createExtension(EXTMeshoptCompression).setRequired(true);
      ball().node.setTranslation([3, 0, 0]);
    },
  };
  const besideGreen = (layout) => (parts) => (parts.ball(GREEN), layout(parts));

  test.each(Object.keys(layouts))('%s', async (name) => {
    const picture = await pictureOfModel(besideGreen(layouts[name]));
    expect(redFromGreen(picture)).toBeGreaterThan(35);
    expect(
      measure(picture, undefined, 0).light / measure(picture, undefined, 1).light,
    ).toBeGreaterThan(0.7);
  });

  test.each(['POINTS', 'LINES'])('only %s', async (mode) => {
    const picture = await pictureOfModel(({ ball }) => {
      ball(GREEN).primitive.setMode(Primitive.Mode[mode]);
      const { node, primitive } = ball();
      primitive.setMode(Primitive.Mode[mode]);
      node.setTranslation([3, 0, 0]);
    });
    expect(redFromGreen(picture)).toBeGreaterThan(35);
  });

  test('a texture', async () => {
    const context = new OffscreenCanvas(4, 4).getContext('2d');
    for (const [color, top] of [
      ['#f00', 0],
      ['#0f0', 2],
    ]) {
      context.fillStyle = color;
      context.fillRect(0, top, 4, 2);
    }
    const image = new Uint8Array(await (await context.canvas.convertToBlob()).arrayBuffer());
    const picture = await pictureOfModel(
      ({ model, ball }) => {
        const texture = model.createTexture().setImage(image).setMimeType('image/png');
        ball([1, 1, 1, 1]).primitive.getMaterial().setBaseColorTexture(texture);
      },
      // The first rows of the image are at the ball's bottom, which this turns to the right.
      { figureTurn: [0, 0, -90] },
    );
    expect(redFromGreen(picture)).toBeGreaterThan(25);
  });

  test('Draco compression, in an export', async () => {
    const options = {
      ...OWN_COLORS,
      colors: '#fff',
      figureColors: 'sky',
      figure: `url(${dracoBunny})`,
    };
    const picture = await decode(await renderImage(options, { width: WIDTH, height: HEIGHT }));
    expect(measure(picture, [95, 45, 145, 85]).mean).toBeGreaterThan(
      4 * measure(picture, [0, 0, 60, HEIGHT]).mean,
    );
  });

  test('glTF as JSON', async () => {
    const { json, resources } = await new WebIO().writeJSON(makeModel(({ ball }) => ball()));
    const [buffer] = json.buffers;
    buffer.uri = `data:application/octet-stream;base64,${btoa(String.fromCharCode(...resources[buffer.uri]))}`;
    const { at } = await stageFigure({ figure: urlOf(JSON.stringify(json)) });
    expect(difference(at(), await pictureOfModel(({ ball }) => ball()))).toBe(0);
  });
});

describe('a bad file gives one error, and the sky goes on', () => {
  const stated = {
    asset: { version: '2.0' },
    accessors: [{ count: 18e6 }],
    meshes: [{ primitives: [{ attributes: { POSITION: 0 } }] }],
  };
  test.each([
    [
      'a missing one',
      async () => 'url(/missing.glb)',
      /model "\/missing\.glb" (did not load|is damaged)/,
    ],
    [
      'one that is cut short',
      async () => urlOf((await glbOf(({ ball }) => ball())).slice(0, 3000)),
      /is damaged/,
    ],
    ['one with no mesh', async () => urlOf(await glbOf(() => {})), /has nothing to show/],
    [
      'one past the limit',
      async () => urlOf(JSON.stringify(stated)),
      /has 6,000,000 triangles, and the most is 5,000,000/,
    ],
  ])('%s', async (_, figureOf, message) => {
    const options = { ...OWN_COLORS, paused: true };
    const field = onPage.create(addBox(60, 40), { ...options, figure: await figureOf() });
    const errors = [];
    field.on('error', (error) => errors.push(error.message));
    await expect.poll(() => errors).toEqual([expect.stringMatching(message)]);
    expect(
      difference(await pictureOf(field), await pictureOf(onPage.create(addBox(60, 40), options))),
    ).toBe(0);
  });
});

test.each(entries)('a field $name shows a model', async ({ create }) => {
  const field = create(addBox(80, 60), { ...OWN_COLORS, count: 1000, speed: 0 });
  field.setOptions({ figure: urlOf(await glbOf(({ ball }) => ball())) }, { duration: 50 });
  await field.finished;
  expect(redOf(await pictureOf(field)).light).toBeGreaterThan(100);
});
