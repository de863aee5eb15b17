// Puzzles that people really have: other moves, fixed rungs, and a sheet to print.
import { SMALL, expect, test } from './app.js';

test('words of two lengths are offered other moves, which fetch only the lengths that they need', async ({ app, page }) => {
  await app.open('#solve?from=car&to=cheat&list=common');
  await expect(app.alert).toContainText('add or drop');
  await app.press('Add or drop letters', 'Skip to end');
  await app.showsLadder('car cat chat cheat');
  await expect(page.locator('#ladder .added')).toHaveText(['h', 'e']);
  await expect(page).toHaveURL(/moves=change,add-drop/);
  expect(app.site.requests.filter((name) => /words\/.*\d\d\.txt/.test(name))).toEqual([]);

  await app.field('Moves').selectOption('add-drop,anagram');
  await app.solve('coat', 'act');
  await app.showsLadder('coat cat act');
  await expect(page.locator('#ladder .dropped')).toHaveText('o');
  await expect(page.locator('#ladder .moved')).toHaveText(['a', 'c']);
});

test('a puzzle is typed into the grid, hinted at, solved and narrowed', async ({ app, page }) => {
  const solutions = (count) => expect(page.locator('#fill')).toHaveAttribute('data-solutions', count);
  await app.open('#fill?words=hot,dot,dog,lot,log,cog');
  await app.field('Letters').selectOption('3');
  await app.field('Rung 1, letter 1').pressSequentially('HIX');
  await page.keyboard.press('Backspace');
  await page.keyboard.type('t');
  await app.field('Rung 6, letter 1').fill('cog');
  await expect(page).toHaveURL(/rungs=hit,___,___,___,___,cog/);
  await page.reload();
  await app.press('Just a hint');
  await solutions('4');
  await expect(page.locator('#filled')).toHaveCount(0);
  await app.press('A letter of rung 3');
  await expect(app.field('Rung 3, letter 1')).toHaveValue('d');
  await solutions('2');

  await app.press('Fill in');
  await app.shows('#filled', 'word', 'hit hot dot dog log cog');
  await app.field('Choose a word for rung 4').selectOption('lot');
  await solutions('1');
  await app.shows('#filled', 'word', 'hit hot dot lot log cog');
  await app.field('Rungs').selectOption('4');
  await app.press('Fill in');
  await expect(page.locator('#fill')).toContainText('it needs 5 rungs');
});

test('a puzzle that needs rarer words offers Large English, and its ends go on to Solve', async ({ app, page }) => {
  await app.open(`#fill?rungs=black,${'_____,'.repeat(6)}white`);
  await app.link('Try Large English').click();
  await expect(page.locator('#filled [data-word]')).toHaveCount(8);
  await app.link('Find the shortest ladder').click();
  await expect(page).toHaveURL(/#solve\?from=black&to=white&list=large/);
});

test('the way from Solve to Fill in keeps the list and the moves', async ({ app, page }) => {
  await app.open('#solve?from=coat&to=cost&words=cast,coat,cost,cots&moves=change,anagram');
  await app.expand('Stuck on a puzzle?');
  await app.link('Fill in a printed puzzle').click();
  await app.field('Rungs').selectOption('3');
  await app.field('Rung 1, letter 1').fill('cast');
  await app.field('Rung 3, letter 1').fill('cots');
  await app.press('Fill in');
  await app.shows('#filled', 'word', 'cast cost cots');
  await expect(page.locator('#fill')).toHaveAttribute('data-solutions', '1');
});

test('a double click on the link to Fill in does not follow the link back', async ({ app, page }) => {
  await app.open(`#solve?${SMALL}`);
  await app.showsLadder('hit hot dot dog cog');
  await app.expand('Stuck on a puzzle?');
  await app.link('Fill in a printed puzzle').click();
  await app.link('Find the shortest ladder').hover();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await app.field('Rungs').selectOption('3');
  await expect(page).toHaveURL(/#fill\?rungs=____,____,____&words=hot/);
});

test('a mistyped link to print is told that its key is wrong', async ({ app, page }) => {
  await app.open('#print?ladder=cold,cxrd,card,ward,warm');
  await expect(page.locator('#fit')).toContainText('The key is wrong. cxrd, on rung 2, is not in this dictionary.');
});

test('a ladder prints as a puzzle with its own clues, one solution and a key', async ({ app, page }) => {
  const sheet = page.locator('.puzzle-sheet');
  await app.open('#solve?from=cold&to=warm&step=end');
  await app.link('Print as a puzzle').click();
  await expect(sheet.locator('.clue').nth(1)).toContainText('string');
  await app.field('Clue for rung 3').fill('<b>A birthday CARD</b> & more');
  await app.press('Make it unique');
  await expect(page.locator('#fit')).toContainText('1 solution for');
  await expect(page).toHaveURL(/given=cold,(?!____,____,____).*clue3=/);
  await page.reload();
  await expect(sheet.locator('.clue').nth(2)).toHaveText('<b>A birthday ___</b> & more');
  await expect(sheet).not.toContainText(/cord|card|ward/i);
  expect((await page.pdf()).toString('latin1').match(/\/Type \/Page\b/g)).toHaveLength(2);

  await app.link('A set for a class').click();
  await expect(sheet).toHaveCount(10);
  await expect(page.locator('.key-sheet p')).toHaveCount(10);
});

test('a list of one’s own gets English meanings only when they are asked for', async ({ app, page }) => {
  await app.open(`#solve?${SMALL}&step=end`);
  await app.press('dog');
  await expect(app.button('Look it up in English')).toBeVisible();
  expect(app.site.requests.filter((name) => name.includes('definitions/'))).toEqual([]);
  await app.press('Look it up in English');
  await expect(page.locator('.meaning')).toContainText(/dog: .*bark/);
  await page.keyboard.press('Escape');
  await app.link('Print as a puzzle').click();
  await expect(page.locator('.clue').nth(1)).toHaveText('Change letter 2');
  await app.field('Use English meanings as clues').check();
  await expect(page.locator('.clue').nth(1)).toContainText('cold');
});
