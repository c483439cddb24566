import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readCatalog } from '../../src/features/catalog/read/index.js';

const lines = (...rows) => rows.join('\n') + '\n';
/** Each star as its name, place, magnitude, kelvin and parsecs, rounded to six figures. */
function starsOf(text, columns) {
  const { names, ra, dec, magnitude, kelvin, parsecs } = readCatalog(text, { columns });
  const lists = [ra, dec, magnitude, kelvin, parsecs];
  return names.map((name, at) => [name, ...lists.map((list) => +list[at].toPrecision(6))]);
}
/** A star at a fixed place, with further columns. */
const starWith = (header, cells) => readCatalog(lines(`ra;dec;${header}`, `100.5;20.5;${cells}`));

describe('a spreadsheet', () => {
  const ROWS = [
    ['Name', 'RA', 'Dec', 'Magnitude', 'Temperature', 'Distance (pc)'],
    ['Ash', '101.25', '-16.75', '-1.5', '9900', '2.625'],
    ['Birch', '2.5', '-0.25', '4', '3600', '1250.5'],
    ['Érable', '310', '45.5', '', '', ''],
  ];
  const STARS = [
    ['Ash', 101.25, -16.75, -1.5, 9900, 2.625],
    ['Birch', 2.5, -0.25, 4, 3600, 1250.5],
    ['Érable', 310, 45.5, NaN, NaN, NaN],
  ];
  const saved = (delimiter, cellOf = (cell) => cell) =>
    lines(...ROWS.map((row) => row.map(cellOf).join(delimiter)));
  const clean = saved(',');

  test.each(
    Object.entries({
      commas: clean,
      tabs: saved('\t'),
      bars: saved(' | '),
      'decimal commas': saved(';', (cell) => cell.replace('.', ',')),
      'quoted decimal commas': saved(',', (cell) => `"${cell.replace('.', ',')}"`),
      'only the text quoted': saved(';', (cell) => (isNaN(cell) ? `"${cell}"` : cell)),
      padding: saved(',', (cell) => `  ${cell}\u00a0`),
      'padding about quotes': saved(',', (cell) => ` "${cell}" `),
      'a byte order mark and CRLF': `\uFEFF${saved(',', (cell) => `"${cell}"`).replaceAll('\n', '\r\n')}`,
      'CR alone': clean.replaceAll('\n', '\r'),
      'a title': `My stars, by RA\n,,,,,\n${clean}`,
      'a comment like a header': `# name, ra, dec\n${saved(';')}`,
      'a header that is a comment': `# ${clean}`,
      'empty rows': clean.replaceAll('\n', '\n\n,,,,,\n'),
      'trailing separators': clean.replaceAll('\n', ',,\n'),
      'a repeated header': clean.replace('Birch', `${ROWS[0]}\nBirch`),
      'a header in capitals': clean.replace(/.*/, (header) => header.toUpperCase()),
      'a header on two lines': clean.replace('Distance (pc)', '"Distance\n(pc)"'),
      'typographic minus signs': clean.replaceAll('-', '−'),
      'words for unknown': clean.replace('45.5,,,', '45.5,n/a,NULL,-'),
      'units in cells': clean.replace(' (pc)', '').replace(/(625|0\.5)$/gm, '$1 pc'),
      'commas between thousands': clean
        .replace('9900', '"9,900"')
        .replace('1250', '"1,250')
        .replace('0.5\n', '0.5"\n'),
      'points between thousands': saved(';', (cell) =>
        cell.replace('.', ',').replace(/^(\d)(\d{3})/, '$1.$2'),
      ),
    }),
  )('with %s gives the same stars', (_, text) => {
    expect(starsOf(text)).toEqual(STARS);
    expect(readCatalog(text).skipped).toEqual([]);
  });

  test('gives typed arrays of one length, even with no rows', () => {
    expect(readCatalog('ra,dec\n')).toEqual({
      count: 0,
      ra: new Float64Array(),
      dec: new Float64Array(),
      magnitude: new Float32Array(),
      kelvin: new Float32Array(),
      parsecs: new Float32Array(),
      names: [],
      skipped: [],
    });
    expect(readCatalog('[]').count).toBe(0);
  });

  test('keeps names as they are written', () => {
    const { names } = readCatalog(lines('name,ra,dec', '"<b>A, ""B""",50,1', '007,60,2'));
    expect(names).toEqual(['<b>A, "B"', '007']);
  });

  test('lists each row that it leaves out, with its line and its reason', () => {
    const text = lines(
      'Title',
      'name,ra,dec,mag',
      '"two\nlines",50,1,2',
      '',
      'a,,1,2',
      'b,400,1,2',
      'c,50,-91,2',
      'd,50,1,bright',
      'e,50,5,1,5,2',
      '#f,50,1,2',
      'g,25:00:00,1,2',
      'h,60,2',
      'Total,200,10,9',
    );
    expect(readCatalog(text).names).toEqual(['two\nlines', 'h']);
    expect(readCatalog(text).skipped).toEqual([
      { line: 6, reason: 'ra is empty' },
      { line: 7, reason: 'ra cannot be "400"' },
      { line: 8, reason: 'dec cannot be "-91"' },
      { line: 9, reason: 'mag cannot be "bright"' },
      { line: 10, reason: expect.stringContaining('more cells than the header') },
      { line: 11, reason: 'it is a comment or a total' },
      { line: 12, reason: 'ra cannot be "25:00:00"' },
      { line: 14, reason: 'it is a comment or a total' },
    ]);
  });
});

