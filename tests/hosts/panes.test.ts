// In a pane that scrolls, all that the library adds must behave as it does on a page.
import { describe, expect, test } from 'vitest';
import {
  BLUE,
  boundsOf,
  EXTRAS,
  frames,
  isBlue,
  LIBRARY,
  mountOn,
  useHost,
} from '../support/hosts.js';
import { screenshot } from '../support/site.js';

const open = useHost([], { keepPage: true });
const PANE = 'width:200px;height:200px;overflow:auto;scrollbar-width:none';
const LIST = '<div id="list"><p id="row" style="margin:0;height:2000px;width:900px"></p></div>';

test.each([
  ['a row shrinks', 'row.style.cssText = "margin:0;height:50px"'],
  ['the list is hidden', 'list.hidden = true'],
  ['the list is removed', 'list.remove()'],
  [
    'the list is replaced, and then shrinks',
    'list.replaceWith(list.cloneNode(true)); requestAnimationFrame(() => requestAnimationFrame(() => row.remove()))',
  ],
])('when %s, the pane goes back to its start with the sky in it', async (_, change) => {
  const page = await open(
    `${LIBRARY}<body style="margin:0"><div id="pane" style="${PANE}">${LIST}</div>`,
  );
  await mountOn(page, '#pane');
  await page.evaluate('pane.scrollTo(700, 1800)');
  await frames(page);
  expect(await page.evaluate('pane.scrollTop')).toBe(1800);
  await page.evaluate(`void eval(${JSON.stringify(change)})`);
  await expect.poll(() => page.evaluate('[pane.scrollLeft, pane.scrollTop]')).toEqual([0, 0]);
  await expect.poll(async () => boundsOf(await screenshot(page), isBlue)).toEqual([0, 0, 200, 200]);
});

test.each([
  [
    'the element',
    `${LIBRARY}<star-field id="pane" controls count="0" style="${PANE}">${LIST}</star-field>`,
  ],
  [
    'the component',
    `${EXTRAS}<div id="root"></div><script>
      const child = React.createElement('div', { id: 'list', style: { height: 2000 } });
      const style = { width: 200, height: 200, overflow: 'auto' };
      createRoot(root).render(React.createElement(Sky, { ...${JSON.stringify(BLUE)}, id: 'pane', controls: true, style }, child));
    </script>`,
  ],
])('%s keeps its pause button in view, and the button keeps no scroll', async (_, html) => {
  const page = await open(html);
  const button = page.getByRole('button');
  const before = await button.boundingBox();
  await page.evaluate('pane.scrollTop = 1800');
  await frames(page);
  expect(await button.boundingBox()).toEqual(before);
  await page.evaluate('list.hidden = true');
  await expect.poll(() => page.evaluate('pane.scrollTop')).toBe(0);
});

describe('scrollTravel follows a pane of a web component', () => {
  const DEFINE = `customElements.define('x-pane', class extends HTMLElement {
    async connectedCallback() {
      this.attachShadow({ mode: 'open' });
      await 0;
      this.shadowRoot.innerHTML = '<div style="${PANE}"><slot></slot><p style="height:2000px"></p></div>';
      window.pane = this.shadowRoot.firstChild;
    }
  })`;
  const BOX = '<div id="box" style="position:sticky;top:0;height:100px"></div>';
  const MOUNT = `field = Starfield.createStarfield(box, { preset: 'classic', count: 50, speed: 0, scrollTravel: 2 })`;

  test.each([
    ['that the target is slotted into', `<x-pane>${BOX}</x-pane>`, [DEFINE, MOUNT]],
    ['that loads after the field is made', `<x-pane>${BOX}</x-pane>`, [MOUNT, DEFINE]],
    [
      'that the target is put in later',
      `<x-pane></x-pane>${BOX}`,
      [
        DEFINE,
        `{ const box = window.box; box.remove(); ${MOUNT}; window.later = box }`,
        'pane.prepend(later)',
      ],
    ],
  ])('%s', async (_, html, steps) => {
    const page = await open(`${LIBRARY}${html}`);
    for (const step of steps) {
      await page.evaluate(`${step}; 0`);
      await frames(page);
    }
    await page.waitForFunction('field.stats.count');
    const picture = () => page.evaluate('field.snapshot().then((blob) => blob.text())');
    const before = await picture();
    await page.evaluate('pane.scrollTop = 300');
    await expect.poll(picture).not.toBe(before);
  });
});
