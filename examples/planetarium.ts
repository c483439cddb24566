import { createStarfield } from 'starfield-gl';
import 'starfield-gl/space';
import { skyAbove } from 'starfield-gl/catalog';
import type { Catalog, SkyLines, SkyPlace } from 'starfield-gl/catalog';
import {
  ASTERISMS,
  landmarkOf,
  licence,
  loadConstellations,
  loadLines,
  loadStars,
} from './planetarium.data.js';
import type { Landmark } from './planetarium.data.js';
import { exposed } from './planetarium.exposure.js';
import { watchFiles } from './planetarium.file.js';
import { watchGestures } from './planetarium.gestures.js';
import { placeLabels } from './planetarium.labels.js';
import type { Label } from './planetarium.labels.js';
import {
  bearingOf,
  cosineBetween,
  DEGREE,
  fillControls,
  observer,
  placeAt,
  readObserver,
  undoInvalidInputs,
} from './planetarium.observer.js';
import { byId, say } from './planetarium.page.js';
import { findLandmark, NICKNAMES } from './planetarium.search.js';

const WIDEST_ZOOM = 0.7;
const FOUND_ZOOM = 1.2;
const CLOSEST_ZOOM = 16;
/** Past this zoom the fainter stars are worth their download. */
const FAINT_ZOOM = 1.5;
/** This many of the brightest stars are offered as labels and as search suggestions. */
const NAMED_STARS = 400;
const TURN_MS = 900;
const COMPASS = 'north north-east east south-east south south-west west north-west'.split(' ');

const clamp = (value: number, min: number, max: number): number =>
  Math.min(Math.max(value, min), max);

const sky = byId<HTMLElement>('sky');
// The centre is raised, since the controls cover the bottom of the page.
const field = createStarfield(sky, { preset: 'planetarium', center: [0.5, 0.44] });

const gaze = { azimuth: 180, altitude: 24, zoom: WIDEST_ZOOM };
let realStars: Catalog | undefined;
/** A visitor's file, which replaces the real stars. */
let ownStars: Catalog | undefined;
let lines: SkyLines | null = null;
let constellations: Landmark[] = [];
let brightStars: Landmark[] = [];
let selected: Landmark | undefined;
let faintStars: Promise<void> | undefined;
let turning = 0;
/** True while the horizon is off only so that something below it can be seen. */
let horizonLifted = false;

const shownStars = (): Catalog | undefined => ownStars ?? realStars;

function showLabels(): void {
  // A smaller screen has room for fewer labels, and zooming in makes room for more.
  const room = (gaze.zoom ** 2 * sky.clientWidth * sky.clientHeight) / 1e6;
  const isProminent = ({ magnitude }: Landmark): boolean => magnitude <= 2.2 + 0.6 * Math.log(room);
  const compass = COMPASS.map((name, at): Label => ({
    name,
    kind: 'compass',
    ...placeAt(45 * at, 0.01),
  }));
  placeLabels(field, byId('labels'), [
    ...(selected ? [selected] : []),
    ...compass,
    ...(ownStars ? brightStars : brightStars.filter(isProminent)),
    ...(byId('figures').checked ? constellations.filter(isProminent) : []),
  ]);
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

  showLabels();
  if (zoom > FAINT_ZOOM) void addFaintStars();
}

function showLines(): void {
  field.setLines(byId('figures').checked ? lines : null);
}

/** The stars may be drawn at other magnitudes than their own. */
function showStars(drawnAt?: Float32Array): void {
  const catalog = shownStars();
  if (!catalog) return;
  const { names, magnitude } = catalog;
  field.setStars({ ...catalog, magnitude: drawnAt ?? magnitude });
  brightStars = [...names.keys()]
    .filter((star) => names[star])
    .sort((a, b) => (magnitude[a] || 0) - (magnitude[b] || 0))
    .slice(0, NAMED_STARS)
    .map((star) => landmarkOf(catalog, star));
  const suggestions = new Set([
    ...[...brightStars, ...constellations, ...ASTERISMS].map(({ name }) => name),
    ...(ownStars ? [] : Object.keys(NICKNAMES)),
  ]);
  byId('names').replaceChildren(...[...suggestions].map((name) => new Option(name)));
  byId('restore').hidden = !ownStars;
  show();
}

async function addFaintStars(): Promise<void> {
  if (ownStars || !realStars) return;
  faintStars ??= loadStars('faint').then(
    (stars) => {
      realStars = stars;
      if (!ownStars) showStars();
    },
    () => say('The fainter stars did not load.'),
  );
  await faintStars;
}

function describe(landmark?: Landmark): string {
  if (!landmark) return '';
  const { name, kind, magnitude } = landmark;
  const { azimuth, altitude } = bearingOf(landmark);
  const light =
    kind === 'star' && !Number.isNaN(magnitude) ? `, magnitude ${magnitude.toFixed(1)}` : '';
  const height = `${Math.abs(altitude).toFixed(0)}° ${altitude < 0 ? 'below' : 'above'} the horizon`;
  return `${name}${light}: ${height}, to the ${COMPASS[Math.round(azimuth / 45) % 8]}.`;
}

function select(landmark?: Landmark): void {
  selected = landmark;
  // The report has had its turn, and might cover the star.
  byId('report').hidden = true;
  say(describe(landmark));
}