describe('the archives', () => {
  test.each([';', '\t', '|'])('VizieR, separated by %j', (delimiter) => {
    const text = lines(
      '#Title: An invented catalogue, for a test',
      '#Table\tX_1_stars:',
      '#Column\tRAJ2000\t(A10)\tRight ascension',
      '',
      'HR;Name;RAJ2000;DEJ2000;e_Vmag;Vmag;B-V;SpType;pmRA;Parallax',
      ' ; ;"h:m:s";"d:m:s";mag;mag;mag; ;arcsec/yr;arcsec',
      '--;----;----------;---------;---;-----;----;---;---;------',
      ' 1;    ;00 06 00.0;-00 30 00;0.1; 6.50;0.00;K0V;0.2; 0.250',
      ' 2;Nova;          ;         ;   ;     ;    ;   ;   ;      ',
      ' 3; Elm;23 00 00.0;+45 15 00;0.1;-1.25;    ;gG0;0.1;-0.002',
    ).replaceAll(';', delimiter);
    expect(starsOf(text)).toEqual([
      ['HR 1', 1.5, -0.5, 6.5, 9700, 4],
      ['Elm', 345, 45.25, -1.25, 5930, NaN],
    ]);
    expect(readCatalog(text).skipped).toEqual([{ line: 9, reason: 'RAJ2000 is empty' }]);
  });

  test('Gaia, as CSV and as JSON, falling back from one column to the next', () => {
    const rows = [
      'source_id,ra,ra_error,dec,parallax,phot_g_mean_mag,phot_bp_mean_mag,phot_rp_mean_mag,bp_rp,teff_gspphot,distance_gspphot',
      '1234567890123456789,10.5,0.1,5,0.5,9.25,10,9,1,6100,1900',
      '1234567890123456790,11.5,0.1,6,0.25,12,13,12,0.78,null,null',
      '1234567890123456791,12.5,0.1,7,-0.2,18,19.43,18,null,null,null',
    ];
    const metadata = JSON.stringify(rows[0].split(',').map((name) => ({ name, unit: null })));
    const json = `{"metadata": ${metadata}, "data": [[${rows.slice(1).join('],[')}]]}`;
    for (const text of [lines(...rows), json]) {
      expect(starsOf(text)).toEqual([
        ['1234567890123456789', 10.5, 5, 9.25, 6100, 1900],
        ['1234567890123456790', 11.5, 6, 12, 5930, 4000],
        ['1234567890123456791', 12.5, 7, 18, 4440, NaN],
      ]);
    }
  });

  test('HYG, with or without its radians, leaves out the Sun', () => {
    const text = lines(
      '"id","hip","proper","ra","dec","dist","mag","absmag","ci","rarad"',
      '0,,Sol,0.0,0.0,0.0,-26.7,4.85,0.656,0',
      `1,12,Oak,6.0,-16.5,2.5,1.5,3,0.3,${Math.PI / 2}`,
      `2,34,"",12.0,8.5,100000.0,9,-11,,${Math.PI}`,
    );
    for (const cut of [text, text.replace(/,[^,\n]*$/gm, '')]) {
      expect(starsOf(cut)).toEqual([
        ['Oak', 90, -16.5, 1.5, 7200, 2.5],
        ['HIP 34', 180, 8.5, 9, NaN, NaN],
      ]);
      expect(readCatalog(cut).skipped).toEqual([{ line: 2, reason: 'it is the Sun' }]);
    }
  });

  test("d3-celestial's GeoJSON has Sirius where it belongs", () => {
    const text = readFileSync('node_modules/d3-celestial/data/stars.6.json', 'utf8');
    const { count, ra, dec, magnitude, kelvin, names, skipped } = readCatalog(text);
    expect([count, skipped]).toEqual([JSON.parse(text).features.length, []]);
    const sirius = magnitude.indexOf(Math.min(...magnitude));
    expect([names[sirius], ra[sirius], dec[sirius]]).toEqual(['32349', 101.2872, -16.7161]);
    expect(Math.abs(kelvin[sirius] - 9900)).toBeLessThan(500);
    // Vega's longitude in the file is negative.
    expect(ra[names.indexOf('91262')]).toBeCloseTo(279.2347, 4);
  });

  test("Python's NaN in JSON is unknown, and strings that look like it are kept", () => {
    const text = '[{"ra": 50, "dec": 1, "mag": NaN, "name": "a\\", NaN, 1234567890123456789]"}]';
    expect(starsOf(text)).toEqual([['a", NaN, 1234567890123456789]', 50, 1, NaN, NaN, NaN]]);
  });

  test('JSON rows may differ in their keys, and are counted by position', () => {
    const stars = [{ RA: 50, Dec: '1.5' }, null, { RA: '04:00:00', Dec: 2, name: 'Yew', mag: 3 }];
    for (const text of [JSON.stringify(stars), JSON.stringify({ stars })]) {
      expect(starsOf(text)).toEqual([
        ['', 50, 1.5, NaN, NaN, NaN],
        ['Yew', 60, 2, 3, NaN, NaN],
      ]);
      expect(readCatalog(text).skipped).toEqual([{ line: 2, reason: 'RA is empty' }]);
    }
  });
});

