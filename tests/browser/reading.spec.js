// How a list is read, and how the user sees and changes that.
import { expect, test, upload } from './app.js';

const SHEET = 'Vocabulary,Meaning\ncord,rope\ncard,paper\nward,room\n';

test('a table is shown, and its column and header can be chosen', async ({ app, page }) => {
  await app.open();
  await app.openFile(upload(SHEET, 'sheet.csv'));
  await app.hasWords(3);
  await expect(page.locator('td.chosen')).toHaveText(['Vocabulary', 'cord', 'card', 'ward']);
  await page.getByRole('cell', { name: 'rope' }).click();
  await expect(app.summary).toContainText('rope, paper, room');
  await expect(app.button('Words: column 2')).toHaveAttribute('aria-pressed', 'true');
  await app.field('First row is a header').uncheck();
  await app.hasWords(4);
});

test('choices made while the list is being read show at once, and add up', async ({ app, page }) => {
  await app.open();
  await app.openFile(upload(SHEET, 'sheet.csv'));
  await app.hasWords(3);
  let release = await app.holdWorker();
  await page.getByRole('cell', { name: 'rope' }).click();
  await app.field('First row is a header').uncheck();
  await expect(app.button('Words: column 2')).toHaveAttribute('aria-pressed', 'true');
  await release();
  await expect(app.summary).toContainText('meaning, rope, paper, room');

  release = await app.holdWorker();
  await app.field('Read as').selectOption('every word in the text');
  await expect(page.locator('.table-chooser')).toHaveCount(0);
  await expect(app.field('Read as')).toHaveValue('every word in the text');
  await release();
  await app.hasWords(8);
});

test('the summary counts what was skipped, and shows it as text', async ({ app }) => {
  await app.open();
  await app.paste('# mine\ncold\ncord\n<i>\nwarm\nward\ncard\nhot\nHOT');
  await expect(app.summary).toContainText('6 words, 5 of 4 letters');
  await expect(app.summary).toContainText('Skipped 1, not all letters: “<i>”');
  await expect(app.summary).toContainText('Set aside 1 repeat');
});

test('heavy loss is said beside the answer, with the way to the reading', async ({ app, page }) => {
  await app.open();
  await app.openFile(upload('word,note\ncord,a\nice cream,b\n4th,c\ncard,d\nward,e', 'sheet.csv'));
  await app.solve('cold', 'warm');
  await expect(page.locator('aside #loss')).toContainText('2 of the 5 entries in your list were skipped');
  await app.expand('Your lists');
  await expect(page).toHaveURL(/words=card,cord,ward&step=end/);
  await page.reload();
  await expect(app.summary).toContainText('sheet.csv');
  await app.press('Change how it is read');
  await expect(app.button('Words: column 1')).toBeFocused();
  await app.field('Dictionary').selectOption('common');
  await app.solve('cold', 'warm');
  await expect(page.locator('#loss')).toHaveCount(0);
});

test('a file that is not UTF-8 opens once its encoding is chosen, also after a reload', async ({ app, page }) => {
  await app.open();
  await app.openFile(upload(Buffer.from('père\r\nmère\r\nmare', 'latin1')));
  await expect(app.alert).toContainText('UTF-8');
  await app.field('Encoding').selectOption('windows-1252');
  await expect(app.summary).toContainText('père, mère, mare');
  await expect(app.alert).toHaveCount(0);
  await app.expand('Your lists');
  await page.reload();
  await expect(app.field('Your words')).toHaveValue('père\nmère\nmare');
  await expect(app.field('Encoding')).toHaveValue('windows-1252');
});

test('a spreadsheet is told to be saved as CSV, and the earlier list is still there', async ({ app }) => {
  await app.open();
  await app.paste('cot cog');
  await app.hasWords(2);
  await app.openFile(upload('PK\x03\x04', 'words.xlsx'));
  await expect(app.alert).toContainText('CSV');
  await app.press('Go back to “cot, cog”');
  await app.solve('cat', 'dog');
  await app.showsLadder('cat cot cog dog');
});

