// Where and when the visitor stands, as the controls say.
import { directionOf, skyAbove } from 'starfield-gl/catalog';
import type { SkyPlace } from 'starfield-gl/catalog';
import { byId } from './planetarium.page.js';

export const DEGREE = Math.PI / 180;

const CITIES = [
  { name: 'Atacama', latitude: -23.02, longitude: -67.75, zone: 'America/Santiago' },
  { name: 'Cape Town', latitude: -33.92, longitude: 18.42, zone: 'Africa/Johannesburg' },
  { name: 'Delhi', latitude: 28.61, longitude: 77.21, zone: 'Asia/Kolkata' },
  { name: 'London', latitude: 51.51, longitude: -0.13, zone: 'Europe/London' },
  { name: 'Nairobi', latitude: -1.29, longitude: 36.82, zone: 'Africa/Nairobi' },
  { name: 'New York', latitude: 40.71, longitude: -74.01, zone: 'America/New_York' },
  { name: 'Sydney', latitude: -33.87, longitude: 151.21, zone: 'Australia/Sydney' },
  { name: 'Tokyo', latitude: 35.68, longitude: 139.69, zone: 'Asia/Tokyo' },
  { name: 'Tromsø', latitude: 69.65, longitude: 18.96, zone: 'Europe/Oslo' },
];

export interface Bearing {
  azimuth: number;
  altitude: number;
}

export const observer = { latitude: 0, longitude: 0, date: 0 };

/** What the clocks of a time zone show at a moment, as a `datetime-local` input writes it. */
const clockAt = (ms: number, timeZone: string): string =>
  new Date(ms).toLocaleString('sv', { timeZone }).replace(' ', 'T').slice(0, 16);

/** The moment at which a zone's clocks show this. */
function momentOf(clock: string, zone: string): number {
  const asUtc = (text: string): number => Date.parse(`${text}Z`);
  // The second round allows for a change of the clocks between the first guess and the answer.
  let ms = asUtc(clock);
  for (let round = 0; round < 2; round++) ms += asUtc(clock) - asUtc(clockAt(ms, zone));
  return ms;
}

/** A city's meridian keeps the city's clocks. Any other has those of a ship there. */
function zoneAt(longitude: number): string {
  const city = CITIES.find((one) => one.longitude === longitude);
  const hours = Math.round(longitude / 15);
  // The signs of these zones' names are the reverse of the usual ones.
  return city?.zone ?? `Etc/GMT${hours > 0 ? '-' : '+'}${Math.abs(hours)}`;
}

function offsetName(ms: number, timeZone: string): string | undefined {
  const format = new Intl.DateTimeFormat('en', { timeZone, timeZoneName: 'shortOffset' });
  return format.formatToParts(ms).find(({ type }) => type === 'timeZoneName')?.value;
}

/** The last valid value of each input, which stands in while it is being typed. */
const lastValid = { latitude: '', longitude: '', time: '' };
const INPUTS = ['latitude', 'longitude', 'time'] as const;

/** Sets `observer` from the controls. It gives what is wrong with them, or ''. */
export function readObserver(): string {
  const city = CITIES.find(({ name }) => name === byId('place').value);
  if (city) {
    byId('latitude').valueAsNumber = city.latitude;
    byId('longitude').valueAsNumber = city.longitude;
  }
  let complaint = '';
  for (const id of INPUTS) {
    const { validity, validationMessage, labels, value } = byId(id);
    if (validity.valid) lastValid[id] = value;
    else complaint = `${labels?.[0].textContent?.trim()}: ${validationMessage}`;
  }
  observer.latitude = Number(lastValid.latitude);
  observer.longitude = Number(lastValid.longitude);
  const zone = zoneAt(observer.longitude);
  observer.date = momentOf(lastValid.time, zone);
  byId('clock').textContent = city
    ? 'Local date and time'
    : `Date and time, ${offsetName(observer.date, zone)}`;
  return complaint;
}

/** Puts the value that the sky shows back into any input that was left invalid. */
export function undoInvalidInputs(): void {
  for (const id of INPUTS) {
    if (!byId(id).validity.valid) byId(id).value = lastValid[id];
  }
}

/** Starts in London, tonight. */
export function fillControls(): void {
  const elsewhere = new Option('Elsewhere');
  byId('place').append(...CITIES.map(({ name }) => new Option(name)), elsewhere);
  byId('place').value = 'London';
  lastValid.time = `${clockAt(Date.now(), 'Europe/London').slice(0, 10)}T22:00`;
  byId('time').value ||= lastValid.time;
}

/** The place on the sky that lies at a bearing and a height. */
export function placeAt(azimuth: number, altitude: number): SkyPlace {
  const { yaw, pitch } = skyAbove({ ...observer, azimuth, altitude });
  return { ra: -yaw, dec: pitch };
}

export function cosineBetween(one: SkyPlace, other: SkyPlace): number {
  const toward = directionOf(one);
  return directionOf(other).reduce((sum, part, axis) => sum + part * toward[axis], 0);
}

/** The reverse of `placeAt`. */
export function bearingOf(place: SkyPlace): Bearing {
  const north = cosineBetween(place, placeAt(0, 0));
  const east = cosineBetween(place, placeAt(90, 0));
  const up = cosineBetween(place, placeAt(0, 90));
  return {
    azimuth: (Math.atan2(east, north) / DEGREE + 360) % 360,
    altitude: Math.atan2(up, Math.hypot(north, east)) / DEGREE,
  };
}
