import { PNG } from 'pngjs';
import { expect } from 'vitest';
import { download, press, says } from './site.js';

export const query = (page) => Object.fromEntries(new URL(page.url()).searchParams);
export const hasQuery = (page, expected) => expect.poll(() => query(page)).toEqual(expected);
export const box = (page, name) => page.locator(`#option-${name}`);
export const shows = (page, name, text) =>
  expect.poll(() => box(page, name).inputValue()).toBe(text);
export const savePng = async (page) => PNG.sync.read((await download(page, 'Save PNG')).bytes);

/** A screenshot with none of the playground's controls in it. */
export const skyOnScreen = async (page) =>
  PNG.sync.read(await page.screenshot({ style: 'header, footer, aside { display: none }' }));

/** Opens every group of controls, and the whole gallery. */
export async function unfold(page) {
  await page.$$eval('details', (all) => all.forEach((group) => (group.open = true)));
  await page.$eval('#more-looks', (more) => more.ariaExpanded === 'true' || more.click());
  return page;
}

/** Types a value and commits it. In the figure's box Enter starts a line, so that one is left. */
export async function type(page, name, text) {
  await box(page, name).fill(text);
  await page.keyboard.press(name === 'figure' ? 'Tab' : 'Enter');
}

export const isGreen = (r, g, b) => g > r + 60 && g > b + 60;
export const DISC =
  '<svg xmlns="http://www.w3.org/2000/svg" width="20" height="20"><circle cx="10" cy="10" r="9" fill="lime"/></svg>';

/** Drops files, given as their names and their text or bytes, on a part of the page. */
export const drop = (page, selector, files) =>
  page.$eval(
    selector,
    (target, files) => {
      const dataTransfer = new DataTransfer();
      for (const [name, content] of Object.entries(files)) {
        const file = Array.isArray(content)
          ? new File([new Uint8Array(content)], name)
          : new File([content], name, { type: 'image/svg+xml' });
        dataTransfer.items.add(file);
      }
      target.dispatchEvent(
        new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }),
      );
    },
    files,
  );

/** For a test that reads no pixels. The page is laid out as usual, and has a sixteenth to draw. */
export const COARSE = { deviceScaleFactor: 0.25 };
export const CLIPBOARD = { permissions: ['clipboard-read', 'clipboard-write'] };

/** Gives what Copy code puts on the clipboard, once these radio buttons are chosen. */
export async function copyCode(page, ...choices) {
  await press(page, 'Copy code');
  for (const name of choices) await page.getByRole('radio', { name, exact: true }).check();
  await press(page, 'Copy');
  await says(page, 'copied', /Copied/);
  await press(page, 'Close');
  return page.evaluate(() => navigator.clipboard.readText());
}
