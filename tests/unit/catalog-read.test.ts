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
      'a title like a header': `Coordinates\n${clean}`,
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
      columns: { ra: { name: 'ra' }, dec: { name: 'dec' } },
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

  test("the `dist` of Gaia's cone search is an angle, so the parallax gives the distance", () => {
    const text = lines('source_id,ra,dec,parallax,dist', '1,20,-60,0.5,0.003', '2,21,-60,nan,0.4');
    expect([...readCatalog(text).parsecs]).toEqual([2000, NaN]);
    expect(readCatalog(text).columns).toEqual({
      ra: { name: 'ra', unit: 'degrees' },
      dec: { name: 'dec', unit: 'degrees' },
      parallax: { name: 'parallax', unit: 'mas' },
      name: { name: 'source_id' },
    });
    expect(readCatalog(text.replace('dist', 'dist (kpc)')).parsecs[0]).toBe(3);
  });

  test.each([
    ['degrees, by its row of units', ' ;deg;deg;10-3/yr\n7;2;1;0', 2, 1],
    ['radians, by its row of units', ' ;rad;rad; \n7;2;1;0', 114.592, 57.2958],
    ['degrees, by its values', '7;200;1;0', 200, 1],
  ])("Hipparcos' RArad is in %s", (_, rows, ra, dec) => {
    expect(starsOf(`HIP;RArad;DErad;pm\n${rows}`)).toEqual([['HIP 7', ra, dec, NaN, NaN, NaN]]);
  });

  test('the NASA Exoplanet Archive gives the host star', () => {
    const text = lines(
      '# A comment',
      'pl_name,hostname,pl_eqt,st_spectype,st_teff,st_tefferr1,rastr,ra,decstr,dec,sy_dist,sy_kmag,sy_vmag',
      'Oak b,Oak,700,G8 III,4900,20,01h00m00s,15,+17d30m00s,17.5,93.25,2,4.75',
    );
    expect(starsOf(text)).toEqual([['Oak', 15, 17.5, 4.75, 4900, 93.25]]);
  });

  test.each(['\t', '|'])('SIMBAD, separated by %j, has each place in one column', (delimiter) => {
    const text = lines(
      'C.D.S.  -  SIMBAD4',
      'Number of objects : 4',
      ' # |dist(asec)|identifier|coord1 (Gal,J2000/2000)|coord2 (ICRS,J2000/2000)|plx|Mag B|Mag V|spec. type',
      '---|---|---|---|---|---|---|---|---',
      '1|3.5|* Oak|200 +10|05 30 36.0 -00 30 36|0.5|9|4.5|G0V',
      '2|4.5|* Elm|200 +10|082.65 +07.5|~|9|~|~',
      '3|5.5|* Yew|200 +10|No Coord.|~|9|~|~',
      '==========',
    ).replaceAll('|', delimiter);
    expect(starsOf(text)).toEqual([
      ['* Oak', 82.65, -0.51, 4.5, 5930, 2000],
      ['* Elm', 82.65, 7.5, NaN, NaN, NaN],
    ]);
    expect(readCatalog(text).skipped).toMatchObject([{ line: 7 }]);
  });

  test("VizieR's table of notes is passed over, and its angular `dist` too", () => {
    const text = lines(
      'HR;RAJ2000;DEJ2000;dist',
      ' ;deg;deg;arcmin',
      '1;10;20;3',
      '#Table\tX_1_notes:',
      'HR;Count;Remark',
      '1;2;30',
    );
    expect(starsOf(text)).toEqual([['HR 1', 10, 20, NaN, NaN, NaN]]);
    expect(readCatalog(text).skipped).toEqual([
      { line: 4, reason: 'it starts a second table, which has no places' },
    ]);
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
    expect(starsOf(lines(`${name};dec (deg)`, '2;3'))[0][1]).toBe(degrees);
  });

  test.each([
    ['RAh,RAm,RAs,DE-,DEd,DEm,DEs', '05,30,36,-,00,30,36'],
    ['RA (h),RA (m),RA (s),Dec (d),Dec (m),Dec (s)', '5,30,36,-0,30,36'],
    ['ra_deg,ra_min,dec_sign,dec_deg,dec_min,dec_sec', '82,39,S,0,30.6,'],
    ['RAh1900,RAm1900,RAh,RAm,DE_,DEd,DEm', '1,2,5,30.6,-1,0,30.6'],
    ['Name,Coordinates', 'Oak,"5h30m36s, −0°30′36″"'],
  ])('a place under %s is put together', (header, row) => {
    const text = lines(header, row);
    expect(starsOf(text)[0].slice(1, 3)).toEqual([82.65, -0.51]);
    expect(starsOf(text, readCatalog(text).columns)).toEqual(starsOf(text));
  });

  test('a split place with no minutes is left out', () => {
    const { skipped } = readCatalog(lines('RAh,RAm,RAs,dec', '5,1,2,3', '5,,2,3', ',,,3'));
    expect(skipped.map(({ reason }) => reason)).toEqual([
      'RAh RAm RAs cannot be "5 ? 2"',
      'RAh RAm RAs is empty',
    ]);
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
    ['Temperature (°C)', '5500', 5770],
    ['Teff;ci', '0;0.65', 5770],
  ])('%s of %s is near %d K', (header, cells, kelvin) => {
    expect(Math.abs(starWith(header, cells).kelvin[0] / kelvin - 1)).toBeLessThan(0.03);
  });

  test.each([
    ['Distance (light years)', '32.6156'],
    ['Light years', '32.6156'],
    ['dist_kpc', '0.01'],
    ['Distance in pc', '10'],
    ['sy_dist', '10'],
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

describe('the columns that were read', () => {
  test('are listed with their units, and one that is not known is not', () => {
    const text = lines('Star;RA;Dec;Glanz;Vmag;Gmag;Light years', 'Oak;05 30 00;1;2;;3;4');
    expect(readCatalog(text).columns).toEqual({
      ra: { name: 'RA', unit: 'hours' },
      dec: { name: 'Dec', unit: 'degrees' },
      magnitude: { name: 'Gmag', unit: 'mag' },
      distance: { name: 'Light years', unit: 'light years' },
      name: { name: 'Star' },
    });
    expect(starWith('Distance', '1 pc\n100;20;1 ly').columns.distance).toEqual({
      name: 'Distance',
    });
  });

  test('VMag is an absolute magnitude, unless it is asked for', () => {
    expect(starWith('VMag;GMag', '1;2').columns.magnitude).toBeUndefined();
    expect(starWith('VMag;Vmag', '1;2').magnitude[0]).toBe(2);
    expect(starWith('VMAG', '1').magnitude[0]).toBe(1);
    expect(starsOf('ra,dec,Vmag,VMag\n50,1,2,3', { magnitude: 'VMag' })[0][3]).toBe(3);
  });
});

describe('the order of rows and columns', () => {
  test('the whole file settles its decimal mark', () => {
    const rows = ['A;10;5;1.234', 'B;10,5;5,5;2.345'];
    for (const order of [rows, rows.toReversed()]) {
      const { names, parsecs } = readCatalog(lines('name;ra (deg);dec;distance (pc)', ...order));
      expect(parsecs[names.indexOf('A')]).toBe(1234);
    }
  });

  const ANGLES = ['5', '1', '20', '50', '10.5', '30,5', '1.234', '05 30 00', '5h', '', 'x'];
  const LENGTHS = ['1.234', '1,234', '8', '0.5', '2,5', '1.234,5', '1 234', '3 pc', '0', ''];
  const SMALL = ['1', '2', '0.5', '1,5', '99', ''];
  const WORDS = ['Oak', 'Elm', '12', 'G2V', 'Total', ''];
  const column = (names, cells) => fc.tuple(fc.constantFrom(...names), fc.constant(cells));
  const RA = column(['ra', 'RA (deg)', 'RAdeg', '_RAJ2000', 'RA (h)', 'RArad'], ANGLES);
  const DEC = column(['dec', 'DEJ2000', 'Dec (deg)', 'DErad', 'DEdeg'], ANGLES);
  const OTHER = fc.oneof(
    RA,
    DEC,
    column(['Distance (pc)', 'dist_ly', 'dist', 'sy_dist', 'Teff', 'temp', 'plx'], LENGTHS),
    column(['mag', 'Magnitude', 'Vmag', 'VMag', 'Mag V', 'B-V', 'ci', 'RAm', 'DEm'], SMALL),
    column(['name', 'Name', 'proper', 'Star', 'object', 'HIP', 'source_id', 'SpType'], WORDS),
  );
  const shuffled = (list) => fc.shuffledSubarray(list, { minLength: list.length });
  const TABLES = fc
    .tuple(RA, DEC, fc.array(OTHER, { minLength: 2, maxLength: 6 }))
    .map(([ra, dec, others]) => [...new Map([ra, dec, ...others])])
    .chain((columns) => {
      const row = fc.tuple(...columns.map(([, cells]) => fc.constantFrom(...cells)));
      const header = columns.map(([name]) => name);
      return fc.array(row, { minLength: 2, maxLength: 4 }).chain((rows) =>
        fc.record({
          header: fc.constant(header),
          rows: fc.constant(rows),
          otherRows: shuffled(rows),
          otherOrder: shuffled([...header.keys()]),
        }),
      );
    });
  const FORMATS = {
    table: (header, rows) => lines(...[header, ...rows].map((row) => row.join(';'))),
    JSON: (header, rows) =>
      JSON.stringify(
        rows.map((row) => Object.fromEntries(header.map((key, at) => [key, row[at]]))),
      ),
  };

  /** All that was read, in no order; or nothing, if the reader has a question. */
  function outcomeOf(text) {
    try {
      const { columns, skipped } = readCatalog(text);
      return { stars: starsOf(text).map(String).sort(), columns, skipped: skipped.length };
    } catch (error) {
      expect(error.message).toMatch(/^Cannot tell|could mark decimals|^No row is a star/);
      return undefined;
    }
  }

  test.each(Object.keys(FORMATS))('changes no value of any %s', (format) => {
    let read = 0;
    fc.assert(
      fc.property(TABLES, ({ header, rows, otherRows, otherOrder }) => {
        const reorder = (row) => otherOrder.map((at) => row[at]);
        const outcome = outcomeOf(FORMATS[format](header, rows));
        const other = outcomeOf(FORMATS[format](reorder(header), otherRows.map(reorder)));
        expect(other).toEqual(outcome);
        if (outcome) read++;
      }),
      { seed: 5, numRuns: 600 },
    );
    expect(read).toBeGreaterThan(200);
  });
});

describe('what it cannot tell', () => {
  test.each([
    ['ra', 'ra,dec\n5.5,1\n23,2', 'hours', 'ra', 82.5],
    ['ra', `ra,dec\n${'5.5,1\n'.repeat(30)}55,1`, 'hours', 'ra', 82.5],
    ['ra', 'ra,dec\n88 30 00,1', 'degrees', 'ra', 88.5],
    ['ra', 'RA (turns),dec\n88,1', 'degrees', 'ra', 88],
    ['ra', 'RA (hours),dec\ndeg,deg\n8,1', 'degrees', 'ra', 8],
    ['ra', 'RArad,DErad\n2,1', 'degrees', 'ra', 2],
    ['dec', 'RA (rad),dec\n2,1', 'degrees', 'dec', 1],
    ['distance', 'ra,dec,dist\n50,1,8', 'parsecs', 'parsecs', 8],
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
    ['ra dec mag\n50 1 2', 'Separate columns with'],
    ['RAh,DEd\n5,7', 'No column "ra"'],
    ['RA (B1950),dec\n88,1', 'name the J2000 places'],
    ['coord1 (Gal,J2000/2000)|Mag V\n88 +1|2', 'name the J2000 places'],
    ['ra,dec,ra\n50,1,60', 'Two columns are named "ra".'],
    ['ra,dec\nx,1', 'No row is a star. Line 2: ra cannot be "x".'],
    ['ra;dec;dist\n50;1;1,250', 'Line 2: the comma in "1,250" could mark decimals or thousands.'],
    ['ra;dec;dist (pc)\n50;1;1.250', 'the point in "1.250" could mark decimals or thousands.'],
    ['ra;dec;dist (pc)\n50,5;1.5;1.250', 'Write it as 1250 or as 1.2500.'],
    ['ra,dec,name\n50,1,"Ash\n60,2,Elm\n', 'Line 2 opens a quote'],
    ['ra,dec\n50,1\n\ndec,ra\n2,60', 'Line 4 starts a second table.'],
    ['ra,dec\n50,1\n#Table\tmore:\nra,dec\n60,2', 'Line 4 starts a second table.'],
    ['<?xml version="1.0"?><VOTABLE>', 'Save it as UTF-8 CSV.'],
    ['r\0a\0,\0d\0e\0c\0', 'Save it as UTF-8 CSV.'],
    ['[{"ra": 50,', 'JSON'],
    [new ArrayBuffer(8), 'readCatalog needs text'],
  ])('%j is an error that says: %s', (text, message) => {
    expect(() => readCatalog(text)).toThrow(message);
  });

  test('a question has its parts apart, for a page that asks a person', () => {
    expect(() => readCatalog('ra,dec,Distance\n50,1,8')).toThrow(
      expect.objectContaining({
        problem: 'Cannot tell whether "Distance" is in parsecs or light years.',
        advice: 'Name it "distance (parsecs)" or "distance (light years)".',
        key: 'distance',
        units: ['parsecs', 'light years', 'kpc'],
      }),
    );
  });

  test('a file past the limit is refused before any row is read', () => {
    const text = `ra,dec\n"50,1\n${'\n'.repeat(5_000_000)}`;
    expect(() => readCatalog(text)).toThrow('more than 5,000,000 lines');
  });
});
