import { createStarfield } from 'starfield-gl';
import 'starfield-gl/figure';
import 'starfield-gl/space';
import 'starfield-gl/story';

// The subject stands beside the words on a wide screen, and above them on a narrow one.
const aside = innerWidth > innerHeight ? ([0.68, 0.5] as const) : ([0.5, 0.33] as const);
const word = { figure: 'Home', figureFont: 'bold 1em Georgia, serif', gather: 0 };
const sky = createStarfield('body', { progress: 'scroll', ...word });

// The seven chapters are at sixths of the page.
sky.setKeyframes([
  { offset: 0, preset: 'clusters' },
  { offset: 0.05 },
  { offset: 0.16, preset: 'spiral', center: aside, distance: 20, speed: 0 },
  { offset: 0.34, distance: 2.8 },
  { offset: 0.44, distance: 0.7, pivot: [0, -0.55], pitch: -30 },
  { offset: 0.53, distance: 0.1, pitch: -16 },
  { offset: 0.66, distance: 0.001, pitch: 0, zoom: 1 },
  { offset: 0.71 },
  { offset: 0.8, preset: 'nebula', speed: null, yaw: -17, pitch: -4 },
  { offset: 0.85 },
  { offset: 0.98, gather: 1, nebula: 0.08, brightness: 1.6, density: 200_000, center: [0.5, 0.42] },
]);
