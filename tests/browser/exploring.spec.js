// A word's card, About this list, and hints for another site's puzzle.
import { PHONE, SMALL, everyString, expect, test, upload } from './app.js';

test('a word’s card leads to its neighbours, and changes the search', async ({ app, page }) => {
  const card = page.getByRole('dialog');
  await app.open(`#solve?${SMALL}&step=end`);
  await app.button('hot').dblclick();
  await expect(card).toContainText('2 neighbours in this list');
  await card.getByRole('button', { name: 'lot' }).click();
  await app.shows('#neighbours', 'word', 'dot hot log');
  await app.press('End here');
  await app.showsLadder('hit hot lot');
  await app.press('hot', 'Start here');
  await app.showsLadder('hot lot');
  await page.goBack();
  await app.showsLadder('hit hot lot');

  await app.press('hit');
  await expect(card).toContainText('It is not in this list, but has 1 neighbour there');
  await page.mouse.click(5, 5);
  await expect(card).toHaveCount(0);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a tap on the stage opens the card, and presses nothing in it', async ({ app, page }) => {
    await app.open('#solve?from=cat&to=&words=cat&view=graph&step=end');
    await expect(page.locator('#stage:not([aria-busy])')).toBeVisible();
    await expect(async () => {
      await page.locator('canvas').tap({ timeout: 500 });
      await expect(page.getByRole('dialog')).toContainText('0 neighbours', { timeout: 500 });
    }).toPass();
    await app.press('Close the card');
    await expect(page.locator('.pointed')).toContainText('cat');
  });
});

test('a card gives nothing away during a game', async ({ app, page }) => {
  await app.open('#play?from=cold&to=warm');
  await app.press('warm');
  await expect(page.getByRole('dialog')).toContainText(/warm: .*once the game is over/s);
  await expect(page.locator('#neighbours').or(app.button('Start here'))).toHaveCount(0);
});

test('About this list links to its searches, and long work can be cancelled', async ({ app, page }) => {
  await app.open();
  await app.paste('cold cord card ward warm bird');
  await app.hasWords(6);
  await app.press('About this list');
  await expect(page.locator('#facts dd')).toHaveText(['6', '4', '2', '5', '1']);
  await expect(page.locator('#farthest li')).toHaveCount(10);
  await app.link('cold → warm').click();
  await app.press('Skip to end');
  await app.showsLadder('cold cord card ward warm');
  await page.goBack();

  await app.openFile(upload(everyString('abcdefghijklmnopqrstuvwxyz', 4).join('\n')));
  await expect(page.locator('#facts')).toHaveCount(0);
  await app.press('Describe it');
  await expect(page.locator('#facts')).toHaveAttribute('data-edges', '22848800');
  await app.press('Find the farthest pairs');
  await expect(page.getByRole('progressbar')).toHaveAttribute('value', /\d/);
  await app.press('Cancel');
  await app.field('Dictionary').selectOption('common');
  await expect(page.locator('#farthest li')).toHaveCount(10);
});

test('someone who is stuck gets hints from Solve without the answer, and a different word', async ({ app, page }) => {
  const hint = page.locator('#hint');
  await app.open();
  await expect(app.field('End word')).toHaveAccessibleDescription('may be empty');
  await app.expand('Stuck on a puzzle?');
  await app.link('Get a hint, not the answer').click();
  await expect(app.field('Start word')).toHaveValue('');
  await expect(app.alert).toHaveCount(0);

  await app.open(`#solve?${SMALL}&step=end`);
  await app.field('Start word').fill('hot');
  await app.expand('Stuck on a puzzle?');
  await app.link('Get a hint, not the answer').click();
  await app.press('Hint', 'Hint: a clue', 'Hint: the word');
  await expect(hint).toHaveAttribute('data-word', 'dot');
  await app.button('A different word').dblclick();
  await expect(hint).toHaveAttribute('data-word', 'lot');
  await page.reload();
  await expect(hint).toHaveAttribute('data-word', 'lot');
  await app.press('A different word');
  await expect(hint).toContainText('every way on has a word that you turned down');
  // It stands where the last button stood, so a click this soon would count as half of a double click.
  await app.button('Allow them again').press('Enter');
  await expect(app.button('A different word')).toBeVisible();
});

test('a hint does not promise par once a word has been turned down', async ({ app, page }) => {
  await app.open('#play?from=cat&to=dot&words=cot,cap,cop,dop');
  await page.locator('#game').waitFor();
  await page.keyboard.type('cap\n');
  await expect(page.locator('#game')).toHaveAttribute('data-steps', '1');
  await app.press('Hint', 'Hint: a clue', 'Hint: the word');
  await expect(page.locator('#hint')).toContainText('For par, go back to cat');
  await app.press('A different word');
  await expect(page.locator('#hint')).not.toContainText('For par');
});
