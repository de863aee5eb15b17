// The Solve page agrees with itself, whatever a hurried person does to it.
import { PHONE, SMALL, expect, test } from './app.js';

const number = async (locator, key) => Number(await locator.getAttribute(`data-${key}`));

test('the checks rise by what the step shows', async ({ app, page }) => {
  await app.open('#solve?from=cold&to=warm&by=word&step=1');
  await app.reveal('Compare');
  await app.expand('Finding neighbours');
  for (let step = 2; step < 6; step++) {
    const before = await number(page.locator('#work'), 'checks');
    await app.press('Next step');
    await expect(app.field('Step')).toHaveValue(String(step));
    expect((await number(page.locator('#work'), 'checks')) - before).toBe(await number(page.locator('.step-work'), 'checks'));
  }
});

test('Compare with and Method search the form as it stands', async ({ app, page }) => {
  await app.open(`#solve?${SMALL}&step=1`);
  await app.field('Your words').fill('cot cog');
  await app.field('Start word').fill('cat');
  await app.reveal('Compare');
  await app.field('Compare with').selectOption('astar');
  await expect(page).toHaveURL(/from=cat&to=cog&words=cog,cot&compare=astar/);
  await app.field('End word').fill('dog');
  await app.reveal('Compare');
  await app.expand('Finding neighbours');
  await app.field('Method').selectOption('pairs');
  await app.press('Skip to end');
  await app.showsLadder('cat cot cog dog');
  await expect(page).toHaveURL(/neighbours=pairs&compare=astar/);
  await expect(app.field('Your words')).toHaveValue('cot cog');
});

test('an edit that is taken back brings the answer back', async ({ app }) => {
  await app.open(`#solve?${SMALL}&step=end`);
  for (const field of ['End word', 'Your words'].map((name) => app.field(name))) {
    await app.showsLadder('hit hot dot dog cog');
    await field.press('End');
    await field.press('x');
    await expect(app.result).toHaveCount(0);
    await field.press('Backspace');
  }
  await app.showsLadder('hit hot dot dog cog');
});

test('a control that must wait for the worker is disabled until then', async ({ app, page }) => {
  await app.open('#solve?from=cold&to=warm&step=end');
  await expect(app.result).toContainText('warm');
  await app.reveal();
  let release = await app.holdWorker();
  await page.goto(`${app.site.url}#solve?${SMALL}&view=levels&step=end`);
  await expect(app.field('Step')).toBeDisabled();
  await release();
  await expect(app.field('Step')).toBeEnabled();

  release = await app.holdWorker();
  await app.field('View').selectOption('Graph');
  await expect(app.button('Save this step as a picture')).toBeDisabled();
  await release();
  await expect(app.button('Save this step as a picture')).toBeEnabled();
});

test('an unlisted start and avoided neighbours are named as such', async ({ app }) => {
  await app.open('#solve?from=colx&to=warm&step=end');
  await expect(app.result).toContainText('colx is not in the dictionary');
  await app.open('#solve?from=order&to=chaos&avoid=older,odder&step=end');
  await expect(app.result).toContainText('order leads only to words that are avoided');
  await expect(app.narration).toContainText('are avoided');
});

test('a double click avoids one word', async ({ app, page }) => {
  await app.open('#solve?from=cold&to=warm&step=end');
  await app.button('Avoid cord').dblclick({ delay: 120 });
  await expect(page.getByRole('button', { name: /^Restore/ })).toHaveText(['Restore “cord”']);
  await expect(page).toHaveURL(/avoid=cord&/);
});

test('what is said of a word gives way to the next step’s sentence, and Escape closes Find a word', async ({ app, page }) => {
  await app.open(`#solve?${SMALL}&step=2`);
  await app.reveal();
  await app.press('Find a word');
  await page.keyboard.type('hot');
  await expect(page.locator('.pointed')).toContainText('Level 1');
  await app.press('Next step');
  await expect(page.locator('.pointed')).toBeEmpty();
  await app.field('Word to find').press('Escape');
  await expect(app.field('Word to find')).toHaveCount(0);
});

test('Space plays in full screen, and stays there', async ({ app, page }) => {
  await app.open(`#solve?${SMALL}&step=1`);
  await expect(app.narration).toContainText('Level 1');
  await app.reveal();
  await app.press('Full screen');
  await page.waitForFunction(() => document.fullscreenElement);
  await page.keyboard.press('Space');
  await expect(app.narration).toContainText('Level 2');
  expect(await page.evaluate(() => Boolean(document.fullscreenElement))).toBe(true);
});