describe('places', () => {
  test.each([
    ['05 30 36', '-00 30 36'],
    ['5:30:36.0', '-0:30:36,0'],
    ['5h30m36s', '-0d30m36s'],
    ['5H30M36S', '0D30M36S S'],
    ['05h 30m 36s', `-00° 30' 36"`],
    ['05ʰ 30ᵐ 36ˢ', '−00° 30′ 36″'],
    ['5h 30.6m', "- 0º 30.6'"],
    ['5.51h', '-0.51°'],
    ['82°39′', '0°30′36″ S'],
    ['82.65 deg', '0 30 36S'],
  ])('%s and %s', (ra, dec) => {
    expect(starsOf(lines('ra;dec', `${ra};${dec}`))[0].slice(1, 3)).toEqual([82.65, -0.51]);
  });

  test.each(['10 61 00', '10 20 75', '10.5 30', '5h', '0x10', '1.2.3', '10 20 30 40', 'Infinity'])(
    'a declination of %s is left out',
    (dec) => expect(readCatalog(lines('ra;dec', '50;1', `50;${dec}`)).skipped).toHaveLength(1),
  );

  test.each([
    ['RA (hours)', 30],
    ['ra_hours', 30],
    ['Right Ascension [h]', 30],
    ['RAdeg', 2],
    ['RA (J2000, °)', 2],
    ['ra_rad', 114.592],
  ])('the header %s gives the unit', (name, degrees) => {
    expect(starsOf(lines(`${name};dec`, '2;3'))[0][1]).toBe(degrees);
  });

  test('any sexagesimal place comes back', () => {
    const sixty = fc.nat(59);
    const parts = [fc.nat(23), fc.nat(89), sixty, sixty, fc.constantFrom('+', '-')];
    fc.assert(
      fc.property(...parts, fc.constantFrom(' ', ':'), (h, d, m, s, sign, gap) => {
        const rest = `${gap}${m}${gap}${s}`;
        const { ra, dec } = readCatalog(`ra,dec\n${h}${rest},${sign}${d}${rest}`);
        expect(ra[0]).toBeCloseTo(15 * h + m / 4 + s / 240, 9);
        expect(dec[0]).toBeCloseTo((sign + 1) * (d + m / 60 + s / 3600), 9);
      }),
      { seed: 3 },
    );
  });
});

