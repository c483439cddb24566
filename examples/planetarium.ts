import { createStarfield } from 'starfield-gl';
import 'starfield-gl/space';
import { directionOf, readCatalog, skyAbove } from 'starfield-gl/catalog';
import type { Catalog, SkyLines, SkyPlace } from 'starfield-gl/catalog';
import {
  landmarkOf,
  licence,
  loadConstellations,
  loadLines,
  loadStars,
} from './planetarium.data.js';
import type { Landmark } from './planetarium.data.js';
import { watchGestures } from './planetarium.gestures.js';
import { placeLabels } from './planetarium.labels.js';
import type { Label } from './planetarium.labels.js';
import { clockAt, momentOf, PLACES } from './planetarium.places.js';

const DEGREE = Math.PI / 180;
const WIDEST_ZOOM = 0.7;
/** Past this zoom the fainter stars are worth their download. */
const FAINT_ZOOM = 1.5;
/** This many of the brightest stars are offered as labels and as search suggestions. */
const NAMED_STARS = 400;
const TURN_MS = 900;
const COMPASS = 'north north-east east south-east south south-west west north-west'.split(' ');

const byId = <Kind extends HTMLElement = HTMLInputElement>(id: string): Kind =>
  document.getElementById(id) as Kind;
const say = (text: string): void => void (byId('status').textContent = text);
const clamp = (value: number, min: number, max: number): number =>
  Math.min(Math.max(value, min), max);

const sky = byId<HTMLElement>('sky');
// The centre is raised, since the controls cover the bottom of the page.
const field = createStarfield(sky, { preset: 'planetarium', center: [0.5, 0.44] });

const observer = { latitude: 0, longitude: 0, date: 0 };
const gaze = { azimuth: 180, altitude: 24, zoom: WIDEST_ZOOM };
let zone = 'UTC';
/** The stars on show, which are the real ones unless a file has replaced them. */
let shown: Catalog | undefined;
let real: Catalog | undefined;
let lines: SkyLines | null = null;
let constellations: Landmark[] = [];
let brightStars: Landmark[] = [];
let selected: Landmark | undefined;
let faintStars: Promise<void> | undefined;
let turning = 0;

/** The place on the sky that lies at a bearing and a height. */
function placeAt(azimuth: number, altitude: number): SkyPlace {
  const { yaw, pitch } = skyAbove({ ...observer, azimuth, altitude });
  return { ra: -yaw, dec: pitch };
}

/** The other way: a place's bearing and height. */
function bearingOf(place: SkyPlace): { azimuth: number; altitude: number } {
  const toward = directionOf(place);
  const [north, east, up] = [placeAt(0, 0), placeAt(90, 0), placeAt(0, 90)].map((axis) =>
    directionOf(axis).reduce((sum, part, at) => sum + part * toward[at], 0),
  );
  return {
    azimuth: (Math.atan2(east, north) / DEGREE + 360) % 360,
    altitude: Math.atan2(up, Math.hypot(north, east)) / DEGREE,
  };
}

/** Aims the camera, and then moves what the page draws over the sky. */
function show(): void {
  const { azimuth, altitude, zoom } = gaze;
  const { zenith, ...aim } = skyAbove({ ...observer, azimuth, altitude });
  const grounded = byId('horizon').checked;
  // The Milky Way has no fine detail, so it fades as the view narrows.
  const galaxy = Math.min(0.45, 0.55 / zoom);
  field.setOptions({ ...aim, zoom, galaxy, zenith: grounded ? zenith : null });

  const horizon = field.project(placeAt(azimuth, 0));
  byId('ground').hidden = !grounded || !(horizon.y < 2 * sky.clientHeight);
  byId('ground').style.translate = `0 ${Math.max(horizon.y, -300)}px`;

  const ring = selected?.kind === 'star' ? field.project(selected) : undefined;
  byId('ring').hidden = !ring?.visible;
  if (ring) byId('ring').style.translate = `${ring.x}px ${ring.y}px`;

  // A smaller screen has room for fewer labels, and zooming in makes room for more.
  const faintest = 2.2 + 0.6 * Math.log((zoom ** 2 * sky.clientWidth * sky.clientHeight) / 1e6);
  const named = [...brightStars, ...(byId('figures').checked ? constellations : [])].filter(
    ({ magnitude }) => !(magnitude > faintest),
  );
  const compass = COMPASS.map((name, at): Label => ({
    name,
    kind: 'compass',
    ...placeAt(45 * at, 0.01),
  }));
  placeLabels(field, byId('labels'), [...(selected ? [selected] : []), ...compass, ...named]);

  if (zoom > FAINT_ZOOM && real) faintStars ??= addFaintStars();
}

