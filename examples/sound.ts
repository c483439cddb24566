import { createStarfield } from 'starfield-gl';
import 'starfield-gl/shader';
import { composeLoop } from './sound.music.js';

const BANDS = 32;
/** The bands divide this range of pitch evenly, in hertz. */
const LOWEST = 45;
const HIGHEST = 12_000;

// Each ring of stars rises with one band: the bass in the middle, and the treble at the rim.
const shader = `
  uniform float bands[${BANDS}];

  void place(inout Star star, float time) {
    float ring = floor(star.random.y * 46.0) / 1.5;
    float level = mix(bands[int(ring)], bands[int(ring) + 1], fract(ring));
    float angle = TAU * star.random.x + 0.1 * time;
    vec2 spot = (0.12 + 0.05 * ring) * vec2(cos(angle), sin(angle));
    float ripple = noise(vec3(1.6 * spot, 0.5 * time));
    float height = level * (0.6 + 0.3 * ripple) / (1.0 + 0.04 * ring) + 0.04 * ripple;
    star.position = vec3(spot.x, height - 0.2, spot.y);
    star.hue = 0.65 - 0.022 * ring + 0.6 * level;
    star.light = (1.4 + 4.0 * level) * (0.2 + 0.06 * ring);
  }`;

const field = createStarfield('body', {
  shader,
  colors: '#2f6bff, #8a3dff, #ff3d8b, #ff9a4d, #ffe9c2',
  background: '#05030d',
  density: 400_000,
  speed: 1,
  pitch: -24,
  center: [0.5, 0.58],
  pointer: 1,
  blur: 2,
});

/** Each band's loudest frequency, from 0 to 1. */
function bandsOf(analyser: AnalyserNode): number[] {
  const bins = new Uint8Array(analyser.frequencyBinCount);
  analyser.getByteFrequencyData(bins);
  const binAt = (band: number): number => {
    const hertz = LOWEST * (HIGHEST / LOWEST) ** (band / BANDS);
    return Math.floor((hertz * analyser.fftSize) / analyser.context.sampleRate);
  };
  return Array.from({ length: BANDS }, (_, band) => {
    const loudest = Math.max(...bins.subarray(binAt(band), binAt(band + 1) + 1));
    return (loudest / 255) ** 2;
  });
}

/** Gives the function that stops it. Any other source, such as a microphone, connects the same way. */
function play(): () => void {
  const context = new AudioContext();
  const music = new AudioBufferSourceNode(context, { buffer: composeLoop(context), loop: true });
  const analyser = new AnalyserNode(context, { fftSize: 4096, minDecibels: -90, maxDecibels: -28 });
  music.connect(analyser).connect(context.destination);
  music.start();

  let request = requestAnimationFrame(function listen() {
    // A still sky would redraw for each change, and so would move after all.
    if (field.state === 'running') field.setOptions({ uniforms: { bands: bandsOf(analyser) } });
    request = requestAnimationFrame(listen);
  });
  return () => {
    cancelAnimationFrame(request);
    void context.close();
    field.setOptions({ uniforms: { bands: null } }, { duration: 800 });
  };
}

const button = document.querySelector('#play') as HTMLButtonElement;
let stop: (() => void) | undefined;
button.addEventListener('click', () => {
  const wasPlaying = stop !== undefined;
  stop?.();
  stop = wasPlaying ? undefined : play();
  button.textContent = wasPlaying ? 'Play the music' : 'Stop the music';
});

const pause = document.querySelector('#pause') as HTMLInputElement;
pause.addEventListener('change', () => field.setOptions({ paused: pause.checked }));
