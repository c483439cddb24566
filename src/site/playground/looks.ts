// The gallery: finished designs to start from, and the few controls that matter for each.
import '../../entries/parts/register-options.js';
import { uniformsOf } from '../../features/shader/uniforms.js';
import { resolveOptions } from '../../options/resolve.js';
import { optionTable } from '../../options/table.js';
import type { Motion, OptionName, Options, PresetName } from '../../options/table.js';
import { kebabCase } from '../../options/text.js';

export interface Look {
  /** It names the thumbnail. A preset's look has the preset's name. */
  name: string;
  title: string;
  options: Options & { preset: PresetName };
  controls: OptionName[];
  /** A design with this look's preset counts as this look if it sets this option. */
  sign?: OptionName;
  /** Whether the sample headline is a part of the picture. */
  headline?: boolean;
}

const SPRITE_CONTROLS: OptionName[] = ['sprites', 'density', 'size', 'speed', 'tumble', 'press'];

/** Looks that are more than a preset. */
const MADE_LOOKS: Look[] = [
  {
    name: 'name',
    title: 'Your name',
    sign: 'figure',
    options: {
      preset: 'cruise',
      figure: 'Hello',
      figureFont: 'bold Georgia, serif',
      hover: 'repel',
    },
    controls: ['figure', 'figureScale', 'colors', 'figureColors', 'hover'],
  },
  {
    name: 'headline',
    title: 'Headline',
    sign: 'center',
    headline: true,
    options: { preset: 'spiral', center: [0.74, 0.56], distance: 3.3, roll: 32 },
    controls: ['center', 'distance', 'speed', 'colors'],
  },
  {
    name: 'leaves',
    title: 'Leaves',
    sign: 'sprites',
    options: {
      preset: 'petals',
      sprites: '🍂 🍁 🍁',
      density: 110,
      size: 17,
      background: '#1d120c',
    },
    controls: SPRITE_CONTROLS,
  },
  {
    name: 'emoji',
    title: 'Emoji',
    sign: 'sprites',
    options: {
      preset: 'confetti',
      sprites: '💖 ✨ 🎈 🎉',
      density: 120,
      size: 18,
      speed: 0.5,
      direction: 0,
      spin: 0,
      tumble: 0,
      press: 'burst',
    },
    controls: SPRITE_CONTROLS,
  },
  {
    name: 'swirl',
    title: 'Swirl',
    sign: 'hover',
    options: { preset: 'drift', speed: 0.15, hover: 'swirl', hoverRadius: 220, press: 'ripple' },
    controls: ['hover', 'hoverRadius', 'hoverStrength', 'press', 'count'],
  },
  {
    name: 'dive',
    title: 'Dive',
    sign: 'pivot',
    options: {
      preset: 'spiral',
      distance: 0.35,
      pivot: [0, -0.55],
      pitch: -20,
      roll: 8,
      zoom: 1.2,
    },
    controls: ['distance', 'pivot', 'pitch', 'count'],
  },
];

/** The tiles that a newcomer sees. The rest are folded away. */
export const FIRST_LOOKS = [
  'cruise',
  'spiral',
  'name',
  'wave',
  'black-hole',
  'aurora',
  'nebula',
  'leaves',
];
/** These come next, and then the rest. */
const NEXT_LOOKS = ['rings', 'vortex', 'silk', 'embers', 'headline', 'confetti'];

const SHADER_CONTROLS: OptionName[] = ['colors', 'speed', 'shader'];
const USUAL_CONTROLS: OptionName[] = ['count', 'speed', 'size', 'colors'];

const CONTROLS_BY_MOTION: Partial<Record<Motion, OptionName[]>> = {
  drift: ['count', 'speed', 'direction', 'size', 'colors'],
  orbit: ['count', 'distance', 'speed', 'center'],
  free: ['count', 'speed', 'galaxy', 'nebula'],
};

const CONTROLS_BY_PRESET: Partial<Record<PresetName, OptionName[]>> = {
  warp: ['count', 'speed', 'trail', 'colors'],
  deep: ['count', 'speed', 'galaxy', 'meteors'],
  nebula: ['nebula', 'nebulaColors', 'flow', 'count', 'speed'],
  clusters: ['count', 'clusters', 'speed', 'colors'],
  'black-hole': ['blackHole', 'center', 'speed'],
  aurora: ['uniforms', 'speed', 'shader'],
  planetarium: ['galaxy', 'count', 'zenith'],
};

/** With no catalogue, the planetarium has only its Milky Way to show, so it faces the brightest part. */
const AIMS: Partial<Record<PresetName, Options>> = { planetarium: { yaw: 94, pitch: -29 } };

/** A name in kebab-case or camelCase, as words. */
export function titleOf(name: string): string {
  const words = kebabCase(name).replaceAll('-', ' ').trim();
  return words[0].toUpperCase() + words.slice(1);
}

function controlsOf(preset: PresetName): OptionName[] {
  const { motion, sprites, shader } = resolveOptions({ preset });
  if (uniformsOf(shader).length) return ['uniforms', ...SHADER_CONTROLS];
  if (shader) return SHADER_CONTROLS;
  return sprites ? SPRITE_CONTROLS : (CONTROLS_BY_MOTION[motion] ?? USUAL_CONTROLS);
}

function presetLook(preset: PresetName): Look {
  const controls = CONTROLS_BY_PRESET[preset] ?? controlsOf(preset);
  return { name: preset, title: titleOf(preset), options: { ...AIMS[preset], preset }, controls };
}

function rankOf({ name }: Look): number {
  const ranked = [...FIRST_LOOKS, ...NEXT_LOOKS];
  return ranked.includes(name) ? ranked.indexOf(name) : ranked.length;
}

export const LOOKS = [...MADE_LOOKS, ...optionTable.preset.choices.map(presetLook)].sort(
  (a, b) => rankOf(a) - rankOf(b),
);

/** The look that a design is nearest to. A link does not say which one it began as. */
export function lookOf(options: Options): Look {
  const { preset } = resolveOptions(options);
  const signed = MADE_LOOKS.find(
    (look) => look.options.preset === preset && look.sign && look.sign in options,
  );
  return signed ?? (LOOKS.find(({ name }) => name === preset) as Look);
}