function showStars(catalog: Catalog): void {
  field.setStars(catalog);
  shown = catalog;
  const { names, magnitude } = catalog;
  brightStars = [...names.keys()]
    .filter((star) => names[star])
    .sort((a, b) => (magnitude[a] || 0) - (magnitude[b] || 0))
    .slice(0, NAMED_STARS)
    .map((star) => landmarkOf(catalog, star));
  const suggestions = new Set([...constellations, ...brightStars].map(({ name }) => name));
  byId('names').replaceChildren(...[...suggestions].map((name) => new Option(name)));
  byId('restore').hidden = catalog === real || !real;
  show();
}

async function addFaintStars(): Promise<void> {
  try {
    const before = real;
    real = await loadStars('faint');
    if (shown === before) showStars(real);
  } catch {
    say('The fainter stars did not load.');
  }
}

function select(landmark?: Landmark): void {
  selected = landmark;
  if (!landmark) return say('');
  const { name, kind, magnitude } = landmark;
  const { azimuth, altitude } = bearingOf(landmark);
  const light =
    kind === 'star' && !Number.isNaN(magnitude) ? `, magnitude ${magnitude.toFixed(1)}` : '';
  const height = `${Math.abs(altitude).toFixed(0)}° ${altitude < 0 ? 'below' : 'above'} the horizon`;
  say(`${name}${light}: ${height}, to the ${COMPASS[Math.round(azimuth / 45) % 8]}.`);
}

/** Turns by bearing and height, which keeps the horizon level on the way. */
function turnTo(place: SkyPlace, zoom: number): void {
  const [from, to] = [{ ...gaze }, bearingOf(place)];
  if (to.altitude < 0) byId('horizon').checked = false;
  const turn = ((to.azimuth - from.azimuth + 540) % 360) - 180;
  const end =
    performance.now() + (matchMedia('(prefers-reduced-motion: reduce)').matches ? 0 : TURN_MS);
  cancelAnimationFrame(turning);
  (function step(): void {
    const left = clamp((end - performance.now()) / TURN_MS, 0, 1);
    const share = 1 - left * left * (3 - 2 * left);
    gaze.azimuth = (from.azimuth + share * turn + 360) % 360;
    gaze.altitude = from.altitude + share * (to.altitude - from.altitude);
    gaze.zoom = from.zoom * (zoom / from.zoom) ** share;
    show();
    if (left) turning = requestAnimationFrame(step);
  })();
}

/** Letter case, accents and spaces do not count. */
const plain = (name: string): string =>
  name
    .normalize('NFD')
    .replace(/[\p{M}\s]/gu, '')
    .toLowerCase();

function find(typed: string): Landmark | undefined {
  const wanted = plain(typed);
  const known = [...constellations, ...brightStars];
  const exact = known.find(({ name }) => plain(name) === wanted);
  const star = exact ? -1 : (shown?.names.findIndex((name) => plain(name) === wanted) ?? -1);
  if (shown && star >= 0) return landmarkOf(shown, star);
  return exact ?? known.find(({ name }) => plain(name).startsWith(wanted));
}

function readObserver(): void {
  const inputs = ['latitude', 'longitude', 'time'].map((id) => byId(id));
  const wrong = inputs.find((input) => !input.validity.valid);
  if (wrong) return say(`${wrong.labels?.[0].textContent?.trim()}: ${wrong.validationMessage}`);
  observer.latitude = inputs[0].valueAsNumber;
  observer.longitude = inputs[1].valueAsNumber;
  observer.date = momentOf(inputs[2].value, zone);
  select(selected);
  show();
}

function setZone(name: string): void {
  zone = name;
  byId('clock').textContent = name === 'UTC' ? 'Date and time, UTC' : 'Local date and time';
}

function goTo(place: string): void {
  const [latitude, longitude, placeZone] = PLACES[place];
  byId('place').value = place;
  byId('latitude').valueAsNumber = latitude;
  byId('longitude').valueAsNumber = longitude;
  setZone(placeZone);
  byId('time').value ||= `${clockAt(Date.now(), zone).slice(0, 10)}T22:00`;
  gaze.azimuth = latitude < 0 ? 0 : 180;
  readObserver();
}

