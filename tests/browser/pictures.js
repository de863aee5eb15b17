// Photographs the built app for the README, and draws the icons that need to be PNG. Run it through scripts/pictures.
import { readFileSync, writeFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { App } from './app.js';
import { host } from './host.js';

const FRAME_MS = 80;
const FRAMES = 105;
const LAPTOP = { width: 1366, height: 768 };
const STACK_FOR_QUEUE = readFileSync('src/lesson/listings/ladder.py', 'utf8').replace('popleft()', 'pop()');
const [framesFolder] = process.argv.slice(2);

const site = await host();
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
const page = await browser.newPage({ viewport: LAPTOP, serviceWorkers: 'block' });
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

/** Opens a link in a fresh page, does what `prepare` does, and saves the picture. */
async function photograph(name, viewport, link, prepare) {
  const page = await browser.newPage({ viewport, serviceWorkers: 'block', reducedMotion: 'reduce' });
  const app = new App(page, site);
  await app.open(link);
  await prepare(app, page);
  await page.mouse.move(0, 0);
  await page.waitForTimeout(1000);
  await page.screenshot({ path: `docs/pictures/${name}.png` });
  await page.close();
}

await photograph('solve', LAPTOP, '#solve?from=hit&to=cog&words=hot,dot,dog,lot,log,cog&by=word&step=3', (app) => app.narration.waitFor());
await photograph('learn', LAPTOP, '#learn', (app) => app.narration.waitFor());
await photograph('code', LAPTOP, '#code', async (app, page) => {
  await page.getByLabel('Open a program').setInputFiles({ name: 'stack.py', mimeType: 'text/plain', buffer: Buffer.from(STACK_FOR_QUEUE) });
  await app.press('Check');
  await page.locator('.cause').waitFor({ timeout: 60_000 });
});
await photograph('play', LAPTOP, '#play?from=cold&to=warm&list=large', async (app) => {
  await app.press('Got it', 'Letter 3, l', 'r', 'Letter 2, o', 'a', 'Letter 1, c');
});

// This one is the app's own picture of a step, as a teacher would save it for a slide.
const slide = await browser.newPage({ viewport: LAPTOP, serviceWorkers: 'block' });
const maze = new App(slide, site);
await maze.open('#maze?style=rooms&size=11x23&seed=2&step=end');
await maze.reveal();
await maze.result.waitFor();
writeFileSync(`${framesFolder}/maze.png`, await maze.download('Save this step as a picture'));

for (const size of [192, 512]) {
  const icon = await browser.newPage({ viewport: { width: size, height: size } });
  await icon.setContent(`<body style="margin:0">${readFileSync('static/icons/icon.svg', 'utf8')}`);
  await icon.screenshot({ path: `static/icons/icon-${size}.png`, omitBackground: true });
}
await browser.close();
site.close();
