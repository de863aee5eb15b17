// Puzzles in other languages, and from a list of one's own.
import { PHONE, everyString, expect, test, upload } from './app.js';

const OWN_WORDS = 'thé the she shy sky spy say day dry light night';

const listsFetched = (app) => [...new Set(app.site.requests.map((name) => name.match(/words\/|languages\/\w+/)?.[0]).filter(Boolean))];

test('a language loads only its own words, finds them with accents, and shows no English meaning', async ({ app, page }) => {
  await app.open('#solve?from=père&to=tête&list=french&step=end');
  await expect(app.result).toHaveAttribute('data-length', '3');
  await app.find('MÈRE', 'cœur');
  await expect(app.alert).toContainText('same length');
  await app.solve('MÈRE', 'fête');
  await app.press('mere');
  await expect(page.locator('#neighbours')).toContainText(/neighbours in French.*pere/s);
  await expect(page.locator('.meaning')).toHaveCount(0);
  expect(listsFetched(app)).toEqual(['languages/french']);

  await app.open('#fill?rungs=____,____&list=spanish&show=nothing');
  await app.field('Rung 1, letter 1').click();
  for (const letter of 'mamáñam') await page.keyboard.insertText(letter);
  await expect(page).toHaveURL(/rungs=mama,%C3%B1am_/);
});

test('the example follows the language, and typed words stay', async ({ app }) => {
  await app.open();
  await app.field('Dictionary').selectOption('custom');
  await app.field('Dictionary').selectOption('german');
  await expect(app.field('Start word')).toHaveValue('hand');
  await app.expand('Stuck on a puzzle?');
  await expect(app.link('Fill in a printed puzzle')).toHaveAttribute('href', /list=german/);
  await app.field('End word').fill('maus');
  await app.field('Dictionary').selectOption('spanish');
  await expect(app.field('Start word')).toHaveValue('hand');
  await app.page.getByRole('link', { name: 'Play', exact: true }).click();
  await expect(app.page).toHaveURL(/#play\?from=.*list=spanish/);
});

test.describe('on a slow phone', () => {
  test.use({ ...PHONE, slowdown: 6 });

  test('the language of a game is kept for the next, and for the Play tab', async ({ app, page }) => {
    const game = page.locator('#game');
    await app.open('#play?from=cold&to=warm');
    await app.press('Menu');
    await app.field('Language').selectOption('german');
    await app.button('New puzzle').dblclick();
    await expect(page.locator('#keyboard > div').first()).toHaveText('qwertzuiopü');
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    await app.press('Hint', 'Hint: a clue');
    await expect(page.locator('#hint')).toContainText(/The new letter is . or . or .\./);
    const first = page.url();
    await app.press('Menu', 'Give up', 'Show the answer', 'Another puzzle');
    await expect(game).toHaveAttribute('data-state', 'playing');
    await expect(page).toHaveURL(/from=.*list=german/);
    const second = page.url();
    await page.goBack();
    await expect(page).toHaveURL(first);

    await app.open();
    await page.getByRole('link', { name: 'Play', exact: true }).click();
    await expect(page).toHaveURL(second);
    await app.press('Menu');
    await app.field('Language').selectOption('english');
    await app.press('Close the menu');
    await page.getByRole('link', { name: 'Play', exact: true }).click();
    await expect(page).toHaveURL(/#play$/);
  });
});

test('a set is in the language of its list, and all its text can be changed', async ({ app, page }) => {
  const sheets = page.locator('.puzzle-sheet');
  await app.open('#print?ladder=gato,pato,palo&list=spanish');
  await app.link('A set for a class').click();
  await expect(sheets).toHaveCount(10);
  await expect(sheets.first()).toContainText(/1\. De [A-ZÑ]{4} a .*Nombre.*Escribe una palabra/s);
  await app.expand('Change the wording');
  await app.field('Instruction').fill('<b>¡Adelante!</b>');
  await app.field('Line for the name').fill('Alumno');
  await app.field('Title of the key').fill('Respuestas');
  await expect(page).toHaveURL(/Respuestas/);
  await page.reload();
  await expect(sheets.last()).toContainText('Alumno<b>¡Adelante!</b>');
  await expect(page.locator('.key-sheet h2')).toHaveText('Respuestas');
  await app.link('Print a copy by itself').last().click();
  await expect(page.locator('#fit')).toContainText('1 solution for');
  await expect(sheets).toContainText('¡Adelante!');

  await page.goBack();
  await app.field('Dictionary').selectOption('french');
  await expect(sheets.first()).toContainText('Écris un mot');
  await app.field('Difficulty').selectOption('medium');
  await app.link('Return to that set').click();
  await expect(sheets.first()).toContainText('¡Adelante!');
  await expect(app.link('Return to that set')).toHaveCount(0);
});

test('a list of one’s own gives sets and games, and says what it cannot give', async ({ app, page }) => {
  await app.open('#print/set');
  await app.paste(OWN_WORDS);
  await expect(page.locator('.puzzle-sheet')).toHaveCount(0);
  await app.press('New set');
  await expect(app.alert).toContainText('No easy puzzle of 4 letters turned up in this list, which has 0 words of that length.');
  await app.press('Use its easy puzzle of 3 letters');
  await app.field('Language of the sheet').selectOption('french');
  await expect(page.locator('.key-sheet h2')).toHaveText('Corrigé');
  const used = (await page.locator('.key-sheet span').allInnerTexts()).flatMap((ladder) => ladder.split(' → '));
  expect(OWN_WORDS.split(' ')).toEqual(expect.arrayContaining(used));

  await app.open(`#play?words=${OWN_WORDS.replaceAll(' ', ',')}`);
  await app.link('Play its easy puzzle of 3 letters').click();
  await app.press('Menu', 'New puzzle');
  await expect(app.alert).toHaveCount(0);
  await expect(page).toHaveURL(/from=.*words=/);
});

test('a set that takes long to make can be cancelled', async ({ app, page }) => {
  await app.open('#print/set?count=40');
  await app.openFile(upload(everyString('abcdefghijklmnopqrstuvwxyz', 4).join('\n')));
  await app.press('New set');
  await expect(page.getByRole('progressbar', { name: 'Making the puzzles' })).toBeVisible();
  await app.press('Cancel');
  await expect(page.getByText('Cancelled.')).toBeVisible();
  await app.field('Dictionary').selectOption('german');
  await expect(page.locator('.puzzle-sheet').first()).toBeVisible();
});