async function openFile(file?: File): Promise<void> {
  if (!file) return;
  byId<HTMLDetailsElement>('more').open = false;
  try {
    const catalog = readCatalog(await file.text());
    if (!catalog.count) throw new Error('It has no stars.');
    selected = undefined;
    showStars(catalog);
    const { count, skipped, ra, dec } = catalog;
    turnTo(brightStars[0] ?? { ra: ra[0], dec: dec[0] }, gaze.zoom);
    const left = skipped[0]
      ? ` Rows left out: ${skipped.length}, the first at line ${skipped[0].line} (${skipped[0].reason}).`
      : '';
    say(`${file.name}: ${count.toLocaleString('en')} ${count === 1 ? 'star' : 'stars'}.${left}`);
  } catch (error) {
    say(`${file.name} was not opened. ${(error as Error).message}`);
  }
}

watchGestures(sky, {
  drag(right, down) {
    cancelAnimationFrame(turning);
    const degrees = 1 / (0.75 * gaze.zoom * Math.sqrt(sky.clientWidth * sky.clientHeight)) / DEGREE;
    const across = degrees / Math.max(Math.cos(gaze.altitude * DEGREE), 0.3);
    gaze.azimuth = (((gaze.azimuth - right * across) % 360) + 360) % 360;
    gaze.altitude = clamp(gaze.altitude + down * degrees, byId('horizon').checked ? 0 : -90, 90);
    show();
  },
  zoom(factor) {
    cancelAnimationFrame(turning);
    gaze.zoom = clamp(gaze.zoom * factor, WIDEST_ZOOM, 16);
    show();
  },
  tap(x, y) {
    const star = field.pick([x, y]);
    select(shown && star >= 0 ? landmarkOf(shown, star) : undefined);
    show();
  },
});

byId('search').addEventListener('submit', (event) => {
  event.preventDefault();
  const typed = byId('name').value.trim();
  if (!typed) return;
  const found = find(typed);
  if (!found) return say(`Nothing here is called “${typed}”.`);
  select(found);
  turnTo(found, found.zoom ?? 1.2);
});

byId('controls').addEventListener('submit', (event) => event.preventDefault());
byId('place').addEventListener('change', () => goTo(byId('place').value));
byId('time').addEventListener('input', readObserver);
for (const id of ['latitude', 'longitude']) {
  byId(id).addEventListener('input', () => {
    // The time zone of a typed place is unknown, so the same moment is shown in UTC.
    byId('place').value = 'Elsewhere';
    setZone('UTC');
    byId('time').value = clockAt(observer.date, zone);
    readObserver();
  });
}
byId('horizon').addEventListener('change', show);
byId('figures').addEventListener('change', () => {
  field.setLines(byId('figures').checked ? lines : null);
  show();
});
byId('file').addEventListener('change', () => {
  void openFile(byId('file').files?.[0]);
  byId('file').value = '';
});
byId('restore').addEventListener('click', () => {
  select();
  if (real) showStars(real);
});

// A file may be dropped anywhere on the page.
addEventListener('dragover', (event) => {
  event.preventDefault();
  byId<HTMLDetailsElement>('more').open = true;
  document.body.classList.add('dropping');
});
addEventListener('dragleave', () => document.body.classList.remove('dropping'));
addEventListener('drop', (event) => {
  event.preventDefault();
  document.body.classList.remove('dropping');
  void openFile(event.dataTransfer?.files[0]);
});

byId('licence').textContent = licence;
byId('place').append(
  ...Object.keys(PLACES).map((name) => new Option(name)),
  Object.assign(new Option('Elsewhere'), { disabled: true }),
);
goTo('London');
// The field's own observer is older, so it has the new size by the time that this one runs.
new ResizeObserver(show).observe(sky);

try {
  [real, lines, constellations] = await Promise.all([
    loadStars('bright'),
    loadLines(),
    loadConstellations(),
  ]);
  if (byId('figures').checked) field.setLines(lines);
  if (!shown) {
    showStars(real);
    say(
      field.state === 'unsupported'
        ? 'This page needs WebGL2, which this browser does not give.'
        : 'Drag to look around, zoom in, or tap a star.',
    );
  }
} catch (error) {
  say(`The sky did not load. ${(error as Error).message}`);
}
