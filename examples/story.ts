import { createStarfield } from 'starfield-gl';
import 'starfield-gl/figure';
import 'starfield-gl/model';
import 'starfield-gl/space';
import 'starfield-gl/story';

const logo = `url(${new URL('./story/logo.svg', import.meta.url)})`;
const rocket = `url(${new URL('./story/rocket.glb', import.meta.url)})`;

// The subject stands beside the words on a wide screen, and above them on a narrow one.
const wide = innerWidth > innerHeight;
const aside = wide ? ([0.68, 0.5] as const) : ([0.5, 0.34] as const);
const above = [0.5, 0.42] as const;

const sky = createStarfield('#stage', {
  progress: 'element(#journey)',
  figureFont: 'bold Georgia, serif',
  center: aside,
});

// The eight chapters are at sevenths of the way. A keyframe with only an offset holds the picture.
sky.setKeyframes([
  {
    offset: 0,
    figure: logo,
    figureScale: wide ? 1.2 : 1,
    speed: 0.1,
    galaxy: 0.25,
    density: 200_000,
  },
  { offset: 0.015 },
  { offset: 0.13, figure: 'Wayfarer', figureScale: 1, center: above, gatherPath: 'galaxy' },
  { offset: 0.16 },
  {
    offset: 0.27,
    figure: rocket,
    figureScale: 1.05,
    figureTurn: [0, -14, 28],
    figureSpin: 0.07,
    center: aside,
    gatherPath: 'direct',
  },
  { offset: 0.31 },
  {
    offset: 0.39,
    preset: 'spiral',
    figure: '',
    gatherPath: 'scatter',
    distance: 9,
    speed: 0,
    galaxy: null,
    density: null,
  },
  { offset: 0.44, distance: 2.8 },
  { offset: 0.52, distance: 0.7, pivot: [0, -0.55], pitch: -30 },
  { offset: 0.59, distance: 0.1, pitch: -16 },
  { offset: 0.71, distance: 0.001, pitch: 0, zoom: 1 },
  { offset: 0.75 },
  { offset: 0.83, preset: 'nebula', speed: null, yaw: -17, pitch: -4 },
  { offset: 0.87 },
  {
    offset: 0.985,
    figure: 'Home',
    figureScale: null,
    figureTurn: null,
    figureSpin: null,
    gatherPath: 'galaxy',
    center: above,
    nebula: 0.08,
    brightness: 1.6,
    density: 200_000,
  },
]);
