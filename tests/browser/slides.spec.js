// What a teacher takes away: a small example, slides and a handout.
import { SMALL, expect, test } from './app.js';

const pagesOf = async (page) => {
  const pdf = (await page.pdf({ preferCSSPageSize: true })).toString('latin1');
  expect(pdf).not.toContain('/Subtype /Image');
  return [...pdf.matchAll(/\/MediaBox \[0 0 (\d+) (\d+)\]/g)].map((size) => `${size[1]}x${size[2]}`);
};

test('a real search becomes a small example, its slides and its handout', async ({ app, page }) => {
  await app.open('#solve?from=head&to=tail&step=end');
  await app.press('Make a small example');
  await expect(page.locator('#stage')).toHaveAttribute('data-view', 'graph');
  await app.press('Skip to end');
  await expect(app.result).toHaveAttribute('data-length', '6');
  await app.reveal('Share');
  await app.link('Slides').click();

  const slides = page.locator('.slide');
  await expect(slides.first()).toHaveAttribute('data-queue', 'head');
  await expect(slides.nth(1).locator('.workings [data-word]')).toHaveCount(1 + await slides.nth(1).locator('.waiting [data-word]').count());
  await expect(slides.nth(1).locator('.current')).toHaveText(/push_back/);
  await expect(slides.last().locator('.sentence')).toContainText('6 words, 5 steps');
  const count = await slides.count();
  expect(await pagesOf(page)).toEqual(Array(count).fill('960x540'));

  await app.field('Form').selectOption('handout');
  const [task, key] = [0, 1].map((index) => page.locator('.paper').nth(index));
  await expect(task.locator('tbody td:nth-child(2):empty')).toHaveCount(count - 2);
  await expect(key.locator('tbody td:empty')).toHaveCount(0);
  expect(await pagesOf(page)).toHaveLength(2);
});

test('a search of more than 100 steps is laid out a range at a time', async ({ app, page }) => {
  await app.open('#slides?from=cold&to=warm&by=word');
  await expect(page.locator('.slide')).toHaveCount(101);
  await app.field('From step').fill('380');
  await app.press('Show these');
  await expect(app.alert).toHaveText('The first step comes after the last.');
  await app.field('To step').fill('381');
  await app.press('Show these');
  await expect(page.locator('.slide header p')).toHaveText(['Step 380 of 381', 'Step 381 of 381', 'The answer']);
});

test('the last turn has its slide, and a ladder of any length is written out', async ({ app, page }) => {
  await app.open(`#slides?${SMALL}&by=word`);
  await expect(page.locator('.sentence').nth(-2)).toContainText('Took log from the queue');
  await expect(page.locator('.written-ladder')).toHaveText('hit → hot → dot → dog → cog');

  await app.open('#slides?from=cold&to=warm&search=dfs&first=99999');
  const length = Number(/([\d,]+) words/.exec(await page.locator('.sentence').last().textContent())[1].replace(',', ''));
  const words = (await page.locator('.written-ladder').allTextContents()).join(' ').match(/\w+/g);
  expect([words.length, words[0], words.at(-1)]).toEqual([length, 'cold', 'warm']);
  const isCutOff = (slide) => {
    slide.scrollIntoView();
    return slide.firstElementChild.scrollHeight > slide.clientHeight + 1;
  };
  for (const slide of await page.locator('.slide').all()) expect(await slide.evaluate(isCutOff)).toBe(false);
});

test('a handout states the rule by which its key is 0', async ({ app, page }) => {
  await app.open('#slides?from=hit&to=cog&words=hot,dot,dog&rule=leetcode&form=handout');
  await expect(page.locator('.paper').first()).toContainText('The end word must be in the dictionary. cog is not, so no line leads to it.');
});

test('the students’ link is of what the form holds, whether or not Start was pressed', async ({ app }) => {
  await app.open('#learn/make');
  await app.field('End word').fill('log');
  await app.press('Copy the students’ link');
  await expect.poll(() => app.clipboard()).toContain('#learn/practice?from=hit&to=log&');
});

test('a clue edited in a class set is in the set and its link, and Solve is as it was left', async ({ app, page }) => {
  await app.open('#solve?from=head&to=tail&step=end');
  await app.link('Print as a puzzle').click();
  await app.link('A set for a class').click();
  await app.button('Edit this puzzle').nth(1).click();
  await app.field('Clue for rung 2').fill('My own clue');
  expect(await pagesOf(page)).toHaveLength(await page.locator('.paper').count());
  await app.field('Puzzles').selectOption('3');
  await page.reload();
  await expect(page.locator('.puzzle-sheet').nth(1).locator('.clue').nth(1)).toHaveText('My own clue');
  await app.link('Solve').click();
  await expect(app.field('Start word')).toHaveValue('head');
});
