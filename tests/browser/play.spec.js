import { App, PHONE, SMALL, expect, test, upload } from './app.js';

const game = (app) => app.page.locator('#game');

async function play(app, ...words) {
  for (const word of words) {
    const steps = Number(await game(app).getAttribute('data-steps'));
    await app.field('Next word').fill(word);
    await app.field('Next word').press('Enter');
    await expect(game(app)).toHaveAttribute('data-steps', String(steps + 1));
  }
}

async function winByHints(app) {
  while ((await game(app).getAttribute('data-state')) === 'playing') {
    await app.press('Hint', 'Hint: a clue', 'Hint: the word');
    await play(app, await app.page.locator('#hint[data-word]').getAttribute('data-word'));
  }
}

test('a game refuses, coaches, goes back, is won and is shared without spoilers', async ({ app, page }) => {
  await app.open(`#play?${SMALL}`);
  await expect(app.field('Next word')).toBeFocused();
  for (const [word, reason] of [['dog', 'not one letter away'], ['hat', 'not in this dictionary'], ['hots', 'wrong length']]) {
    await page.keyboard.type(`${word}\n`);
    await expect(app.alert).toContainText(reason);
  }
  await play(app, 'hot', 'dot', 'lot');
  await app.field('Coach').check();
  await page.reload();
  await expect(page.locator('#coach')).toContainText('Par was lost at step 3, dot to lot');
  await app.press('Go back to hot');
  await expect(page.locator('#coach')).toContainText('3 steps away. Par is still possible');
  await play(app, 'dot', 'lot', 'log', 'cog');
  await expect(page.locator('.route-chart')).toContainText('at step 3, from dot to lot');
  await app.press('Share result');
  await expect.poll(() => app.clipboard()).toContain('hit → cog: 5 steps, par 4, no hints, with the coach\n🟦🟦🟨🟦🟦\n');
  await app.press('See the search', 'Skip to end');
  await expect(app.narration).toContainText('Level 4 holds cog');
  await app.press('Play again');
  await app.link('Your record').click();
  await expect(page.locator('main')).toContainText('0 steps so far; best 5');
});

test('hints come in grades, words have meanings, and giving up shows a ladder', async ({ app, page }) => {
  await app.open('#play?from=cold&to=warm&list=common');
  await app.press('Hint');
  await expect(game(app)).toContainText('Change letter 3');
  await app.press('Hint: a clue');
  await expect(page.locator('#hint')).toContainText(/Clue: .*string/);
  await expect(game(app)).not.toContainText('cord');
  await page.keyboard.type('bold\n');
  await expect(game(app)).toHaveAttribute('data-steps', '1');
  await page.keyboard.press('ControlOrMeta+z');
  await expect(game(app)).toHaveAttribute('data-steps', '0');
  await app.press('Menu', 'Give up', 'Show the answer');
  await expect(game(app)).toHaveAttribute('data-state', 'revealed');
  await expect(app.button('cord')).toBeVisible();
  await app.open('#solve?from=went&to=wxnt&list=common&step=end');
  await app.press('went');
  await expect(page.locator('.meaning')).toContainText('from go, verb');
  await page.keyboard.press('Escape');
  await app.press('wxnt');
  await expect(page.locator('.meaning')).toContainText('no definition for wxnt');
});

test.describe('in Auckland', () => {
  test.use({ timezoneId: 'Pacific/Auckland' });

  test('the daily puzzle follows the local date, and builds a streak', async ({ app, page }) => {
    for (const [instant, streak] of [['2026-11-30T12:00Z', '1'], ['2026-12-01T12:00Z', '2']]) {
      await page.clock.setFixedTime(new Date(instant));
      await app.open('#play');
      await winByHints(app);
      await expect(game(app)).toContainText(/Solved, with \d words given/);
      await expect(page.locator('#stats')).toHaveAttribute('data-streak', streak);
    }
    await app.link('Your record').click();
    await page.getByTitle('Tuesday 1 December 2026').click();
    await expect(game(app)).toHaveAttribute('data-state', 'won');
    await app.open('#play?day=2026-12-03');
    await expect(app.alert).toContainText('opens on Thursday 3 December');
  });
});

test('an endless puzzle has its length and grade, and a pair with no ladder is refused', async ({ app }) => {
  await app.open(`#play?${SMALL}`);
  await app.press('Menu');
  await app.field('Language').selectOption('english');
  await app.field('Word length').selectOption('6');
  await app.field('Difficulty').selectOption('Hard');
  await app.press('New puzzle');
  await expect(game(app)).toHaveAttribute('data-from', /^[a-z]{6}$/);
  await app.press('Menu');
  await app.expand('Why it is hard');
  await expect(game(app)).toContainText(/It takes \d steps/);
  await app.open('#solve?from=cat&to=dog&words=cot,cog&step=end');
  await app.link('Play this').click();
  await expect(game(app)).toHaveAttribute('data-par', '3');
  await app.open('#play?from=cat&to=dog&words=cot');
  await expect(app.alert).toContainText('dog has no neighbours at all');
});

