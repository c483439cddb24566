import { PNG } from 'pngjs';
import { expect } from 'vitest';
import { download } from './site.js';

export const query = (page) => Object.fromEntries(new URL(page.url()).searchParams);
export const hasQuery = (page, expected) => expect.poll(() => query(page)).toEqual(expected);
export const box = (page, name) => page.locator(`#option-${name}`);
export const shows = (page, name, text) =>
  expect.poll(() => box(page, name).inputValue()).toBe(text);
export const savePng = async (page) => PNG.sync.read((await download(page, 'Save PNG')).bytes);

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
