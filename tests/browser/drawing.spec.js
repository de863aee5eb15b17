// What is really painted, read from the calls to the canvas and from its pixels.
import { SMALL, expect, test } from './app.js';

/** Notes the texts of each canvas's latest frame, with their places and sizes. */
function recordTexts() {
  const prototype = CanvasRenderingContext2D.prototype;
  const { fillText, setTransform } = prototype;
  prototype.setTransform = function (...values) {
    this.canvas.texts = [];
    window.lastPainted = this.canvas;
    setTransform.apply(this, values);
  };
  prototype.fillText = function (text, x, y, width) {
    this.canvas.texts.push({ text, x, y, size: parseFloat(/[\d.]+px/.exec(this.font)) });
    fillText.call(this, text, x, y, width);
  };
}

const textsOf = (page) => page.locator('canvas').evaluate((canvas) => canvas.texts ?? []);
const wordsOf = (texts) => texts.filter(({ text }) => /^[a-z]+$/.test(text));

test.use({ reducedMotion: 'reduce' });
test.beforeEach(({ page }) => page.addInitScript(recordTexts));

test('a step is saved as a 4K picture of its words and its sentence', async ({ app, page, context }) => {
  await app.open(`#solve?${SMALL}&step=end`);
  await app.showsLadder('hit hot dot dog cog');
  await page.evaluate(() => {
    const { toBlob } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.toBlob = function (save) {
      window.savedTexts = this.texts;
      toBlob.call(this, save);
    };
  });
  await app.reveal();
  const png = await app.download('Save this step as a picture');
  const texts = await page.evaluate(() => window.savedTexts);
  expect(wordsOf(texts).map(({ text }) => text).sort()).toEqual(['cog', 'dog', 'dot', 'hit', 'hot', 'log', 'lot']);
  expect(texts.at(-1).text).toBe(await app.narration.innerText());

  // In the file itself, the ladder's words stand on its dark green, and the others do not.
  const viewer = await context.newPage();
  const picture = await viewer.evaluate(async ([base64, words]) => {
    const image = await createImageBitmap(await (await fetch(`data:image/png;base64,${base64}`)).blob());
    const pixels = new OffscreenCanvas(image.width, image.height).getContext('2d');
    pixels.drawImage(image, 0, 0);
    const isGreen = ({ x, y, size }) => String(pixels.getImageData(3 * x, 3 * (y - 0.68 * size), 1, 1).data) === '11,110,93,255';
    return { width: image.width, height: image.height, green: words.filter(isGreen).map(({ text }) => text).sort() };
  }, [png.toString('base64'), wordsOf(texts)]);
  expect(picture).toEqual({ width: 3840, height: 2160, green: ['cog', 'dog', 'dot', 'hit', 'hot'] });
});

test('zooming in spreads the words and names more of a level, and Fit puts them back', async ({ app, page }) => {
  await app.open('#solve?from=cold&to=warm&step=end');
  await expect.poll(async () => wordsOf(await textsOf(page)).map(({ text }) => text)).toContain('warm');
  const whole = await textsOf(page);
  const gap = (texts) => texts.find(({ text }) => text === 'Level 3').x - texts.find(({ text }) => text === 'Level 2').x;
  await app.reveal();
  await app.press('Zoom in');
  await expect.poll(async () => gap(await textsOf(page)) / gap(whole)).toBeCloseTo(1.8, 1);
  await app.press('Zoom in', 'Zoom in', 'Zoom in');
  const named = new Set(whole.map(({ text }) => text));
  await expect.poll(async () => wordsOf(await textsOf(page)).filter(({ text }) => !named.has(text)).length).toBeGreaterThan(10);
  await app.press('Fit the whole search');
  await expect.poll(() => textsOf(page)).toEqual(whole);
});

test.describe('on a dense screen', () => {
  test.use({ deviceScaleFactor: 2 });

  test('the canvas is sharp and follows the colour scheme', async ({ app, page }) => {
    await app.open('#solve?from=cold&to=warm&step=end');
    const canvas = page.locator('canvas');
    const corner = () => canvas.evaluate((element) => element.getContext('2d').getImageData(5, 5, 1, 1).data[0]);
    await expect.poll(() => canvas.evaluate((element) => element.width / element.clientWidth)).toBe(2);
    await expect.poll(corner).toBeGreaterThan(200);
    await page.emulateMedia({ colorScheme: 'dark' });
    await expect.poll(corner).toBeLessThan(60);
  });
});

test('a wheel that zooms does not scroll the page as well', async ({ app, page }) => {
  await page.setViewportSize({ width: 800, height: 600 });
  await app.open('#solve?from=cold&to=warm&step=end');
  await app.reveal();
  await app.press('Zoom in');
  const isPrevented = await page.locator('canvas').evaluate((canvas) =>
    !canvas.dispatchEvent(new WheelEvent('wheel', { deltaY: -100, cancelable: true, bubbles: true })));
  expect(isPrevented).toBe(true);
});

test('a change of view moves the words from the graph into their levels, and keeps the step', async ({ app, page }) => {
  const placeOf = async (word) => (await textsOf(page)).find(({ text }) => text === word);
  await app.open(`#solve?${SMALL}&by=word&step=2`);
  await app.shows('#edges', 'edge', 'cog dog cog log dog dot dog log dot hot dot lot hit hot hot lot log lot');
  await expect.poll(async () => wordsOf(await textsOf(page)).length).toBe(7);
  const inGraph = await placeOf('hot');
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await page.locator('canvas').evaluate((canvas) => {
    window.places = new Set();
    const note = () => window.places.add(canvas.texts.find(({ text }) => text === 'hot').x) && requestAnimationFrame(note);
    note();
  });
  await app.field('View').selectOption('levels');
  await expect(page).toHaveURL(/view=levels&by=word&step=2/);
  await expect.poll(() => page.evaluate(() => window.places.size)).toBeGreaterThan(3);
  await expect.poll(() => placeOf('Level 1')).toBeDefined();
  await app.shows('#queue', 'word', 'dot lot');
  await app.field('View').selectOption('graph');
  await expect.poll(() => placeOf('hot')).toEqual(inGraph);
});

test('a click on a word in the picture makes the move, or gives the answer', async ({ app, page }) => {
  const click = async (word) => {
    await expect.poll(async () => wordsOf(await textsOf(page)).map(({ text }) => text)).toContain(word);
    await page.locator('canvas').click({ position: (await textsOf(page)).find(({ text }) => text === word) });
  };
  await app.open('#learn/graph');
  await click('bat');
  await expect(app.button('bat')).toHaveAttribute('aria-pressed', 'true');
  await app.link('3. The queue').click();
  await expect(page.locator('#practice')).toBeVisible();
  for (const word of ['cat', 'cot', 'bat']) await click(word);
  await app.shows('#queue', 'word', 'cot bat');
});