test('the menu waits for the game, so that it cannot close under a finger', async ({ app }) => {
  let release;
  const released = new Promise((resolve) => { release = resolve; });
  app.site.spoil(/words\//, (response, content) => released.then(() => response.end(content)));
  await app.open('#play?from=cold&to=warm');
  await expect(app.button('Menu')).toBeDisabled();
  release();
  await app.press('Menu');
  await expect(game(app)).toHaveAttribute('data-par', '4');
  await expect(app.field('Word length')).toBeVisible();
});

test('two tabs share a game', async ({ app, context }) => {
  const other = new App(await context.newPage(), app.site);
  await Promise.all([app, other].map((tab) => tab.open(`#play?${SMALL}`)));
  await play(app, 'hot');
  await expect(game(other)).toHaveAttribute('data-steps', '1');
  await play(other, 'dot');
  await expect(game(app)).toHaveAttribute('data-steps', '2');
});

test('a version 1 game opens, and one that cannot be read is reported and kept', async ({ app, page }) => {
  const key = `word-ladder/game/${SMALL}`;
  const store = (record) => page.evaluate(([name, value]) => localStorage.setItem(name, value), [key, record]);
  await app.open(`#play?${SMALL}`);
  await store('version=1&state=playing&moves=hot+dot&par=4&hints=0&grade=0&coached=0&again=0&played=2026-12-02');
  await page.reload();
  await expect(game(app)).toHaveAttribute('data-steps', '2');
  await store('version=2&from=the+future');
  await page.reload();
  await play(app, 'hot');
  await expect(game(app)).toContainText('cannot be read');
  expect(await page.evaluate((name) => localStorage.getItem(name), key)).toBe('version=2&from=the+future');
});

test('with storage full, another tab does not wipe this tab’s moves or its warning', async ({ app, page, context }) => {
  const other = new App(await context.newPage(), app.site);
  await Promise.all([app, other].map((tab) => tab.open(`#play?${SMALL}`)));
  await page.evaluate(() => {
    Storage.prototype.setItem = () => { throw new DOMException('full', 'QuotaExceededError'); };
    addEventListener('storage', (event) => { window.hasHeard ||= event.newValue.includes('hot'); });
  });
  await play(app, 'hot', 'dot');
  await play(other, 'hot');
  await page.waitForFunction(() => window.hasHeard);
  await play(app, 'dog');
  await expect(game(app)).toHaveAttribute('data-steps', '3');
  await expect(game(app)).toContainText('this game is not saved');
});

test('a game that storage refused outlasts midnight, and gives way to another tab’s win', async ({ app, page, context }) => {
  await page.clock.setFixedTime(new Date('2026-12-21T23:58'));
  const other = new App(await context.newPage(), app.site);
  await Promise.all([app, other].map((tab) => tab.open('#play')));
  await page.evaluate(() => {
    window.setItem = Storage.prototype.setItem;
    Storage.prototype.setItem = () => { throw new DOMException('full', 'QuotaExceededError'); };
  });
  await play(app, 'sine');
  await page.clock.setFixedTime(new Date('2026-12-22T00:02'));
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange', { bubbles: true })));
  await expect(game(app)).toContainText('it still counts');

  await page.clock.setFixedTime(new Date('2026-12-21T23:59'));
  await other.open('#play?day=2026-12-21');
  await play(other, 'sine', 'sing', 'king');
  await page.evaluate(() => { Storage.prototype.setItem = window.setItem; });
  await app.press('Hint');
  await expect(game(app)).toHaveAttribute('data-state', 'won');
});

test('midnight moves an idle tab on, but a game that was begun stays and counts', async ({ app, page }) => {
  const wake = async (time) => {
    await page.clock.setFixedTime(new Date(time));
    await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange', { bubbles: true })));
  };
  await page.clock.setFixedTime(new Date('2026-12-20T23:00'));
  await app.open('#play?day=2026-12-20');
  await expect(game(app)).toHaveAttribute('data-day', '2026-12-20');
  await wake('2026-12-21T23:58');
  await expect(game(app)).toHaveAttribute('data-day', '2026-12-21');
  await play(app, 'sine');
  await wake('2026-12-22T00:02');
  await expect(game(app)).toContainText('it still counts');
  await page.reload();
  await play(app, 'sing', 'king');
  await expect(page.locator('#stats')).toHaveAttribute('data-streak', '1');
  await app.link('Play today’s puzzle').click();
  await expect(game(app)).toHaveAttribute('data-day', '2026-12-22');
  await app.press('Menu', 'Give up', 'Show the answer');
  await expect(page.locator('#stats')).toHaveAttribute('data-streak', '0');
  await expect(game(app)).toContainText('opens in 23 h 58 min');
});

test('a backup moves a game, a list and a program to another browser, and a damaged one changes nothing', async ({ app, page, browser }) => {
  await app.open();
  await app.paste('cot cog');
  await app.keep('Week 3');
  await app.open('#play?day=2026-12-01');
  await winByHints(app);
  await page.evaluate(() => localStorage.setItem('word-ladder/code/python', 'version=1&text=pass'));
  await app.link('Your record').click();
  const backup = await app.download('Download a backup');

  const other = new App(await browser.newPage({ serviceWorkers: 'block' }), app.site);
  await other.open('#play/stats');
  const restore = (bytes) => other.field('Restore a backup').setInputFiles(upload(bytes, 'backup.json'));
  await restore(backup.subarray(0, -9));
  await expect(other.alert).toContainText('cut short');
  await expect(other.page.locator('#stats')).toHaveAttribute('data-won', '0');
  for (const account of ['Restored 1 game, 1 list and 1 program.', 'nothing to add']) {
    await restore(backup);
    await expect(other.page.locator('.backup')).toContainText(account);
    await expect(other.page.locator('#stats')).toHaveAttribute('data-won', '1');
  }
  await other.open();
  await other.field('Dictionary').selectOption('custom');
  await other.press('Week 3');
  await expect(other.field('Your words')).toHaveValue('cot cog');
  await other.page.close();
});

test('a failed download can be tried again, and a doubtful end word is pointed out', async ({ app }) => {
  app.site.cuts = (path) => path.includes('/words/');
  await app.open('#play?from=cold&to=warx&list=common');
  await expect(app.alert).toContainText('did not download');
  app.site.cuts = () => false;
  await app.press('Try again');
  await expect(game(app)).toContainText('warx is not in the dictionary');
});

test.describe('on a phone', () => {
  test.use(PHONE);

  const tap = async (app, place, key) => {
    await app.page.locator(`#entry [data-position="${place}"]`).tap();
    await app.page.locator(`#keyboard [data-key="${key}"]`).tap();
  };

  test('a long game stays on one screen, and the rules show once', async ({ app, page }) => {
    await app.open('#play?from=cold&to=warm&list=large');
    await expect(page.locator('.rules')).toBeVisible();
    await page.reload();
    await tap(app, 0, 'x');
    await expect(page.locator('.rules')).toHaveCount(0);
    await expect(app.alert).toContainText('“xold” is not in');
    for (const key of 'bfghmstb') {
      await tap(app, 0, key);
      await expect(page.locator('#entry')).toHaveText(`${key}old`);
    }
    for (const part of ['#entry', '.goal', '#keyboard']) await expect(page.locator(part)).toBeInViewport({ ratio: 0.99 });
    expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(PHONE.viewport.height);
  });

  test('a clue that arrives late leaves the player’s word in view', async ({ app, page }) => {
    await app.open('#play?from=fuss&to=tack&list=large');
    await app.field('Coach').check();
    await play(app, 'muss', 'mass', 'bass', 'bast');
    await app.press('Hint', 'Hint: a clue');
    await expect(game(app)).toContainText('Lie in the sun');
    await expect(page.locator('#entry')).toBeInViewport({ ratio: 0.99 });
  });

  test('letters are added, dropped and rearranged by touch, six of them on one line at 320 pixels', async ({ app, page }) => {
    await page.setViewportSize({ width: 320, height: 568 });
    await app.open('#play?from=listen&to=silt&words=silent,silen,sile,sil&moves=add-drop,anagram');
    await app.press('Rearrange', 'Letter 3, s', 'Letter 2, i', 'Letter 1, l', 'Letter 5, e', 'Letter 6, n', 'Letter 4, t');
    await expect(page.locator('#entry')).toHaveText('silent');
    expect((await page.locator('#entry').boundingBox()).height).toBeLessThan(50);
    await app.press('Letter 6, t', 'Drop');
    await expect(page.locator('#entry')).toHaveText('silen');
    await app.press('Add after', 't');
    await expect(page.locator('#entry')).toHaveText('silent');
  });
});

test('Enter after a click on Undo undoes nothing, and a double click takes one hint', async ({ app, page }) => {
  await app.open(`#play?${SMALL}`);
  await page.locator('#entry').waitFor();
  await page.keyboard.type('hot\ndot\n');
  await expect(game(app)).toHaveAttribute('data-steps', '2');
  await app.press('Undo');
  await page.keyboard.press('Enter');
  await app.button('Hint').dblclick();
  await expect(app.button('Hint: a clue')).toBeVisible();
  await expect(game(app)).toHaveAttribute('data-steps', '1');
});

test('a par through a rare word is called hard, two words with no ladder can be corrected, and the menu remembers', async ({ app, page }) => {
  await app.open('#play?from=head&to=tail&list=large');
  await expect(page.locator('#rare-par')).toHaveText('Hard: par needs a rare word. Common words take 5 steps.');
  await app.press('Menu');
  await app.field('Word length').selectOption('5');
  await app.open('#play?from=ugly&to=tail');
  await expect(app.alert).toContainText('There is no ladder');
  await app.field('Start word').fill('head');
  await app.press('Play');
  await expect(game(app)).toHaveAttribute('data-par', '5');
  await app.press('Menu');
  await expect(app.field('Word length')).toHaveValue('5');
});
