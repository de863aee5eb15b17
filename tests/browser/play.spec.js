import { App, PHONE, SMALL, expect, test } from './app.js';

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
    await app.press('Hint', 'Hint: meaning', 'Hint: the word');
    await play(app, /Play (\w+)\./.exec(await game(app).innerText())[1]);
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
  await expect(page.locator('#coach')).toContainText('Par was lost at step 3, dot to lot');
  await app.press('Go back to hot');
  await expect(page.locator('#coach')).toContainText('3 steps away. Par is still possible');
  await play(app, 'dot', 'lot', 'log', 'cog');
  await app.press('Share result');
  await expect.poll(() => app.clipboard()).toContain('hit → cog: 5 steps, par 4, no hints, with the coach\n🟩🟩🟨🟩🟩\n');
  await app.press('See the search', 'Skip to end');
  await expect(app.narration).toContainText('Level 4 holds cog');
});

test('hints come in grades, words have meanings, and giving up shows a ladder', async ({ app, page }) => {
  await app.open('#play?from=cold&to=warm&list=common');
  await app.press('Hint');
  await expect(game(app)).toContainText('Change letter 3');
  await app.press('Hint: meaning');
  await expect(page.locator('.meaning')).toContainText('It means (noun)');
  await expect(game(app)).not.toContainText('cord');
  await page.keyboard.type('bold\n');
  await expect(game(app)).toHaveAttribute('data-steps', '1');
  await page.keyboard.press('ControlOrMeta+z');
  await expect(game(app)).toHaveAttribute('data-steps', '0');
  await app.press('Give up', 'Show the answer');
  await expect(game(app)).toHaveAttribute('data-state', 'revealed');
  await expect(app.button('cord')).toBeVisible();
  await app.open('#solve?from=went&to=wxnt&list=common&step=end');
  await app.press('went', 'wxnt');
  await expect(page.locator('.meaning')).toHaveText([/from go, verb/, /no definition for wxnt/]);
});

test.describe('in Auckland', () => {
  test.use({ timezoneId: 'Pacific/Auckland' });

  test('the daily puzzle follows the local date, and builds a streak', async ({ app, page }) => {
    for (const [instant, streak] of [['2026-11-30T12:00Z', '1 day'], ['2026-12-01T12:00Z', '2 days']]) {
      await page.clock.setFixedTime(new Date(instant));
      await app.open('#play');
      await winByHints(app);
      await expect(game(app)).toContainText('Par!');
      await expect(game(app)).toContainText(`Streak: ${streak}`);
    }
    await app.link('Tuesday 1 December 2026').click();
    await expect(game(app)).toHaveAttribute('data-state', 'won');
    await app.open('#play?day=2026-12-03');
    await expect(app.alert).toContainText('opens on Thursday 3 December');
  });
});

test('an endless puzzle has its length and grade, and a pair with no ladder is refused', async ({ app }) => {
  await app.open(`#play?${SMALL}`);
  await app.field('Word length').selectOption('6');
  await app.field('Difficulty').selectOption('Hard');
  await app.press('New puzzle');
  await expect(game(app)).toHaveAttribute('data-from', /^[a-z]{6}$/);
  await app.expand('Why it is hard');
  await expect(game(app)).toContainText(/It takes \d steps/);
  await app.open('#solve?from=cat&to=dog&words=cot,cog&step=end');
  await app.link('Play this').click();
  await expect(game(app)).toHaveAttribute('data-par', '3');
  await app.open('#play?from=cat&to=dog&words=cot');
  await expect(app.alert).toContainText('dog has no neighbours at all');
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

test.describe('on a phone with the keyboard open', () => {
  test.use({ ...PHONE, viewport: { width: 360, height: 380 } });

  test('the last word, the field and the end word stay in view', async ({ app }) => {
    await app.open('#play?from=cold&to=warm&list=large');
    await play(app, 'bold', 'fold', 'gold', 'hold', 'mold', 'sold');
    for (const part of [app.button('sold'), app.field('Next word'), app.button('warm')]) await expect(part).toBeInViewport({ ratio: 0.95 });
  });
});
