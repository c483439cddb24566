// Takes a picture of each example, and writes the cards of examples/index.html.
// To add an example, add its entry below and run `npx tsx scripts/example-pictures.ts NAME`.
// With no name, every picture is taken again.
import { readFileSync, writeFileSync } from 'node:fs';
import { chromium } from 'playwright';
import type { Page } from 'playwright';
import { format, resolveConfig } from 'prettier';
import { createServer } from 'vite';
import { launchOptions } from './chromium.js';
import { checkChoice } from '../src/options/validate.js';

interface Example {
  title: string;
  /** One sentence of HTML. */
  about: string;
  /** Brings the page to its best moment, where that is not its start. */
  pose?(page: Page): Promise<unknown>;
}

/** By the name of the page in examples/, in the order of the cards. */
const EXAMPLES: Record<string, Example> = {
  home: { title: 'Home page', about: 'A real heading and a logo, written in stars.' },
  seasons: {
    title: 'Seasons',
    about: 'Snow, petals and leaves on an ordinary page, and confetti over a dialog.',
  },
  sound: {
    title: 'Sound',
    about: 'A spectrum moves the stars, through a shader and an array uniform.',
    // A software renderer gives a still picture more stars.
    async pose(page) {
      await page.click('#play');
      await page.waitForTimeout(3000);
      await page.check('#pause');
    },
  },
  planetarium: {
    title: 'Planetarium',
    about: "The real night sky from d3-celestial's stars, with labels and a search.",
  },
  landing: {
    title: 'Landing page',
    about: 'One script tag, and a jump to hyperspace on the way out.',
    pose: (page) => page.hover('#jump'),
  },
  hero: {
    title: 'Hero section',
    about: "The element in the page's own theme, calm behind its text.",
  },
  article: { title: 'Scrolling article', about: 'Scroll parallax, drawn in a worker.' },
  game: { title: 'Game', about: "<code>createRenderer</code> inside someone else's loop." },
  three: { title: 'three.js scene', about: 'One object in the scene, which follows its camera.' },
  'side-scroller': { title: 'Side-scroller', about: 'A 2D camera, with endless parallax.' },
  story: {
    title: 'Scrolling story',
    about: 'A logo becomes a word and a turning ship, then dives into a galaxy.',
    pose: (page) => page.evaluate('ship.scrollIntoView()'),
  },
};

const INDEX = 'examples/index.html';
const VIEWPORT = { width: 800, height: 500 };
/** A picture is 480 by 300, which is about twice a card's size. */
const SCALE = 0.6;
const QUALITY = 70;
/** Long enough for a software renderer to finish baking a far sky. */
const SETTLE_MS = 7000;

async function takePictures(names: string[]): Promise<void> {
  const server = await createServer({ logLevel: 'error', server: { port: 0, watch: null } });
  const browser = await chromium.launch(await launchOptions());
  try {
    await server.listen();
    for (const name of names) {
      const page = await browser.newPage({ viewport: VIEWPORT, deviceScaleFactor: SCALE });
      await page.goto(`${server.resolvedUrls?.local[0]}examples/${name}.html`);
      await EXAMPLES[name].pose?.(page);
      await page.waitForTimeout(SETTLE_MS);
      await page.screenshot({ path: `examples/pictures/${name}.jpg`, quality: QUALITY });
      await page.close();
    }
  } finally {
    await browser.close();
    await server.close();
  }
}

async function writeCards(): Promise<void> {
  const cards = Object.entries(EXAMPLES).map(
    ([name, { title, about }]) =>
      `<li>\n<img src="pictures/${name}.jpg" alt="" />\n<a href="${name}.html">${title}</a>\n${about}\n</li>`,
  );
  const list = `<ul>\n${cards.join('\n')}\n</ul>`;
  const html = readFileSync(INDEX, 'utf8').replace(/<ul>[^]*<\/ul>/, () => list);
  writeFileSync(INDEX, await format(html, { ...(await resolveConfig(INDEX)), filepath: INDEX }));
}

const asked = process.argv.slice(2);
for (const name of asked) checkChoice('NAME', name, Object.keys(EXAMPLES));
await takePictures(asked.length ? asked : Object.keys(EXAMPLES));
await writeCards();
