import { PHONE, SMALL, everyString, expect, test } from './app.js';

const DONE = 'No more neighbours';

test('the lesson goes from the first chapter to the last', async ({ app, page }) => {
  const explained = (text) => expect(page.locator('.explanation')).toContainText(text);
  const onTo = async (title) => {
    await app.link(`Next: ${title}`).click();
    await expect(page.getByRole('heading', { level: 1 })).toContainText(title);
    await expect(page.locator('.explanation')).toHaveCount(0);
  };
  await app.open('#learn');
  await app.press('act', 'Check');
  await expect(page.locator('.mistaken')).toContainText('two positions differ');
  await app.press('act', 'bat', 'cot', 'cut', 'Check');
  await explained('make a graph');
  await onTo('Levels');
  await app.press('bag', 'cog', 'dot', 'hut', 'Check');
  await expect(app.narration).toContainText('Level 2 adds');
  await app.press('Next question', '3', '4');
  await explained('4 words, 3 steps');
  await expect(page.locator('#stage')).toHaveAttribute('data-view', 'graph');
  await app.press('Next question', 'The same level, or the next');
  await expect(page.locator('#stage')).toHaveAttribute('data-view', 'levels');
  await onTo('The queue');
  await app.press('cat', 'bat', 'cot', 'cut', DONE, 'cot', 'cog', 'dot', DONE, 'bat', 'bag', DONE, 'cut', 'hut', DONE, 'dot', 'dog');
  await expect(app.narration).toContainText('Finish this level');
  await app.press(DONE, 'cog', 'bog', DONE, 'bag', 'big', DONE, 'hut', DONE);
  await expect(page.locator('.prompt')).toContainText('cat → cot → dot → dog');
  await onTo('The seen set');
  await app.press('cog', 'dot', 'Check', 'Next question', 'When it leaves the queue', 'Show the answer');
  await explained('joins once');
  await app.press('Next question', '4');
  await explained('exactly one level');
  await onTo('Parents');
  await app.press('cog', 'Next question', 'No, at best an equal one', 'Next question', 'cog', 'dot', 'Check');
  await explained('cat → cot → dot → dog');
  await onTo('Why it is shortest');
  await app.press('2', 'Next question', 'No', 'Skip to end');
  await expect(page.locator('.turns li').nth(4)).toHaveText('Turn 5 2 2 2 3 3');
  await app.press('Next question', '1 2 3', '2 1 2', 'Check', 'Next question', 'It has had its turn', 'Next question');
  await app.press('Take the newest word, from a stack', 'Skip to end');
  await expect(app.narration).toContainText('bag and big get distance 4');
  await app.press('Next question', 'Straight there: 9 minutes');
  await explained('fewest edges');
  await onTo('Why depth-first fails');
  await app.press('A longer ladder', 'Skip to end');
  await expect(app.narration).toContainText('9 words, 8 steps');
  await onTo('What it costs');
  await app.press('3', 'Next question', 'Yes', 'Next question', '11 takes, 30 looks', 'Skip to end');
  await expect(page.locator('#counts dd')).toHaveText(['11', '11', '30', '15']);
  await app.press('Next question', 'Twice as much', 'Next question', '110');
  await onTo('Finding neighbours');
  await app.press('_ot', 'c_t', 'co_', 'Check', 'Next question', 'Compare every pair');
  await expect(page.locator('.cost')).toHaveCount(3);
  await onTo('Searching from both ends');
  await app.press('About half', 'Skip to end');
  await expect(app.narration.last()).toContainText('Both sides have reached');
  const [one, both] = (await page.locator('.caption').allInnerTexts()).map((text) => Number(/([\d,]+) words reached/.exec(text)[1].replace(',', '')));
  expect(one).toBeGreaterThan(3000);
  expect(Math.abs(both / one - 0.5)).toBeLessThan(0.12);
  await page.reload();
  await explained('Levels grow fast');
  await expect(page.locator('.chapters .finished')).toHaveCount(10);
  await onTo('The same search in a maze');
  const listing = await page.getByLabel('Pseudocode').innerText();
  await app.press('Only neighbours');
  await expect(page.locator('#stage')).toHaveAttribute('data-view', 'grid');
  expect(await page.getByLabel('Pseudocode').innerText()).toBe(listing);
  await app.press('Next question', '(1,3)', '(2,2)', 'Check', 'Next question', '(2,0)', 'Next question', '8');
  await app.press('Next question', 'A B D C E G F H');
  await onTo('Write it yourself');
  await app.link('Write it on the Code page').click();
  await expect(app.field('Start word')).toHaveValue('cat');
});

test('an exercise explains each wrong move and accepts ties in any order', async ({ app, page }) => {
  const refuses = async (name, reason) => {
    await app.press(name);
    await expect(page.locator('.mistaken')).toContainText(reason);
  };
  await app.open(`#learn/practice?${SMALL}`);
  await refuses('hot', 'is not in the queue');
  await app.press('hit');
  await refuses('dog', 'in 3 letters');
  await refuses(DONE, 'has not been seen');
  await app.press('hot', DONE, 'hot', 'lot', 'dot', DONE, 'dot');
  await refuses('lot', 'already seen');
  await app.press('dog', DONE);
  await page.reload();
  await refuses('dog', 'lot has waited longer than dog');
  await app.press('lot', 'log', DONE, 'dog', 'cog', DONE, 'log', DONE);
  await expect(page.locator('#practice')).toContainText('5 wrong moves');
});

