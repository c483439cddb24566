// Code that puts a design on a page.
import { importLines } from '../../bench/imports.js';
import { tracesElement, withFixedColors, withoutPage } from '../../bench/settings.js';
import { placeholderBackground } from '../../components/placeholder.js';
import { resolveOptions } from '../../options/resolve.js';
import type { Options, ResolvedOptions } from '../../options/table.js';
import { kebabCase, writeValue } from '../../options/text.js';
import { isPlaced } from './design.js';
import { attributeValue, literal, scriptText, styleText } from './escapes.js';
import { round } from './numbers.js';

export interface SnippetSettings {
  /** Whether a worker draws. By default it does, unless the design would lose by it. */
  worker?: boolean;
  /** Whether the sky has a box in the page's flow, and is not behind the whole page. */
  box?: boolean;
}

type Snippet = (options: Options, settings?: SnippetSettings) => string;
type Entry = [name: string, value: NonNullable<Options[keyof Options]>];

const entriesOf = (options: Options): Entry[] =>
  Object.entries(options).filter((entry): entry is Entry => entry[1] != null);

/** Why this design is better drawn on the page's thread. It is empty if a worker loses nothing. */
export function lostInWorker(options: Options): string {
  const { avoid, scroll, preserveDrawingBuffer } = resolveOptions(options);
  if (preserveDrawingBuffer) return "A tool that captures the page may miss a worker's canvas.";
  return avoid || scroll || tracesElement(options)
    ? 'This sky keeps step with the page, and a worker can trail a scroll by a frame.'
    : '';
}

const usesWorker = (options: Options, { worker }: SnippetSettings = {}): boolean =>
  worker ?? !lostInWorker(options);

function objectLiteral(options: Options): string {
  const lines = entriesOf(options).map(([name, value]) => `  ${name}: ${literal(value)},\n`);
  return `{\n${lines.join('')}}`;
}

const call = (options: Options): string =>
  entriesOf(options).length
    ? `createStarfield("body", ${objectLiteral(options)});`
    : 'createStarfield();';

const scriptTag = (attributes = ''): string =>
  `<!-- Put starfield.iife.js beside your page. -->
<script${attributes} src="starfield.iife.js"></script>`;

/** At least the height that an empty element takes by itself, so that the box never changes. */
const BOX_HEIGHT = 'max(300px, 70vh)';

/** What shows until the script has arrived. */
const backdrop = (options: Options): string =>
  `background: ${styleText(placeholderBackground(options))};`;

const element: Snippet = (options, settings = {}) => {
  const rules = settings.box
    ? `star-field:not([page]) { display: block; min-height: ${BOX_HEIGHT}; }
  star-field:not([page], :defined) { ${backdrop(options)} }`
    : `star-field { display: block; }
  star-field[page]:not(:defined)::before {
    content: ""; position: fixed; inset: 0; z-index: -1;
    ${backdrop(options)}
  }`;
  const attributes = [
    ...(settings.box ? [] : ['page']),
    ...(usesWorker(options, settings) ? ['worker'] : []),
    'controls',
    ...entriesOf(options).map(
      ([name, value]) => `${kebabCase(name)}=${attributeValue(writeValue(value))}`,
    ),
  ];
  const content = settings.box ? '<!-- Your content goes here. -->' : '';
  return `<style>
  ${rules}
</style>
<star-field ${attributes.join(' ')}>${content}</star-field>
${scriptTag(' defer')}`;
};

const script: Snippet = (options) => `${scriptTag()}
<script>
Starfield.${scriptText(call(options))}
</script>`;

const module: Snippet = (options, settings) => {
  const worker = usesWorker(options, settings);
  const entry = worker ? 'starfield-gl/worker' : 'starfield-gl';
  const imports = importLines(options, worker ? ['space'] : []);
  return `${imports}import { createStarfield } from "${entry}";

${call(options)}`;
};

const react: Snippet = (options, settings = {}) => {
  const props = [
    settings.box ? `style={{ minHeight: "${BOX_HEIGHT}" }}` : 'page',
    ...(usesWorker(options, settings) ? ['worker'] : []),
    ...entriesOf(options).map(([name, value]) => `${name}={${literal(value)}}`),
  ];
  return `${importLines(options)}import { Starfield } from "starfield-gl/react";

export default function Sky() {
  return <Starfield ${props.join(' ')} />;
}`;
};

/** From here a ball of radius 1 about fills the height of the snippet's camera. */
const BALL_DISTANCE = 2.3;

/** The lines that take the camera out of what it is to look at, if there is such a thing. */
function stepBack(options: ResolvedOptions): string {
  const { motion, distance, pivot } = options;
  if (isPlaced(options)) {
    return `\ncamera.translateZ(${BALL_DISTANCE}); // The stars are around the origin.`;
  }
  if (motion !== 'orbit') return '';
  return `\ncamera.position.set(${pivot[0]}, 0, ${-pivot[1]}); // The galaxy is at the origin.
camera.translateZ(${distance});`;
}

/** A whole scene. Its camera starts as the design's does, since the sky follows it from then on. */
const threeScene: Snippet = (design) => {
  const options = { ...withoutPage(withFixedColors(design)), poster: undefined };
  // Without a preset, this entry would choose `voyage`.
  const { preset = 'cruise' } = options;
  const resolved = resolveOptions(options);
  const { yaw, pitch, roll, zoom } = resolved;
  const angles = [pitch, -yaw, -roll].map((degrees) => round((degrees * Math.PI) / 180, 3));
  return `import * as THREE from "three";
${importLines(options, ['space'])}import { Starfield } from "starfield-gl/three";

const scene = new THREE.Scene();
scene.add(new Starfield(${objectLiteral({ preset, ...options })}));

const camera = new THREE.PerspectiveCamera(53, innerWidth / innerHeight);
camera.rotation.set(${angles.join(', ')}, "YXZ");${stepBack(resolved)}
camera.zoom = ${zoom};
camera.updateProjectionMatrix();

const renderer = new THREE.WebGLRenderer();
renderer.setPixelRatio(Math.min(devicePixelRatio, 2));
renderer.setSize(innerWidth, innerHeight);
document.body.append(renderer.domElement);
renderer.setAnimationLoop(() => renderer.render(scene, camera));`;
};

/** For each way in. A snippet that starts with "<" is markup, and needs the script's file. */
export const snippets: Record<string, Snippet> = {
  Element: element,
  'Script tag': script,
  Module: module,
  React: react,
  'three.js': threeScene,
};

/** The ways in that have each choice. */
export const WAYS_WITH = {
  worker: ['Element', 'Module', 'React'],
  box: ['Element', 'React'],
  // A bundler's project is served, so it can load a file by its name.
  files: ['Element', 'Script tag'],
  poster: ['Element', 'Script tag', 'Module', 'React'],
};