describe('colour and distance', () => {
  test.each([
    ['B-V', '0.65', 5770],
    ['bp_rp', '0.82', 5770],
    ['Spectral type', 'G2V', 5770],
    ['SpType', 'm2iab', 3600],
    ['spect', 'B8Ia', 12100],
    ['Teff (K)', '5770 K', 5770],
    ['Teff;ci', '0;0.65', 5770],
  ])('%s of %s is near %d K', (header, cells, kelvin) => {
    expect(Math.abs(starWith(header, cells).kelvin[0] / kelvin - 1)).toBeLessThan(0.03);
  });

  test.each([
    ['Distance (light years)', '32.6156'],
    ['Light years', '32.6156'],
    ['dist_kpc', '0.01'],
    ['dist', '10'],
    ['Plx', '100'],
    ['parallax [arcsec]', '0.1'],
  ])('%s of %s is 10 pc', (header, cell) => {
    expect(starWith(header, cell).parsecs[0]).toBeCloseTo(10, 3);
  });

  test('codes for unknown, and columns that only look right, give NaN', () => {
    const star = starWith(
      'Magnitude (absolute);v (km/s);Vmag;B-V;SpType;plx',
      '1;2;99.99;9.999;pec;0',
    );
    expect([star.magnitude[0], star.kelvin[0], star.parsecs[0]]).toEqual([NaN, NaN, NaN]);
  });
});

describe('what it cannot tell', () => {
  test.each([
    ['ra', 'ra,dec\n5.5,1\n23,2', 'hours', 'ra', 82.5],
    ['ra', `ra,dec\n${'5.5,1\n'.repeat(30)}55,1`, 'hours', 'ra', 82.5],
    ['ra', 'ra,dec\n88 30 00,1', 'degrees', 'ra', 88.5],
    ['ra', 'RA (B1950),dec\n88,1', 'degrees', 'ra', 88],
    ['distance', 'ra,dec,Distance\n50,1,8', 'parsecs', 'parsecs', 8],
    ['parallax', 'ra,dec,parallax\n50,1,0.25', 'arcsec', 'parsecs', 4],
  ])('the unit of %s is asked for, and can be given (case %#)', (key, text, unit, list, value) => {
    expect(() => readCatalog(text)).toThrow(`or pass columns: { ${key}: { unit: "`);
    expect(readCatalog(text, { columns: { [key]: { unit } } })[list][0]).toBe(value);
  });

  test('`columns` names a column, or leaves one out', () => {
    const text = lines('Title', 'Alpha;Delta;Glanz;mag;Distance', '2;3;4;5;6');
    const columns = { ra: { name: 'alpha', unit: 'h' }, dec: 'Delta', magnitude: 'Glanz' };
    expect(starsOf(text, { ...columns, distance: false })).toEqual([['', 30, 3, 4, NaN, NaN]]);
    expect(() => readCatalog(text)).toThrow('No column "ra" in the header ["Alpha", "Delta",');
    expect(() => starsOf(text, { ...columns, magnitude: 'Glans' })).toThrow('mean "Glanz"?');
    expect(() => starsOf(text, { magnitud: 'Glanz' })).toThrow('Did you mean "magnitude"?');
    expect(() => starsOf(text, { ra: 0.5 })).toThrow('columns.ra must be an object');
    expect(() => readCatalog(text, columns)).toThrow('Unknown name "ra" in the settings');
  });

  test.each([
    [' \n', 'The file is empty.'],
    ['ra dec\n50 1', 'Separate columns with'],
    ['RAh,RAm,DEd,DEm\n5,30,7,24', 'No column "ra"'],
    ['ra,dec,ra\n50,1,60', 'Two columns are named "ra".'],
    ['ra,dec\nx,1', 'No row is a star. Line 2: ra cannot be "x".'],
    ['ra;dec;dist\n50;1;1,250', 'Line 2: the comma in "1,250" could mark decimals or thousands.'],
    ['ra,dec,name\n50,1,"Ash\n60,2,Elm\n', 'Line 2 opens a quote'],
    ['ra,dec\n50,1\n\ndec,ra\n2,60', 'Line 4 starts a second table.'],
    ['ra,dec\n50,1\n#Table\tnotes:\n60,2', 'Line 3 starts a second table.'],
    ['<?xml version="1.0"?><VOTABLE>', 'Save it as UTF-8 CSV.'],
    ['r\0a\0,\0d\0e\0c\0', 'Save it as UTF-8 CSV.'],
    ['[{"ra": 50,', 'JSON'],
    [new ArrayBuffer(8), 'readCatalog needs text'],
  ])('%j is an error that says: %s', (text, message) => {
    expect(() => readCatalog(text)).toThrow(message);
  });

  test('a file past the limit is refused before any row is read', () => {
    const text = `ra,dec\n"50,1\n${'\n'.repeat(5_000_000)}`;
    expect(() => readCatalog(text)).toThrow('more than 5,000,000 lines');
  });
});
