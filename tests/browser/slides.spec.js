// What a teacher takes away: a small example, slides and a handout.
import { expect, test } from './app.js';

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
  await expect(task.locator('tbody td:nth-child(2):empty')).toHaveCount(count - 1);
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
  await expect(page.locator('.slide header p')).toHaveText(['Step 380 of 381', 'Step 381 of 381']);
});
