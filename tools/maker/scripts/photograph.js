// Takes the picture of docs/maker.md. Usage: node photograph.js SITE_FOLDER PICTURE

import { atRest, browse, button } from './browsing.js';

const [site, path] = process.argv.slice(2);

await browse(site, async (page, address) => {
  await page.goto(address);
  const pick = async (source, grid, at) => {
    await button(page, 'Add another').click();
    await page.getByRole('radio', { name: source }).check();
    await page.getByRole('group', { name: grid }).getByRole('button').nth(at).click();
    await atRest(page);
  };
  await pick('Monsters', 'Variations', 0);
  await pick('Creatures', 'Variations', 1);
  await pick('People', 'Variations', 6);
  await page.locator('.members button').first().click();
  await page.locator('.notice').waitFor({ state: 'detached' });
  await page.mouse.move(0, 0);
  await atRest(page);
  await page.screenshot({ path });
}, { reducedMotion: 'reduce' });
