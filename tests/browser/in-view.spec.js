// What an action changes is on the screen afterwards, and can be read.
import { SMALL, expect, test } from './app.js';

const WHOLE = { ratio: 0.99 };
const phone = (width, height) => ({ viewport: { width, height }, hasTouch: true, isMobile: true });

/** Every text whose computed colours have a contrast under 4.5. Unlike axe, it looks at disabled controls too. */
const faintTexts = (page) => page.evaluate(() => {
  const parts = (colour) => colour.match(/[\d.]+/g).map(Number);
  const luminance = (colour) => parts(colour).slice(0, 3).map((part) => part / 255)
    .map((part) => (part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4))
    .reduce((sum, part, at) => sum + part * [0.2126, 0.7152, 0.0722][at], 0.05);
  const groundOf = (element) => {
    const colour = getComputedStyle(element).backgroundColor;
    return parts(colour)[3] === 0 ? groundOf(element.parentElement) : colour;
  };
  const hasText = (element) => [...element.childNodes].some((node) => node.nodeType === Node.TEXT_NODE && node.data.trim());
  return [...document.querySelectorAll('main *:not(svg *, option)')].filter(hasText).filter((element) => {
    const [text, ground] = [getComputedStyle(element).color, groundOf(element)].map(luminance);
    return Math.max(text / ground, ground / text) < 4.5;
  }).map((element) => element.textContent);
});

test.use({ reducedMotion: 'reduce' });

test.describe('a small laptop', () => {
  test.use({ viewport: { width: 1366, height: 650 } });

  test('every question can be read in both themes, before and after its answer, with its program or its bars', async ({ app, page }) => {
    const expectReadable = async () => {
      for (const colorScheme of ['dark', 'light']) {
        await page.emulateMedia({ colorScheme });
        expect(await faintTexts(page)).toEqual([]);
      }
    };
    const exhibits = { seen: '.listing', neighbours: '.costs' };
    await app.open('#play/stats');
    for (const chapter of ['graph', 'levels', 'seen', 'parents', 'depth-first', 'neighbours', 'both-ends']) {
      await page.evaluate((chapter) => (location.hash = `#learn/${chapter}`), chapter);
      for (let isLast = false; !isLast;) {
        await page.locator('.quiz:not(.answered)').waitFor();
        await expectReadable();
        await app.answerQuestion();
        await expectReadable();
        await expect(page.locator('.onward')).toBeInViewport(WHOLE);
        isLast = !(await app.button('Next question').count());
        if (!isLast) await app.press('Next question');
      }
      if (exhibits[chapter]) await expect(page.locator(exhibits[chapter])).toBeInViewport(WHOLE);
    }
  });

  test('the lit line stays in view at every step', async ({ app, page }) => {
    await app.open('#solve?from=cold&to=warm&by=word&step=0');
    for (const button of [...Array(6).fill('Next step'), 'Restart']) {
      await app.press(button);
      await expect(page.locator('.panel .listing .current').first()).toBeInViewport(WHOLE);
    }
    await app.press('Skip to end');
    await expect(app.result.locator('h2')).toBeInViewport(WHOLE);
  });

  test('a long list leaves most of the screen to the search', async ({ app, page }) => {
    await app.open();
    await app.openFile({ name: 'long.txt', mimeType: 'text/plain', buffer: Buffer.from('cord\ncard\nward\n'.repeat(9000)) });
    await app.solve('cold', 'warm');
    expect((await page.locator('.viewer').boundingBox()).height).toBeGreaterThan(390);
    await expect(app.field('Start word')).toBeInViewport(WHOLE);
    await expect(page.locator('.player')).toBeInViewport(WHOLE);
  });
});

for (const [name, screen] of Object.entries({ 'a phone': phone(390, 664), 'a phone on its side': phone(667, 331) })) {
  test.describe(name, () => {
    test.use(screen);

    test('the picture and the player are in view together after each way to a search', async ({ app, page }) => {
      const ways = [
        () => app.press('Inside', 'Step word by word'),
        () => app.press('Make a small example'),
        async () => {
          await app.press('Compare');
          await app.field('Compare with').selectOption('bidirectional');
          await page.locator('.paired').waitFor();
        },
      ];
      for (const way of ways) {
        await app.open('#solve?from=cold&to=warm&step=end');
        await app.result.waitFor();
        await way();
        await expect(app.result).toHaveCount(0);
        for (const canvas of await page.locator('canvas').all()) await expect(canvas).toBeInViewport(WHOLE);
        await expect(page.locator('.player')).toBeInViewport(WHOLE);
      }
    });

    test('a first game shows its rules, its words and its keys at once', async ({ app, page }) => {
      await app.open('#play?from=cold&to=warm');
      for (const part of ['.rules li >> nth=0', '#entry', '.goal', '.controls', '#keyboard']) await expect(page.locator(part)).toBeInViewport(WHOLE);
    });

    test('a refused search shows why, and a hint can be read beside the coach', async ({ app, page }) => {
      await app.open(`#solve?${SMALL}&step=0`);
      await app.find('hit', 'c0g');
      await expect(app.alert).toBeInViewport(WHOLE);
      await app.open('#play?from=cold&to=warm&moves=change,add-drop');
      await app.press('Got it', 'Hint');
      await app.field('Coach').check();
      for (const advice of await page.locator('.advice p:not(:empty)').all()) await expect(advice).toBeInViewport(WHOLE);
    });

    test('a hint for Fill in is in view where it is written', async ({ app }) => {
      await app.open(`#fill?rungs=hit,___,___,___,___,___,cog&${SMALL}&show=hints`);
      await app.press('A letter of rung 2');
      await expect(app.field('Rung 2, letter 1')).toHaveValue('h');
      await expect(app.field('Rung 2, letter 1')).toBeInViewport(WHOLE);
    });
  });
}
