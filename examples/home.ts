import { createStarfield } from 'starfield-gl';
import type { Options, Starfield } from 'starfield-gl';
import 'starfield-gl/figure';
import 'starfield-gl/touch';

const find = <Found extends HTMLElement>(selector: string): Found =>
  document.querySelector(selector) as Found;

/** Gives a section a sky, which gathers into its figure when that first comes into view. */
function addSky(section: HTMLElement, selector: string, options: Options): Starfield {
  const field = createStarfield(section, {
    figure: `element(${selector})`,
    gather: 0,
    hover: 'repel',
    ...options,
  });

  const watcher = new IntersectionObserver(
    (entries) => {
      if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
      watcher.disconnect();
      field.setOptions({ gather: 1 }, { duration: 3600, easing: 'linear' });
    },
    { rootMargin: '0px 0px -25%' },
  );
  watcher.observe(find(selector));
  return field;
}

const fields = [
  addSky(find('.hero'), '#title', {
    speed: 0.2,
    nebula: 0.22,
    nebulaColors: '#1b2a8c, #4b2a9c, #2a5fc0',
    hoverRadius: 110,
    press: 'ripple',
  }),
  addSky(find('.mark'), '#logo', {
    preset: 'drift',
    speed: 0.15,
    figureColors: 'own',
    hover: 'swirl',
  }),
];

// The stars follow the heading, so a new name needs no call to the library.
const form = find('form');
form.hidden = false;
form.onsubmit = (event) => {
  event.preventDefault();
  const name = find<HTMLInputElement>('input').value.trim();
  if (name) find('#title').textContent = name;
};

const pause = find('#pause');
pause.hidden = false;
pause.onclick = () => {
  const paused = !fields[0].options.paused;
  // A sky that is paused on its way would leave the heading unreadable.
  for (const field of fields) field.setOptions({ paused, gather: 1 });
  pause.textContent = paused ? 'Play the sky' : 'Pause the sky';
};
