import { SMALL, everyString, expect, test, upload } from './app.js';

test('a step by word shows the queue, the neighbours and the current line', async ({ app, page }) => {
  await app.open(`#solve?${SMALL}&by=word&step=4`);
  await app.shows('#queue', 'word', 'dog log');
  await app.shows('.current-word', 'word', 'lot log dot hot');
  await expect(page.locator('aside .listing .current')).toHaveText(/queue.push_back/);
  await app.press('Skip to end');
  await expect(page.locator('aside .listing .current')).toHaveText(/return level \+ 1/);
  await expect(page.locator('aside .code')).toContainText('level = 4');
  await app.press('Python');
  await expect.poll(() => app.clipboard()).toContain('def ladder_length');
  await app.field('Copy code that returns').selectOption('the ladder');
  await app.press('C++');
  await expect.poll(() => app.clipboard()).toContain('std::vector<std::string> findLadder');
});

test('two searches run on one scrubber, and depth-first owns up', async ({ app, page }) => {
  await app.open('#solve?from=cold&to=warm&search=dfs');
  await app.reveal('Compare');
  await app.field('Compare with').selectOption('astar');
  await expect(page.locator('canvas')).toHaveCount(2);
  await app.press('Skip to end');
  await expect(app.narration).toHaveText([/may not be shortest/, /no ladder is shorter than 5 words/]);
  await expect(app.result).toContainText('the shortest has 5 words, 4 steps');
});

test('each neighbour method is measured, unless it is over the limit', async ({ app, page }) => {
  await app.open(`#solve?${SMALL}&by=word&step=2`);
  await app.reveal('Compare');
  await app.expand('Finding neighbours');
  await expect(page.locator('.cost b')).toHaveText(['30', '126', '21']);
  await expect(page.locator('.bucket')).toHaveText([/^_ot 1 look-up \+ 3 words: dot, hot and lot/, /^h_t 1 look-up; opened before/, /^ho_ 1 look-up/]);
  await app.openFile(upload(everyString('abcdefghijkl', 4).join('\n')));
  await app.find('aaaa', 'aabb');
  await expect(page.locator('.cost.not-run')).toContainText('214,980,480');
  await app.field('Method').selectOption('pairs');
  await expect(app.alert).toContainText('214,980,480 comparisons');
});

test('an embed link shows only the stage and the player', async ({ app, page }) => {
  await app.open(`#solve?${SMALL}&step=1`);
  await app.reveal('Share');
  await app.press('Copy embed link');
  await expect.poll(() => app.clipboard()).toContain('embed=1');
  await page.goto(await app.clipboard());
  await expect(page.locator('header, form, aside')).toHaveCount(0);
  await app.press('Next step');
  await expect(app.narration).toContainText('Level 2');
});

test('full screen has large type, and a clicker steps it', async ({ app, page }) => {
  await app.open(`#solve?${SMALL}&step=1`);
  await app.reveal();
  await app.press('Full screen');
  await expect.poll(() => app.narration.evaluate((element) => parseFloat(getComputedStyle(element).fontSize))).toBeGreaterThan(26);
  await page.keyboard.press('PageDown');
  await expect(app.narration).toContainText('Level 2');
});