/** Switches the horizon off or back on. One that the visitor has switched off stays off. */
function liftHorizon(lifted: boolean): void {
  if (!byId('horizon').checked && !horizonLifted) return;
  horizonLifted = lifted;
  byId('horizon').checked = !lifted;
}

/** Turns by bearing and height, which keeps the horizon level on the way. */
function turnTo(place: SkyPlace, zoom: number): void {
  const from = { ...gaze };
  const to = bearingOf(place);
  liftHorizon(to.altitude < 0);
  const turn = ((to.azimuth - from.azimuth + 540) % 360) - 180;
  const duration = matchMedia('(prefers-reduced-motion: reduce)').matches ? 0 : TURN_MS;
  const end = performance.now() + duration;

  function step(): void {
    const left = clamp((end - performance.now()) / TURN_MS, 0, 1);
    const share = 1 - left * left * (3 - 2 * left);
    gaze.azimuth = (from.azimuth + share * turn + 360) % 360;
    gaze.altitude = from.altitude + share * (to.altitude - from.altitude);
    gaze.zoom = from.zoom * (zoom / from.zoom) ** share;
    show();
    if (left) turning = requestAnimationFrame(step);
  }
  cancelAnimationFrame(turning);
  step();
}

/** Shows the sky of the controls, in the same direction as before. */
function followControls(): void {
  cancelAnimationFrame(turning);
  const complaint = readObserver();
  say(complaint || describe(selected));
  show();
}

/** Shows the sky of the controls as someone who has just come there would see it. */
function arrive(): void {
  undoInvalidInputs();
  readObserver();
  cancelAnimationFrame(turning);
  liftHorizon(false);
  Object.assign(gaze, {
    azimuth: observer.latitude < 0 ? 0 : 180,
    altitude: 24,
    zoom: WIDEST_ZOOM,
  });
  show();
}

async function search(typed: string): Promise<void> {
  function find(): Landmark | undefined {
    const stars = shownStars();
    return stars && findLandmark(typed, stars, [...constellations, ...ASTERISMS, ...brightStars]);
  }
  if (!find()) await addFaintStars();
  const found = find();
  if (!found) return say(`Nothing here is called “${typed}”.`);
  select(found);
  turnTo(found, found.zoom ?? (ownStars ? Math.max(gaze.zoom, FOUND_ZOOM) : FOUND_ZOOM));
}

function showOwnStars(catalog: Catalog): void {
  // The view centres on the brightest star, and is as wide as the stars lie.
  const { count, ra, dec, magnitude } = catalog;
  const brightest = magnitude.reduce(
    (best, value, star) => (value < magnitude[best] ? star : best),
    0,
  );
  const centre = landmarkOf(catalog, brightest);
  const cosine = ra.reduce(
    (least, _, star) => Math.min(least, cosineBetween(centre, { ra: ra[star], dec: dec[star] })),
    1,
  );
  const zoom = count > 1 ? clamp(0.25 / Math.acos(cosine), WIDEST_ZOOM, CLOSEST_ZOOM) : FOUND_ZOOM;

  ownStars = catalog;
  selected = undefined;
  showStars(exposed(magnitude, zoom));
  turnTo(centre, zoom);
}

watchFiles(showOwnStars);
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
    gaze.zoom = clamp(gaze.zoom * factor, WIDEST_ZOOM, CLOSEST_ZOOM);
    show();
  },
  tap(x, y) {
    const stars = shownStars();
    const star = field.pick([x, y]);
    select(stars && star >= 0 ? landmarkOf(stars, star) : undefined);
    show();
  },
});

byId('search').addEventListener('submit', (event) => {
  event.preventDefault();
  const typed = byId('name').value.trim();
  if (typed) void search(typed);
});

byId('controls').addEventListener('submit', (event) => event.preventDefault());
byId('place').addEventListener('change', () => {
  arrive();
  select(selected);
});
byId('time').addEventListener('input', followControls);
for (const id of ['latitude', 'longitude']) {
  byId(id).addEventListener('input', () => {
    byId('place').value = 'Elsewhere';
    followControls();
  });
}
byId('horizon').addEventListener('change', () => {
  horizonLifted = false;
  if (byId('horizon').checked) gaze.altitude = Math.max(gaze.altitude, 0);
  followControls();
});
byId('figures').addEventListener('change', () => {
  showLines();
  show();
});
byId('restore').addEventListener('click', () => {
  ownStars = undefined;
  select();
  showStars();
  arrive();
});
// On the way back to a page that it did not keep, a browser refills the controls with no event.
addEventListener('pageshow', ({ persisted }) => {
  if (persisted) return;
  showLines();
  arrive();
});

byId('licence').textContent = licence;
fillControls();
arrive();
// The field's own observer is older, so it has the new size by the time that this one runs.
new ResizeObserver(show).observe(sky);

try {
  [realStars, lines, constellations] = await Promise.all([
    loadStars('bright'),
    loadLines(),
    loadConstellations(),
  ]);
  showLines();
  if (!ownStars) {
    showStars();
    say(
      field.state === 'unsupported'
        ? 'This page needs WebGL2, which this browser does not give.'
        : 'Drag to look around, zoom in, or tap a star.',
    );
  }
} catch (error) {
  say(`The sky did not load. ${(error as Error).message}`);
}
