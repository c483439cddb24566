import { checkNames, checkNumber, quote } from '../../contract/options.js';

/** A place on the sky: right ascension and declination, in J2000 degrees. */
export interface SkyPlace {
  ra: number;
  dec: number;
}

/** The options that turn the camera, in degrees. */
export interface Aim {
  yaw: number;
  pitch: number;
  roll: number;
}

/** A person on the Earth, and where they look. Angles are in degrees. */
export interface Observer {
  /** North of the equator. */
  latitude: number;
  /** East of Greenwich. */
  longitude: number;
  /** A `Date`, milliseconds since 1970, or ISO text with a time and a zone. The default is now. */
  date?: Date | number | string | null;
  /** The compass bearing: 0 is north and 90 is east. The default faces the equator. */
  azimuth?: number | null;
  /** The height above the horizon. The default, 25, puts the horizon low in a wide view. */
  altitude?: number | null;
}

type Vector = [x: number, y: number, z: number];

const { sin, cos, atan2, hypot } = Math;
const DEGREE = Math.PI / 180;
const X = 0;
const Y = 1;
/** Noon on 1 January 2000, in milliseconds since 1970. */
const J2000 = 946_728_000_000;
const DAY = 86_400_000;
const ISO_DATE = /^(\d{4}-\d\d-(\d\d))[T ](\d\d:\d\d(?::\d\d(?:\.\d+)?)?) ?(Z|[+-]\d\d):?(\d\d)?$/;

/**
 * The unit vector toward a place. The world's y is the north celestial pole, 0 h on the equator
 * is along -z, and 6 h is along -x. It checks nothing, because it runs once for every star.
 */
export function directionOf({ ra, dec }: SkyPlace): Vector {
  const across = cos(dec * DEGREE);
  return [-across * sin(ra * DEGREE), sin(dec * DEGREE), -across * cos(ra * DEGREE)];
}

function placeOf([x, y, z]: Vector): SkyPlace {
  return { ra: (atan2(-x, -z) / DEGREE + 360) % 360, dec: atan2(y, hypot(x, z)) / DEGREE };
}

export function checkPlace(place: SkyPlace): SkyPlace {
  checkNumber('ra', place?.ra, -360, 360);
  checkNumber('dec', place.dec, -90, 90);
  return place;
}

/** The options that aim the camera at a place, with north up. */
export function lookAt(place: SkyPlace): Aim {
  checkPlace(place);
  // Yaw grows to the right and right ascension to the left. The result is within ±180.
  return { yaw: 360 * Math.round(place.ra / 360) - place.ra, pitch: place.dec, roll: 0 };
}

/** Rotates a vector in place about an axis, by the right-hand rule. */
function rotate(vector: Vector, axis: number, degrees: number): void {
  const i = (axis + 1) % 3;
  const j = (axis + 2) % 3;
  const sine = sin(degrees * DEGREE);
  const cosine = cos(degrees * DEGREE);
  const turnedI = cosine * vector[i] - sine * vector[j];
  vector[j] = sine * vector[i] + cosine * vector[j];
  vector[i] = turnedI;
}

function daysSinceJ2000(date: Date | number | string): number {
  let time = typeof date === 'number' || date instanceof Date ? Number(date) : NaN;
  if (typeof date === 'string') {
    const [, day, dayOfMonth, clock, zone, minutes = '00'] =
      ISO_DATE.exec(date.trim().toUpperCase()) ?? [];
    // Some engines read 30 February as a day in March.
    if (new Date(day).getUTCDate() === Number(dayOfMonth)) {
      time = Date.parse(`${day}T${clock}${zone === 'Z' ? zone : `${zone}:${minutes}`}`);
    }
  }
  if (!(time >= Date.UTC(1000) && time < Date.UTC(3001))) {
    throw new RangeError(
      'date must be a Date, milliseconds, or text with a time and a zone such as ' +
        `"2030-01-31T21:00+01:00", in the years 1000 to 3000; got ${quote(date)}.`,
    );
  }
  return (time - J2000) / DAY;
}

/** The options that show what a person sees, with the horizon level. `zenith` is `[ra, dec]`. */
export function skyAbove(observer: Observer): Aim & { zenith: [ra: number, dec: number] } {
  checkNames('the observer', observer, ['latitude', 'longitude', 'date', 'azimuth', 'altitude']);
  const { latitude, longitude } = observer;
  const azimuth = observer.azimuth ?? (latitude < 0 ? 0 : 180);
  const altitude = observer.altitude ?? 25;
  checkNumber('latitude', latitude, -90, 90);
  checkNumber('longitude', longitude, -360, 360);
  checkNumber('azimuth', azimuth, -360, 360);
  checkNumber('altitude', altitude, -90, 90);

  // These are the IAU's mean sidereal time (1982) and precession angles (1976), in degrees.
  // Nutation is left out, as it stays under 0.005°.
  const days = daysSinceJ2000(observer.date ?? Date.now());
  const centuries = days / 36525;
  const siderealTime = 280.46062 + 360.98564736629 * days + 0.000388 * centuries ** 2 + longitude;
  const zeta = (0.640616 + 0.000084 * centuries) * centuries;
  const z = (0.640616 + 0.000304 * centuries) * centuries;
  const theta = (0.556753 - 0.000119 * centuries) * centuries;

  const toward = (height: number): Vector => {
    // The vector starts in the observer's frame, where y is up and -z is south.
    const vector = directionOf({ ra: 180 - azimuth, dec: height });
    rotate(vector, X, latitude - 90);
    rotate(vector, Y, siderealTime - z);
    rotate(vector, X, -theta);
    rotate(vector, Y, -zeta);
    return vector;
  };

  const aim = lookAt(placeOf(toward(altitude)));
  // With the yaw and the pitch undone, only the roll is left in the observer's up vector.
  const up = toward(altitude + 90);
  rotate(up, Y, aim.yaw);
  rotate(up, X, -aim.pitch);
  const zenith = placeOf(toward(90));
  return { ...aim, roll: atan2(up[X], up[Y]) / DEGREE, zenith: [zenith.ra, zenith.dec] };
}
