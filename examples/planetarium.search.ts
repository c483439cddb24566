// Finding a star or a constellation by the name that a person types.
import type { Catalog } from 'starfield-gl/catalog';
import { landmarkOf } from './planetarium.data.js';
import type { Landmark } from './planetarium.data.js';

/** Everyday names, each with the one that the sky's data uses. */
export const NICKNAMES = {
  'North Star': 'Polaris',
  'Pole Star': 'Polaris',
  'Dog Star': 'Sirius',
  'Alpha Centauri': 'Rigil Kentaurus',
  'Great Bear': 'Ursa Major',
  'Little Bear': 'Ursa Minor',
  'Southern Cross': 'Crux',
  'Northern Cross': 'Cygnus',
  Scorpio: 'Scorpius',
  'Seven Sisters': 'Pleiades',
  Plough: 'Big Dipper',
};

/** Letter case, accents, spaces, apostrophes and a leading "the" do not count. */
const plain = (name: string): string =>
  name
    .normalize('NFD')
    .toLowerCase()
    .replace(/^the\s|[\p{M}\s'‘’ʼ`´.-]/gu, '');

/** A whole name wins over the start of one, and a star on show over a constellation. */
export function findLandmark(
  typed: string,
  stars: Catalog,
  landmarks: Landmark[],
): Landmark | undefined {
  function named(name: string): Landmark | undefined {
    const wanted = plain(name);
    const star = stars.names.findIndex((one) => plain(one) === wanted);
    if (star >= 0) return landmarkOf(stars, star);
    return (
      landmarks.find((one) => plain(one.name) === wanted) ??
      landmarks.find((one) => plain(one.englishName ?? '') === wanted)
    );
  }

  const wanted = plain(typed);
  if (!wanted) return undefined;
  const [, usualName] = Object.entries(NICKNAMES).find(([name]) => plain(name) === wanted) ?? [];
  return (
    named(typed) ??
    (usualName ? named(usualName) : landmarks.find(({ name }) => plain(name).startsWith(wanted)))
  );
}
