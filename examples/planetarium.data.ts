// The real sky, from the files of d3-celestial.
import constellationsUrl from 'd3-celestial/data/constellations.json?url';
import linesUrl from 'd3-celestial/data/constellations.lines.json?url';
import namesUrl from 'd3-celestial/data/starnames.json?url';
import brightUrl from 'd3-celestial/data/stars.6.json?url';
import faintUrl from 'd3-celestial/data/stars.8.json?url';
import { readCatalog } from 'starfield-gl/catalog';
import type { Catalog, SkyLines, SkyPlace } from 'starfield-gl/catalog';

export { default as licence } from 'd3-celestial/LICENSE?raw';

/** Something that can be labelled and searched for. */
export interface Landmark extends SkyPlace {
  name: string;
  englishName?: string;
  kind: 'star' | 'constellation';
  /** For a constellation, how prominent it is on the same scale. */
  magnitude: number;
  /** The zoom to show it at, if it is small. */
  zoom?: number;
}

interface Features<Properties> {
  features: { id: string; properties: Properties; geometry: { coordinates: number[] } }[];
}
type StarNames = Record<string, { name: string; desig: string; c: string } | undefined>;

const PLEIADES: Landmark = {
  name: 'Pleiades',
  kind: 'constellation',
  ra: 56.75,
  dec: 24.7,
  magnitude: 3,
  zoom: 9,
};

/** Well-known shapes that are no constellations. They have a label only when they are searched for. */
export const ASTERISMS: Landmark[] = [
  { name: 'Big Dipper', kind: 'constellation', ra: 185, dec: 57, magnitude: 2 },
  { name: 'Orion’s Belt', kind: 'constellation', ra: 84, dec: -2.2, magnitude: 2, zoom: 4 },
  { name: 'Summer Triangle', kind: 'constellation', ra: 295, dec: 31, magnitude: 1, zoom: 0.8 },
];

async function load(url: string): Promise<string> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`The server answered ${response.status}.`);
  return response.text();
}

let starNames: Promise<StarNames> | undefined;

/** The 5,000 stars that the eye can see, or the 41,000 that binoculars show. */
export async function loadStars(depth: 'bright' | 'faint'): Promise<Catalog> {
  starNames ??= load(namesUrl).then(JSON.parse);
  const [text, known] = await Promise.all([
    load(depth === 'bright' ? brightUrl : faintUrl),
    starNames,
  ]);
  const names = (JSON.parse(text) as Features<unknown>).features.map(({ id }) => {
    const star = known[id];
    return star?.name || (star?.desig ? `${star.desig} ${star.c}` : `HIP ${id}`);
  });
  return { ...readCatalog(text), names };
}

export const loadLines = (): Promise<SkyLines> => load(linesUrl).then(JSON.parse);

export async function loadConstellations(): Promise<Landmark[]> {
  const { features }: Features<{ name: string; en: string; rank: string }> = JSON.parse(
    await load(constellationsUrl),
  );
  const constellations = features.map(({ properties, geometry }): Landmark => {
    const [ra, dec] = geometry.coordinates;
    return {
      name: properties.name,
      englishName: properties.en,
      kind: 'constellation',
      ra,
      dec,
      magnitude: 0.8 * Number(properties.rank),
    };
  });
  return [...constellations, PLEIADES];
}

export const landmarkOf = ({ names, ra, dec, magnitude }: Catalog, star: number): Landmark => ({
  name: names[star] || `Star ${star + 1}`,
  kind: 'star',
  ra: ra[star],
  dec: dec[star],
  magnitude: magnitude[star],
});
