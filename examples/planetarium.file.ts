// A visitor's own file: reading it, asking what it does not tell, and showing what was read.
import { ColumnError, readCatalog } from 'starfield-gl/catalog';
import type { Catalog, CatalogColumns } from 'starfield-gl/catalog';
import { byId, elementWith, say } from './planetarium.page.js';
import sampleUrl from './planetarium.sample.csv?url';

/** The rows of the report, and the keys of `catalog.columns` that each draws on. */
const REPORTED: Record<string, (keyof Catalog['columns'])[]> = {
  'Right ascension': ['ra'],
  Declination: ['dec'],
  Brightness: ['magnitude'],
  Colour: ['kelvin', 'bv', 'bpRp', 'bp', 'rp', 'spectralType'],
  Distance: ['distance', 'parallax'],
  Name: ['name'],
};
const OBVIOUS_UNITS = ['mag', 'kelvin'];

function showReport(columns: HTMLElement[], advice: string, answers: HTMLElement[] = []): void {
  byId('columns').replaceChildren(...columns);
  byId('columns').hidden = !columns.length;
  byId('advice').textContent = advice;
  byId('answers').replaceChildren(...answers);
  byId('report').hidden = false;
}

function reportColumns({ columns }: Catalog): void {
  let isComplete = true;
  const rows = Object.entries(REPORTED).map(([title, keys]) => {
    const read = keys.flatMap((key) => columns[key] ?? []);
    const texts = read.map(({ name, unit }) =>
      unit && !OBVIOUS_UNITS.includes(unit) && !name.includes(unit) ? `${name}, in ${unit}` : name,
    );
    const row = document.createElement('div');
    row.append(elementWith('dt', title), elementWith('dd', texts.join('; ') || 'no column'));
    row.classList.toggle('missing', !read.length);
    isComplete &&= read.length > 0;
    return row;
  });
  showReport(rows, isComplete ? '' : 'To have a column read, name it as the sample file does.');
}

function summaryOf({ count, skipped }: Catalog): string {
  const stars = `${count.toLocaleString('en')} ${count === 1 ? 'star' : 'stars'}.`;
  if (!skipped.length) return stars;
  const [{ line, reason }] = skipped;
  return `${stars} Rows left out: ${skipped.length}, the first at line ${line} (${reason}).`;
}

async function textOf(file: File): Promise<string> {
  const bytes = await file.arrayBuffer();
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch (cause) {
    throw new Error('It is not UTF-8 text. Save it as UTF-8: in Excel, as “CSV UTF-8”.', { cause });
  }
}

/** Opens each file that is chosen or dropped, and hands its stars to `show`. */
export function watchFiles(show: (catalog: Catalog) => void): void {
  function askUnit(file: File, columns: CatalogColumns, error: ColumnError): void {
    const { key, units } = error;
    function answer(label: string, choice: CatalogColumns[typeof key]): HTMLElement {
      const button = elementWith('button', label);
      button.addEventListener('click', () => open(file, { ...columns, [key]: choice }));
      return button;
    }
    const answers = units.map((unit) => answer(unit, { unit }));
    if (key !== 'ra' && key !== 'dec') answers.push(answer('leave it out', false));
    say(`${file.name}: ${error.problem}`);
    showReport([], 'Which is it?', answers);
    answers[0].focus();
  }

  async function open(file: File, columns: CatalogColumns = {}): Promise<void> {
    byId<HTMLDetailsElement>('more').open = false;
    try {
      const catalog = readCatalog(await textOf(file), { columns });
      if (!catalog.count) throw new Error('It has no stars.');
      show(catalog);
      say(`${file.name}: ${summaryOf(catalog)}`);
      reportColumns(catalog);
    } catch (error) {
      if (!(error instanceof ColumnError)) {
        say(`${file.name} was not opened. ${(error as Error).message}`);
        showReport([], 'The sample file shows a form that works.');
      } else if (error.units.length) {
        askUnit(file, columns, error);
      } else {
        say(`${file.name} was not opened. ${error.problem}`);
        showReport([], error.advice);
      }
    }
  }

  function openFirst(files?: FileList | null): void {
    if (files?.length) void open(files[0]);
  }

  byId('file').addEventListener('change', () => {
    openFirst(byId('file').files);
    // Choosing the same file again, once it is mended, must count as a change.
    byId('file').value = '';
  });
  byId('dismiss').addEventListener('click', () => {
    byId('report').hidden = true;
  });
  for (const link of document.querySelectorAll<HTMLAnchorElement>('a.sample')) {
    link.href = sampleUrl;
  }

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
    openFirst(event.dataTransfer?.files);
  });
}
