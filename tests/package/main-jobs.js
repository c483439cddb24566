// Runs in a page, against the installed package. The entries are imported one by one, and each job
// gives whether it had its effect.
import { createStarfield } from 'starfield-gl/lite';

const [WIDTH, HEIGHT] = [160, 100];
const SKY = { count: 1500, background: '#000', paused: true };

function addBox(name = 'div') {
  const box = document.body.appendChild(document.createElement(name));
  box.style.cssText = `position:fixed;top:0;left:0;width:${WIDTH}px;height:${HEIGHT}px`;
  return box;
}

async function lightOf(picture) {
  const context = new OffscreenCanvas(WIDTH, HEIGHT).getContext('2d');
  context.drawImage(await createImageBitmap(picture), 0, 0);
  const { data } = context.getImageData(0, 0, WIDTH, HEIGHT);
  return data.reduce((sum, value, at) => sum + (at % 4 < 3 ? value : 0), 0);
}

async function lightAt(field) {
  field.seek(1.3);
  return lightOf(await field.snapshot());
}

async function lightWith(options, act, create = createStarfield, box = addBox()) {
  const field = create(box, { ...SKY, ...options });
  await act?.(field);
  const light = await lightAt(field);
  field.destroy();
  box.remove();
  return light;
}

const changes = async (options, act, plain = {}) =>
  (await lightWith({ ...plain, ...options }, act)) !== (await lightWith(plain));

/** For options that load a picture. Until it has loaded, the sky is the plain one or empty. */
async function changesOnceLoaded(options) {
  const plain = await lightWith({});
  const hasChanged = (light) => light > 1000 && light !== plain;
  const untilChanged = async (field) => {
    for (let tries = 0; tries < 1000 && !hasChanged(await lightAt(field)); tries++) {
      await new Promise(requestAnimationFrame);
    }
  };
  return hasChanged(await lightWith(options, untilChanged));
}

const drawsAlike = async (create) =>
  (await lightWith({}, undefined, create)) === (await lightWith({}));

const jobs = {
  lite: async () => (await lightWith({})) > 1000,
  'far-sky': () => import('starfield-gl/far-sky').then(() => changes({ nebula: 1 })),
  meteors: () => import('starfield-gl/meteors').then(() => changes({ meteors: 120 })),
  avoid: () => import('starfield-gl/avoid').then(() => changes({ avoid: 'div' })),
  theme: () => import('starfield-gl/theme').then(() => changes({ colors: 'var(--none, red)' })),
  async jump() {
    await import('starfield-gl/jump');
    return changes({}, (field) => field.jump({ to: { seed: 2 } }));
  },
  async camera() {
    await import('starfield-gl/camera');
    return changes({}, (field) => field.setCamera({ offset: [70, 0] }));
  },
  async hdr() {
    const coarse = await lightWith({ count: 60_000 });
    await import('starfield-gl/hdr');
    return coarse !== (await lightWith({ count: 60_000 }));
  },
  async fallback() {
    await import('starfield-gl/fallback');
    const canvas = addBox('canvas');
    canvas.getContext('2d');
    return (await lightWith({}, undefined, createStarfield, canvas)) > 1000;
  },
  async renderer() {
    const { createRenderer } = await import('starfield-gl/renderer');
    const gl = new OffscreenCanvas(WIDTH, HEIGHT).getContext('webgl2');
    createRenderer(gl, SKY).render(0);
    return (await lightOf(gl.canvas)) > 1000;
  },
  space: () => import('starfield-gl/space').then(() => changes({ preset: 'spiral' })),
  figure: () => import('starfield-gl/figure').then(() => changesOnceLoaded({ figure: 'Hi' })),
  async model() {
    await import('starfield-gl/model');
    return changesOnceLoaded({ figure: `url(${window.modelUrl})` });
  },
  touch: () => import('starfield-gl/touch').then(() => changes({ blackHole: 0.2 })),
  sprites: () => import('starfield-gl/sprites').then(() => changesOnceLoaded({ sprites: 'petal' })),
  async story() {
    await import('starfield-gl/story');
    return changes({ progress: 0.5 }, (field) => field.setKeyframes([{ size: 2 }, { size: 9 }]));
  },
  async shader() {
    await import('starfield-gl/shader');
    const shader =
      'uniform float lit; void style(inout Star star, float time) { star.light = lit; }';
    const lightFor = (lit) => lightWith({ shader, uniforms: { lit } });
    return (await lightFor(1)) > 1000 && (await lightFor(0)) === 0;
  },
  async catalog() {
    const { lookAt, readCatalog } = await import('starfield-gl/catalog');
    const stars = readCatalog('ra,dec,mag\n88.8,7.4,0.4');
    const dark = { motion: 'free', speed: 0, count: 0, ...lookAt({ ra: 88.8, dec: 7.4 }) };
    return changes({}, (field) => field.setStars(stars), dark);
  },
  index: async () => drawsAlike((await import('starfield-gl')).createStarfield),
  worker: async () => drawsAlike((await import('starfield-gl/worker')).createStarfield),
  async element() {
    await import('starfield-gl/element');
    return drawsAlike((box, options) => {
      const element = Object.assign(document.createElement('star-field'), options);
      element.style.height = '100%';
      return box.appendChild(element).field;
    });
  },
  async react() {
    const [{ Starfield }, { createElement }, { createRoot }] = await Promise.all([
      import('starfield-gl/react'),
      import('react'),
      import('react-dom/client'),
    ]);
    const field = await new Promise((onReady) =>
      createRoot(addBox()).render(
        createElement(Starfield, { ...SKY, style: { height: HEIGHT }, onReady }),
      ),
    );
    return drawsAlike(() => field);
  },
  async three() {
    const [{ Starfield }, THREE] = await Promise.all([
      import('starfield-gl/three'),
      import('three'),
    ]);
    const renderer = new THREE.WebGLRenderer();
    renderer.render(new THREE.Scene().add(new Starfield(SKY)), new THREE.PerspectiveCamera());
    return (await lightOf(renderer.domElement)) > 1000;
  },
  async export() {
    const { renderImage } = await import('starfield-gl/export');
    return (await lightOf(await renderImage(SKY, { width: WIDTH, height: HEIGHT }))) > 1000;
  },
  async bench() {
    const { runBenchmark } = await import('starfield-gl/bench');
    const { rows } = await runBenchmark({ counts: [100], width: 64, height: 32 });
    return rows[0].count === 100;
  },
};

window.doMainJobs = async () => {
  const done = {};
  for (const [name, job] of Object.entries(jobs)) done[name] = await job().catch(String);
  return done;
};