test('a teacher’s own exercise has a link and a key, and the student sees neither', async ({ app, page }) => {
  const thirty = everyString('abcdef', 2).slice(0, 30);
  await app.open(`#learn/make?from=za&to=ef&words=${thirty}`);
  await app.press('Copy the students’ link');
  await app.link('Answer key').click();
  await expect(page.locator('.sheet')).toContainText('za → ea → ef');
  await page.goto(await app.clipboard());
  await expect(page.locator('.choice')).toHaveCount(31);
  await expect(app.field('Start word').or(app.link('Answer key'))).toHaveCount(0);
});

test('on a short laptop the queue and a wrong move are in sight, and projector size lasts', async ({ app, page }) => {
  await page.setViewportSize({ width: 1366, height: 650 });
  await app.open('#learn/queue');
  await app.button('cat').dblclick();
  await expect(page.locator('.mistaken')).toHaveCount(0);
  await app.press('bat', 'cot', 'act');
  for (const part of ['#queue', '.mistaken']) await expect(page.locator(part)).toBeInViewport({ ratio: 1 });
  await app.field('Projector size').check();
  await page.reload();
  await expect(page.locator('.prose')).toHaveCSS('font-size', /^2\d/);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('the two searches from both ends survive a failed download, and play in sight', async ({ app, page }) => {
    app.site.cuts = (path) => path.includes('/words/');
    await app.open('#learn/both-ends');
    await expect(app.alert).toBeVisible();
    app.site.cuts = () => false;
    await app.press('Try again');
    await expect(page.locator('canvas')).toHaveCount(2);
    await app.press('About half');
    for (const canvas of await page.locator('canvas').all()) await expect(canvas).toBeInViewport({ ratio: 0.99 });
  });
});

test('a class gets a link each, and the key answers the same exercises', async ({ app, page }) => {
  await app.open('#learn/key?seed=1&count=25');
  await expect(app.field('Students')).toHaveValue('25');
  await app.field('Students').selectOption('10');
  await expect(page.locator('.sheet')).toHaveCount(10);
  await expect(page.locator('.sheet').first()).toContainText('from pin to bar');
  await app.press('Copy the links');
  await expect.poll(async () => (await app.clipboard()).trim().split('\n').length).toBe(10);
  await page.goto((await app.clipboard()).split('\n')[0]);
  await expect(page.locator('.intro')).toContainText('from pin to bar');
});

test('a class set downloads, and what students hand in is played again', async ({ app, page }) => {
  await app.open('#learn/teach');
  await app.link('Class sets: Graphs').click();
  await app.field('Students').selectOption('500');
  await expect(page.locator('.sheet')).toHaveCount(500);
  const rows = (await app.download('Download CSV')).toString().trim().split('\n');
  expect(rows).toHaveLength(501);
  await page.goto(rows[1].split(',')[2]);
  await app.press('A', 'G', 'F', 'K', DONE, 'F', 'B', 'H', DONE, 'K', DONE, 'B', DONE, 'H', 'A', 'J', DONE, 'A', 'C', 'E', DONE, 'J', 'D');
  await app.press('Make this move for me');
  await app.field('Your name').fill('=Ada');
  await app.press('Copy a link to hand in');
  await expect.poll(() => app.clipboard()).toContain('hand-in');
  const link = await app.clipboard();
  await page.goto(`${app.site.url}#learn/hand-in`);
  await page.locator('#pile').fill(`${link}\nBen\t${link.replace('seed=1', 'seed=2').replace(/student=[^&]*/, '')}`);
  await page.reload();
  await expect(page.locator('#hand-ins tbody tr')).toHaveText([/=AdaGraph exercise 1: G to CYes11$/, /BenGraph exercise 2.*No11Move \d+ is/]);
  expect((await app.download('Download CSV')).toString()).toContain("1,'=Ada,Graph exercise 1: G to C,Yes,1,1,");
});

test('mistakes are listed by what they return, each with its diff and its parting step', async ({ app, page }) => {
  await app.open(`#learn/mistakes?${SMALL}`);
  await app.shows('main', 'returns', '2 5 5 4 5 4 4 5');
  await app.link('A stack is used').click();
  await expect(page.getByRole('insertion')).toHaveText(/pop_back/);
  await expect(app.narration).toHaveText([/Took dot/, /Took lot/]);
  await app.link('tiny input').click();
  await expect(app.field('Start word')).toHaveValue('cat');
  await app.field('End word').fill('bat');
  await expect(page.locator('[data-mistake]')).toHaveCount(0);
  await app.press('Run the mistakes');
  await expect(page.getByText('The right answer here is 2')).toBeVisible();
});

test('a mistake opens in Code, where the listing returns what the gallery said', async ({ app, page }) => {
  await app.open('#learn/mistakes?from=icy&to=axe&words=ivy,ice,ire,are,ale,axe&mistake=stack');
  await expect(page.locator('[data-mistake=stack]')).toHaveAttribute('data-returns', '4');
  await app.link('Open in Code').click();
  await expect(page.getByRole('textbox', { name: 'Your program' })).toContainText('queue.pop()');
  await app.press('Run');
  await expect(page.locator('#run')).toHaveAttribute('data-returned', '4', { timeout: 60_000 });
});

test('a double click picks a choice once and makes one move, and Start again can be undone', async ({ app, page }) => {
  await app.open('#learn');
  await app.button('bat').dblclick();
  await expect(app.button('bat')).toHaveAttribute('aria-pressed', 'true');
  await app.open('#learn/practice?seed=1');
  await app.button('Make this move for me').dblclick();
  await expect(app.narration).toHaveText('pin leaves the queue.');
  await app.press('Start again');
  await page.reload();
  await app.press('Undo starting again');
  await expect(app.narration).toHaveText('pin leaves the queue.');
});
