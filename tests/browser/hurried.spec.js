// A quick user on a slow device. These run only with the processor slowed.
import { SMALL, expect, test } from './app.js';
import { BAD_FILES } from './host.js';
import { inJavaScript, linkTo } from './programs.js';

/** Clicks them all in one task, so that the page cannot draw in between. */
async function clickAtOnce(page, ...locators) {
  const elements = await Promise.all(locators.map((locator) => locator.elementHandle()));
  await page.evaluate((all) => all.forEach((element) => element.click()), elements);
}

/** Unlike `keyboard.type`, it does not wait for the page to take one key before it sends the next. */
function typeAhead(page, text) {
  return Promise.all([...text].map((key) => page.keyboard.type(key)));
}

test('every letter typed into the grid stays', async ({ app, page }) => {
  await app.open('#fill');
  await app.field('Rung 1, letter 1').focus();
  await typeAhead(page, 'coldcordcard');
  await expect(page).toHaveURL(/rungs=cold,cord,card,____,____,____/);
  await expect(app.field('Rung 4, letter 1')).toBeFocused();
});

test('a cell shows no blank that was typed into it, and no second letter', async ({ app, page }) => {
  await app.open('#fill?rungs=__,__,_g&show=nothing');
  await app.field('Rung 1, letter 1').focus();
  await typeAhead(page, '?????gg');
  await expect.poll(() => page.locator('.rung-grid input').evaluateAll((cells) => cells.map((cell) => cell.value).join())).toBe(',,,,,g');
});

test('a setting that is refused does not stay chosen', async ({ app }) => {
  await app.open(`#solve?from=cold&to=warm&step=end`);
  await app.reveal('Compare');
  await app.field('Dictionary').selectOption('custom');
  await app.field('Search').selectOption('dfs');
  await expect(app.alert).toBeVisible();
  await expect(app.field('Search')).toHaveValue('bfs');
});

test('words typed ahead in a game are played one by one', async ({ app, page }) => {
  await app.open('#play?from=peach&to=least&list=large');
  await expect(app.field('Next word')).toBeFocused();
  await typeAhead(page, 'beach\nleach\nleash\nleast\n');
  await expect(page.locator('#game')).toHaveAttribute('data-state', 'won');
  await expect(page.locator('#game')).toHaveAttribute('data-steps', '4');
});

test('moves tapped ahead in a game build on each other', async ({ app, page }) => {
  await app.open(`#play?${SMALL}`);
  const tap = (place, key) => [page.locator(`[data-position="${place}"]`), page.locator(`[data-key=${key}]`)];
  await clickAtOnce(page, ...tap(1, 'o'), ...tap(0, 'd'), ...tap(2, 'g'));
  await expect(page.getByRole('group', { name: 'Your word, dog' })).toBeVisible();
});

test('typing in the form and in the editor loses nothing', async ({ app, page }) => {
  await app.open('#code?lang=javascript');
  const editor = page.getByRole('textbox', { name: 'Your program' });
  await editor.press('ControlOrMeta+A');
  await page.keyboard.type('// the quick brown fox');
  await app.field('Start word').selectText();
  await typeAhead(page, 'chaos');
  await app.field('End word').selectText();
  await typeAhead(page, 'order');
  await expect(editor).toHaveText('// the quick brown fox');
  await expect(app.field('Start word')).toHaveValue('chaos');
  await expect(app.field('End word')).toHaveValue('order');
});

for (const [name, speed] of [['Skip to end', '4×'], ['Pause', '16×']]) {
  test(`${name} at ${speed} is not undone by the next tick`, async ({ app, page }) => {
    await app.open('#solve?from=chaos&to=order&by=word&step=1');
    await app.reveal();
    await app.field('Speed').selectOption(speed);
    for (let attempt = 0; attempt < 4; attempt++) {
      await app.press('Play');
      await expect(page).not.toHaveURL(/step=/);
      await app.press(name);
      await expect(page).toHaveURL(name === 'Pause' ? /step=\d/ : /step=end/);
      await expect(app.button('Play')).toBeVisible();
    }
  });
}

test('clicks that are drawn together all count', async ({ app, page }) => {
  await app.open('#solve?from=cold&to=warm&list=large&step=0');
  await expect(app.button('Next step')).toBeEnabled();
  await clickAtOnce(page, app.button('Next step'), app.button('Next step'), app.button('Next step'));
  await expect(app.field('Step')).toHaveValue('3');
  await app.press('Skip to end');
  await clickAtOnce(page, app.button('Next ladder'), app.button('Next ladder'));
  await expect(app.result).toContainText('Ladder 3 of');

  await app.link('Print as a puzzle').click();
  const tile = (place) => page.getByRole('button', { name: new RegExp(`letter ${place} of rung 2`) });
  await clickAtOnce(page, tile(1), tile(2));
  await expect(tile(1)).toHaveAttribute('aria-pressed', 'true');
  await expect(tile(2)).toHaveAttribute('aria-pressed', 'true');
});

test('a Check that is tried again can be stopped', async ({ app, page }) => {
  app.site.spoil(/words\//, BAD_FILES.empty);
  await app.open(linkTo('javascript', inJavaScript('for (;;);')));
  await app.press('Check');
  await expect(app.alert).toContainText('did not download');
  app.site.mend();
  await app.holdWorker();
  await app.press('Try again');
  await app.button('Stop').press('Enter');
  await expect(page.locator('#outcome')).toHaveText('Stopped.');
});

test('a deleted list can be brought back after a look at another page', async ({ app, page }) => {
  await app.open();
  await app.paste('one');
  await app.keep('ONE');
  await app.paste('two');
  await app.keep('TWO');
  await app.expand('Your lists');
  await app.press('Delete ONE');
  await app.link('Play').first().click();
  await page.locator('#game').waitFor();
  await app.link('Solve').click();
  await app.field('Dictionary').selectOption('custom');
  await app.expand('Your lists');
  await app.press('Undo deleting ONE');
  await expect(app.button('Delete ONE')).toBeVisible();
});
