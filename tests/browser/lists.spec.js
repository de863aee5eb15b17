import { truncateSync, writeFileSync } from 'node:fs';
import { SMALL, everyString, expect, test, upload } from './app.js';

test('a test case fills in the form', async ({ app }) => {
  await app.open();
  await app.paste('"hit"\n"cog"\n["hot","dot","dog","cog"]');
  await app.press('Find ladder', 'Skip to end');
  await app.showsLadder('hit hot dot dog cog');
  await expect(app.field('End word must be in the dictionary')).toBeChecked();
});

test('the worker spells words as the library does', async ({ app }) => {
  await app.open();
  await app.openFile(upload(Buffer.from('\ufeffPA\u0302LE\r\npile\r\nΟΔΟΣ', 'utf16le')));
  await app.solve('pâte', 'FILE');
  await app.showsLadder('pâte pâle pile file');
  await app.solve('οδός', 'οδοι');
  await app.showsLadder('οδός οδος οδοι');
});

test('a file that is not UTF-8, or is over the limit, is refused whole', async ({ app }, info) => {
  await app.open();
  await app.openFile(upload(Buffer.from('pile\npâte', 'latin1')));
  await expect(app.alert).toContainText('UTF-8');
  const huge = info.outputPath('huge.txt');
  writeFileSync(huge, 'word\n');
  truncateSync(huge, 128 * 2 ** 20 + 1);
  await app.openFile(huge);
  await expect(app.alert).toContainText('128 MB');
});

test('a file can be dropped, and the same file opened twice', async ({ app, page }, info) => {
  await app.open();
  const dataTransfer = await page.evaluateHandle(() => {
    const carried = new DataTransfer();
    carried.items.add(new File(['cot cog'], 'dropped.txt'));
    return carried;
  });
  await page.locator('main').dispatchEvent('drop', { dataTransfer });
  await expect(page.locator('#dictionary-summary')).toContainText('dropped.txt: 2 words');
  const file = info.outputPath('twice.txt');
  for (const words of ['a b c', 'a b c d']) {
    writeFileSync(file, words);
    await app.openFile(file);
    await expect(page.locator('#dictionary-summary')).toHaveAttribute('data-words', String(words.split(' ').length));
  }
});

test('reading a large list can be cancelled', async ({ app }, info) => {
  const file = info.outputPath('large.txt');
  writeFileSync(file, `${everyString('abcdéfghijklmnop', 5).join('\n')}\n`.repeat(6));
  await app.open();
  await app.openFile(file);
  await app.press('Cancel');
  await expect(app.alert).toContainText('cancelled');
  await app.paste('cot cog');
  await app.solve('cat', 'dog');
  await app.showsLadder('cat cot cog dog');
});

test('ladders can be stepped through, copied, downloaded and avoided', async ({ app, page }) => {
  await app.open(`#solve?${SMALL}&step=end`);
  await app.press('Next ladder');
  await app.showsLadder('hit hot lot log cog');
  await expect(page.locator('#ladder li', { hasText: 'in all' })).toHaveAttribute('data-word', 'hot');
  await app.press('Copy');
  await expect.poll(() => app.clipboard()).toBe('hit → hot → lot → log → cog');
  expect(String(await app.download('Download all'))).toContain('hit hot dot dog cog\nhit hot lot log cog\n');
  await app.press('Avoid lot');
  await expect(app.result).toHaveAttribute('data-ladders', '1');
  await expect(page).toHaveURL(/avoid=lot/);
  await app.press('Restore lot');
  await expect(app.result).toHaveAttribute('data-ladders', '2');
});

test('rare words are marked, with commoner ladders on offer', async ({ app, page }) => {
  await app.open('#solve?from=black&to=white&list=large&step=end');
  await expect(page.locator('#ladder')).toContainText('rare');
  await expect(app.result).toContainText('Common English needs 1 step more');
  await app.press('Show that ladder');
  await expect(app.result).toHaveAttribute('data-length', '9');
  await expect(app.field('Dictionary')).toHaveValue('common');
});

test('no ladder is explained, and no end word gives the farthest', async ({ app }) => {
  await app.open('#solve?from=cat&to=dog&words=cot,dog&step=end');
  await expect(app.result).toContainText('cat can reach 1 other word, and dog has no neighbours at all');
  await expect(app.result).toContainText('would join the two sides: dot');
  await app.open('#solve?from=hit&words=hot,dot,dog,lot&step=end');
  await expect(app.result).toContainText('The farthest word needs a ladder of 4 words, 3 steps');
  await app.press('dog');
  await app.showsLadder('hit hot dot dog');
});

