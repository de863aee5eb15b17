// Photographs the built app for the README, and draws the icons that need to be PNG. Run it through scripts/pictures.
import { readFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { App } from './app.js';
import { host } from './host.js';

const FRAME_MS = 80;
const FRAMES = 105;
const [framesFolder] = process.argv.slice(2);

const site = await host();
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
const page = await browser.newPage({ viewport: { width: 1200, height: 675 }, serviceWorkers: 'block' });
const app = new App(page, site);

await page.clock.install();
await app.open('#solve?from=cold&to=warm&list=standard&step=0');
await app.narration.waitFor();
// With the clock stopped, the frames are evenly spaced however slow the camera is.
await page.clock.pauseAt(Date.now() + 60_000);
await app.button('Play').dispatchEvent('click');
for (let frame = 0; frame < FRAMES; frame++) {
  await page.clock.runFor(FRAME_MS);
  await page.screenshot({ path: `${framesFolder}/${String(frame).padStart(3, '0')}.png` });
}

for (const size of [192, 512]) {
  const icon = await browser.newPage({ viewport: { width: size, height: size } });
  await icon.setContent(`<body style="margin:0">${readFileSync('static/icons/icon.svg', 'utf8')}`);
  await icon.screenshot({ path: `static/icons/icon-${size}.png`, omitBackground: true });
}
await browser.close();
site.close();
