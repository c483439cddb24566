import { page } from 'vitest/browser';
import { decode } from './pictures.js';

/** What a visitor sees of an element's box. */
export async function screenshotOf(element) {
  const base64 = await page.screenshot({ element, save: false });
  return decode(await (await fetch(`data:image/png;base64,${base64}`)).blob());
}