test('an empty test case gives 0', async ({ app }) => {
  await app.open();
  await app.paste('beginWord = "hit", endWord = "cog", wordList = []');
  await app.press('Find ladder');
  await expect(app.result.getByRole('heading')).toHaveText('No ladder: 0');
  await expect(app.page).toHaveURL(/words=&/);
  await app.page.reload();
  await expect(app.result).toHaveAttribute('data-length', '0');
});

test.describe('what could freeze the page is bounded', () => {
  test('10,000 avoided words', async ({ app, page }) => {
    const avoided = Array.from({ length: 10_000 }, (_, index) => `q${[...index.toString(26)].map((digit) => String.fromCharCode(97 + parseInt(digit, 26))).join('')}`);
    await app.open(`#solve?from=cold&to=warm&avoid=${avoided}&step=end`);
    await expect(app.result).toHaveAttribute('data-length', '5');
    await expect(page.getByRole('button', { name: /^Restore q/ })).toHaveCount(20);
    await app.press('Restore them all');
    await expect(page).not.toHaveURL(/avoid/);
  });

  test('a letter with 100,000 accents', async ({ app, page }) => {
    const pile = `e${'\u0301'.repeat(100_000)}`;
    await app.open(`#solve?from=${pile}&to=b`);
    await expect(app.alert).toContainText('start word');
    await app.paste(`cot\ncog\n${pile}`);
    await app.hasWords(2);
    const longest = await page.evaluate(() =>
      Math.max(document.body.innerText.length, ...[...document.querySelectorAll('input, textarea')].map((field) => field.value.length)));
    expect(longest).toBeLessThan(3000);
  });

  test('a paste of 49,000 short lines', async ({ app, page }) => {
    await app.open();
    await app.paste('a\nb\n'.repeat(24_500));
    await app.hasWords(2);
    await expect(page.getByText('Too long to show in full')).toBeVisible();
    expect((await app.field('Your words').inputValue()).length).toBe(300);
  });

  test('the answer to a puzzle of 10,000 words', async ({ app, page }) => {
    // Each word changes the other letter of the one before, so the list is one long ladder.
    const letter = (index) => String.fromCodePoint(0x4e00 + index);
    const words = Array.from({ length: 10_000 }, (_, index) => letter(index >> 1) + letter((index + 1) >> 1));
    await app.open();
    await app.openFile(upload(words.join('\n')));
    await app.hasWords(10_000);
    await app.solve(words[0], words.at(-1));
    await app.link('Play this').click();
    await app.press('Menu', 'Give up', 'Show the answer', 'See the search', 'Skip to end');
    await expect(page.locator('.afterwards .folded summary')).toHaveText('9,984 more words');
    await expect(app.narration).toContainText('10,000 words');
  });
});

test('a Hunspell dictionary asks for its affix file, which may come before it, with it or after it', async ({ app, page }) => {
  const stems = upload('4\nbat/S\nbag\nbog\ncot/!\ncog/_S\n', 'en.dic');
  const affixes = upload('FORBIDDENWORD !\nNEEDAFFIX _\nSFX S Y 1\nSFX S 0 s .\n', 'en.aff');
  await app.open();
  await app.openFile(stems);
  await expect(app.summary).toContainText('Open this dictionary’s .aff file too');
  await app.openFile(affixes);
  await app.hasWords(3);
  await app.openFile({ ...affixes, name: 'de.aff' });
  await expect(app.alert).toContainText('Now open its .dic');
  await app.openFile([upload('cot'), upload('cog', 'other.txt')]);
  await expect(app.alert).toContainText('Open just one list');
  await app.openFile(affixes);
  await expect(app.alert).toContainText('Now open its .dic');
  await app.openFile(stems);
  await app.hasWords(3);
  await app.openFile([affixes, stems]);
  await app.solve('cat', 'dog');
  await app.expand('Your lists');
  await page.reload();
  await app.showsLadder('cat bat bag bog dog');
  await expect(app.summary).toContainText('no word by itself');
});