test('the same search adds nothing to the history, and scrubbing changes it only a few times a second', async ({ app, page }) => {
  await app.open('#solve?from=cold&to=warm&by=word&step=1');
  await app.showsLevels('1 13');
  const length = await page.evaluate(() => history.length);
  await app.press('Find ladder', 'Find ladder', 'Skip to end');
  expect(await page.evaluate(() => history.length)).toBe(length);

  const perTenSeconds = await app.field('Step').evaluate(async (scrubber) => {
    let changes = 0;
    const { replaceState } = History.prototype;
    History.prototype.replaceState = function (...values) {
      changes++;
      replaceState.apply(this, values);
    };
    const began = performance.now();
    for (let step = 1; step <= 150; step++) {
      scrubber.value = step;
      scrubber.dispatchEvent(new Event('input', { bubbles: true }));
      await new Promise((resume) => setTimeout(resume, 10));
    }
    return (changes * 10_000) / (performance.now() - began);
  });
  expect(perTenSeconds).toBeLessThan(50);
  await expect(page).toHaveURL(/step=150/);
});

test('a link to a ladder past the last opens the last', async ({ app, page }) => {
  await app.open(`#solve?${SMALL}&step=end&ladder=99`);
  await expect(page.locator('.pager')).toContainText('Ladder 2 of 2');
  await expect(page).toHaveURL(/ladder=2$/);
  await app.press('Previous ladder');
  await app.showsLadder('hit hot dot dog cog');
});

test('a word is in capitals, but ß does not become SS', async ({ app, page }) => {
  await app.open('#solve?from=café&to=cafß&words=cafe&step=end');
  await expect.poll(async () => (await page.locator('#ladder .tiles').allInnerTexts()).map((text) => text.replace(/\s/g, ''))).toEqual(['CAFÉ', 'CAFß']);
});

test('a stalled download and a closed worker are reported, and trying again works', async ({ app, page }) => {
  app.site.spoil(/words\//, () => {});
  await app.open('#solve?from=cold&to=warm&step=end');
  await expect(app.alert).toContainText('taking too long', { timeout: 30_000 });
  app.site.mend();
  await app.press('Try again');
  await app.showsLadder('cold cord card ward warm');

  await page.workers()[0].evaluate(() => void setTimeout(() => self.close()));
  await expect.poll(() => page.workers().length).toBe(0);
  await app.find('cat', 'dog');
  await expect(app.alert).toContainText('taking too long', { timeout: 30_000 });
  await app.press('Try again', 'Skip to end');
  await expect(app.result).toHaveAttribute('data-length', '4');
});

/** Every button of the player is on the screen with nothing over it, and no sentence is cut off. */
async function expectClearPlayer(page) {
  await expect(page.locator('.narration').first()).toBeVisible();
  const faults = () => page.evaluate(() => {
    const isOnTop = (element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      return [y + 2, y + height - 2].every((at) => element.contains(document.elementFromPoint(x + width / 2, at)));
    };
    const hidden = [...document.querySelectorAll('.player button, .player select, .narration')].filter((element) => !isOnTop(element));
    const cut = [...document.querySelectorAll('.narration')].filter((element) => element.scrollHeight > element.clientHeight);
    return [...hidden, ...cut].map((element) => element.title || element.className || element.id);
  });
  await expect.poll(faults).toEqual([]);
}

for (const [name, viewport, link] of [
  ['a 560 by 315 embed', { width: 560, height: 315 }, '#solve?from=cold&to=warm&step=2&embed=1'],
  ['a 560 by 315 embed of two searches', { width: 560, height: 315 }, '#solve?from=cold&to=warm&by=word&step=9&compare=astar&embed=1'],
  ['a comparison at 1024 by 768', { width: 1024, height: 768 }, '#solve?from=cold&to=warm&step=end&compare=bidirectional'],
  ['a long sentence at 1024 by 768', { width: 1024, height: 768 }, '#solve?from=cold&to=warm&by=word&step=9'],
]) {
  test(`the player and the sentence are clear in ${name}`, async ({ app, page }) => {
    await page.setViewportSize(viewport);
    await app.open(link);
    await expectClearPlayer(page);
  });
}

test.describe('on a phone', () => {
  test.use(PHONE);

  for (const search of [SMALL, 'from=chaos&to=order&list=large']) {
    test(`the key and its control share one row above ${search}`, async ({ app, page }) => {
      await app.open(`#solve?${search}&step=end`);
      await app.result.waitFor();
      const key = await page.getByLabel('Key to the picture').boundingBox();
      const control = await page.locator('.stage-bar :is(select, button)').boundingBox();
      expect(control.x).toBeGreaterThanOrEqual(key.x + key.width);
    });
  }

  test('the player is clear in a comparison in full screen', async ({ app, page }) => {
    await app.open('#solve?from=cold&to=warm&by=word&step=9&compare=bidirectional');
    await expect(page.locator('canvas')).toHaveCount(2);
    await app.reveal();
    await app.press('Full screen');
    await page.waitForFunction(() => document.fullscreenElement);
    await expectClearPlayer(page);
  });

  test('an example plays in sight, and the stage’s tools suit a finger', async ({ app, page }) => {
    await app.open('#solve?from=cold&to=warm&step=end');
    await app.showsLadder('cold cord card ward warm');
    await app.reveal('Examples');
    await app.link('Carroll').click();
    await expect(page.locator('canvas')).toBeInViewport({ ratio: 0.95 });
    await app.reveal();
    expect((await app.button('Zoom in').boundingBox()).height).toBeGreaterThanOrEqual(44);
  });
});
