import { SMALL, expect, test } from './app.js';

test('it opens on cold to warm and plays to the answer by itself', async ({ app }) => {
  await app.open();
  await expect(app.narration).toContainText('Level 2 adds');
  await app.showsLadder('cold cord card ward warm');
  await expect(app.result).toContainText('5 words, 4 steps');
  await expect(app.page).toHaveURL(/step=end/);
});

test('every example gives what its name promises', async ({ app }) => {
  await app.open();
  await app.reveal('Examples');
  for (const [name, length] of [['six words', '5'], ['Carroll', '6'], ['long one', '13'], ['adding letters', '4'], ['no ladder', '0']]) {
    await app.link(name).click();
    await expect(app.result).toHaveCount(0);
    await app.press('Skip to end');
    await expect(app.result).toHaveAttribute('data-length', length);
  }
});

test('each rule says what the other gives', async ({ app }) => {
  await app.open('#solve?from=hit&to=cog&words=hot,dot,dog&rule=leetcode');
  await expect(app.result).toContainText('The classic rule allows that, and gives 5 words, 4 steps');
  await app.press('Use the classic rule');
  await expect(app.result).toContainText('LeetCode’s rule gives 0');
  await app.field('End word must be in the dictionary').check();
  await expect(app.result).toHaveCount(0);
});

test('the keyboard and a clicker work the player', async ({ app, page }) => {
  await app.open(`#solve?${SMALL}&step=0`);
  await app.showsLevels('1');
  for (const [key, levels] of [['ArrowRight', '1 1'], ['PageDown', '1 1 2'], ['PageUp', '1 1'], ['End', '1 1 2 2 1'], ['Home', '1'], ['Space', '1 1 2']]) {
    await page.keyboard.press(key);
    await app.showsLevels(levels);
  }
  await app.field('Step').fill('3');
  await expect(page).toHaveURL(/step=3/);
});

test('Share, Back and reload keep the search and its step', async ({ app, page }) => {
  await app.open(`#solve?${SMALL}&step=2`);
  await app.reveal('Share');
  await app.press('Copy link');
  await expect.poll(() => app.clipboard()).toBe(`${app.site.url}#solve?${SMALL}&step=2`);
  await app.field('Dictionary').selectOption('common');
  await app.solve('CAT', 'dog');
  await expect(page).toHaveURL(/from=cat&to=dog&list=common&step=end/);
  await page.reload();
  await app.showsLadder('cat cot cog dog');
  await page.goBack();
  await app.showsLevels('1 1 2');
  await expect(app.field('Dictionary')).toHaveValue('custom');
  await expect(app.field('Your words')).toHaveValue('hot dot dog lot log cog');
});

test('pointing at a word, or finding it, gives its way back', async ({ app, page }) => {
  await app.open(`#solve?${SMALL}&view=levels&step=end`);
  await app.showsLevels('1 1 2 2 1');
  const { x, y, width, height } = await page.locator('canvas').boundingBox();
  await expect(async () => {
    await page.mouse.move(x + width * 0.3, y + height / 2 + 25, { steps: 2 });
    await expect(page.locator('.pointed')).toHaveText('hot · Level 1 · hit → hot', { timeout: 200 });
  }).toPass();
  await app.reveal();
  await app.press('Find a word');
  await page.keyboard.type('LOG');
  await expect(page.locator('.pointed')).toContainText('hit → hot → lot → log');
  await app.press('About it', 'Avoid');
  await app.showsLevels('1 1 2 1 1');
});

test('bad input is refused with its cause, and what was typed stays', async ({ app }) => {
  await app.open();
  for (const [from, to, cause] of [['', 'warm', 'start word is empty'], ['<b>x', 'warm', '“<”'], ['cold', 'hot', 'same length']]) {
    await app.find(from, to);
    await expect(app.alert).toContainText(cause);
    await expect(app.field('Start word')).toHaveValue(from);
  }
  await app.field('Dictionary').selectOption('custom');
  await app.find('cold', 'warm');
  await expect(app.alert).toContainText('Your list is empty');
  for (const [link, cause] of [['#solve?from=a&to=b&step=soon', 'step=soon'], ['#nowhere', 'no page called'], ['#solve?from=a&to=b&list=own:1', 'does not have']]) {
    await app.open(link);
    await expect(app.alert).toContainText(cause);
  }
});

test('a list or a worker that fails to download is reported, and trying again works', async ({ app }) => {
  for (const [path, cause] of [[/words\//, 'did not download'], [/worker_bg/, 'worker stopped']]) {
    app.site.cuts = (asked) => path.test(asked);
    await app.open();
    await expect(app.alert).toContainText(cause);
    app.site.cuts = () => false;
    await app.solve('cat', 'dog');
    await expect(app.result).toHaveAttribute('data-length', '4');
  }
});

test('a worker that dies is restarted with its list', async ({ app, page }) => {
  await app.open();
  await app.paste(`cot cog ${'filler '.repeat(3)}${Array.from({ length: 600 }, (_, index) => 'q'.repeat(index % 60) + 'abcdefghij'[Math.floor(index / 60)]).join(' ')}`);
  await app.solve('cat', 'dog');
  await app.showsLadder('cat cot cog dog');
  // A layout that is still to come would end the worker before the search does.
  await expect(page.locator('#stage')).not.toHaveAttribute('aria-busy');
  await page.workers()[0].evaluate(() => { self.onmessage = () => { throw new Error('out of memory'); }; });
  await app.press('Find ladder');
  await expect(app.alert).toContainText('worker stopped');
  await app.solve('dog', 'cat');
  await app.showsLadder('dog cog cot cat');
});

test('the first screen states the rule, names its fields and has at most 20 controls', async ({ app, page }) => {
  await app.open();
  await expect(app.button('Pause')).toBeVisible();
  expect(await page.locator('main').locator('a, button, input, select, textarea, summary').filter({ visible: true }).count()).toBeLessThanOrEqual(20);
  for (const text of ['one letter at a time', 'Start word', 'End word', 'Waiting']) {
    expect((await page.getByText(text).first().boundingBox()).width).toBeGreaterThan(40);
  }
});

test('avoiding a word keeps the answer on show, and a search that needs an end word says so', async ({ app }) => {
  await app.open('#solve?from=hit&to=cog&words=hot,dot,dog,hat,cat,cot,lot&step=3');
  await app.press('Avoid hot');
  await app.showsLadder('hit hat cat cot cog');
  await app.open('#solve?from=cold&to=&search=astar');
  await expect(app.alert).toContainText('A* search needs an end word');
});
