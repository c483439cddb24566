// Retakes docs/images: every preset on a desktop and on a phone, at the count a GPU would draw.
// Name presets to retake only those.
import { chromium } from 'playwright';
import '../src/entries/parts/register-options.js';
import { optionTable } from '../src/options/table.js';
import { checkChoice } from '../src/options/validate.js';
import { launchOptions } from './chromium.js';
import { buildScript } from './script-bundle.js';

const SCREENS = {
  '': { viewport: { width: 1280, height: 720 }, deviceScaleFactor: 1 },
  '-phone': { viewport: { width: 375, height: 667 }, deviceScaleFactor: 2 },
};

/** Its pictures show d3-celestial's stars. With no catalogue, it would draw an empty sky over them. */
const KEPT = 'planetarium';

const asked = process.argv.slice(2);
const names = optionTable.preset.choices.filter((preset) => preset !== KEPT);
if (asked.includes(KEPT)) {
  throw new Error(`The pictures of ${KEPT} need a catalogue, and are kept.`);
}
for (const preset of asked) checkChoice('preset', preset, names);

const content = await buildScript();
const browser = await chromium.launch(await launchOptions());
for (const [suffix, screen] of Object.entries(SCREENS)) {
  const page = await browser.newPage(screen);
  await page.addScriptTag({ content });
  for (const preset of asked.length ? asked : names) {
    const megapixels = (screen.viewport.width * screen.viewport.height) / 1e6;
    await page.evaluate(`{
      const { density = ${optionTable.density.default} } = Starfield.presets['${preset}'];
      const options = { preset: '${preset}', count: Math.round(density * ${megapixels}), paused: true };
      window.field?.destroy();
      (window.field = Starfield.createStarfield('body', options)).seek(20);
    }`);
    await page.screenshot({ path: `docs/images/${preset}${suffix}.jpg`, quality: 88 });
  }
}
await browser.close();
