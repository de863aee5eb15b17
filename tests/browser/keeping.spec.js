// Work outlasts a reload, a look at another page, a slip of the finger and a move to another device.
import { App, SMALL, expect, test, upload } from './app.js';
import { JAVASCRIPT, inJavaScript, linkTo } from './programs.js';

const STACK = JAVASCRIPT.replace('queue[front++]', 'queue.pop()');
const editor = (page) => page.getByRole('textbox', { name: 'Your program' });
const earlier = (page) => page.locator('.earlier-programs .list-name');
const stored = (page, key) => page.evaluate((key) => localStorage.getItem(`word-ladder/${key}`), key);
const store = (page, records) => page.evaluate((records) => {
  for (const [key, text] of Object.entries(records)) localStorage.setItem(`word-ladder/${key}`, text);
}, records);

async function lookAtLearn(app) {
  await app.link('Learn').click();
  await app.page.locator('.quiz').waitFor();
  await app.page.goBack();
}

test('a draft that a file displaces, and edits to a link’s program, are among the earlier programs', async ({ app, page }) => {
  await page.addInitScript(() => {
    if (navigator.storage) navigator.storage.persist = async () => (window.askedToPersist = true);
  });
  await app.open('#code?lang=javascript');
  for (const text of ['// first', '// second']) {
    await app.field('Open a program').setInputFiles(upload(text, 'mine.js'));
    await expect(editor(page)).toHaveText(text);
  }
  expect(await page.evaluate(() => window.askedToPersist)).toBe(true);
  await app.open(linkTo('javascript', '// theirs'));
  await editor(page).press('End');
  await page.keyboard.type(', edited');
  await app.field('Language').selectOption('output');
  await page.reload();
  await app.expand('Earlier programs');
  await expect(earlier(page)).toHaveText(['// theirs, edited', '// first']);
  await app.press('// first');
  await expect(editor(page)).toHaveText('// first');
  await expect(earlier(page)).toHaveText(['// second', '// theirs, edited']);
});

test('a verdict outlasts its lesson, and its link has the failing input in order', async ({ app, page }) => {
  await app.open(linkTo('javascript', STACK));
  await app.press('Check');
  const words = await page.locator('#counterexample').getAttribute('data-words');
  const got = await page.locator('#counterexample').getAttribute('data-got');
  await app.link(/^Lesson: /).click();
  await page.locator('.lesson').waitFor();
  await page.goBack();
  await expect(page.locator('#counterexample')).toHaveAttribute('data-words', words);
  await app.press('Share');
  await expect.poll(() => app.clipboard()).toContain(`words=${words}&`);
  await app.open(new URL(await app.clipboard()).hash);
  await app.press('Run');
  await expect(page.locator('#run')).toHaveAttribute('data-returned', got);
});

test('a program with a table of every pair is not given a list that would fill the tab', async ({ app, page }) => {
  const table = 'const table = words.map(() => new Array(words.length).fill(0));';
  const program = `${JAVASCRIPT.replace(/function \w+/, 'function search')}${inJavaScript(`${table} return search(start, end, words);`)}`;
  const run = async (text) => {
    await app.open(`#code?from=atlases&to=cabaret&list=large&lang=javascript&program=${encodeURIComponent(text)}`);
    await app.press('Run');
  };
  await run(program);
  await expect(page.locator('.report')).toContainText('grew as the pairs of words do');
  await run(inJavaScript('for (;;) {}'));
  await expect(page.locator('#diagnosis')).toHaveAttribute('data-kind', 'timeout', { timeout: 40_000 });
  await run(JAVASCRIPT);
  await expect(page.locator('#run')).toHaveAttribute('data-returned', '37', { timeout: 40_000 });
});

test('a list’s changes can be saved, and its deletion undone, after a look at another page', async ({ app, page }) => {
  await app.open();
  await app.paste('cot\ncog');
  await app.keep('Week 3');
  await app.field('Your words').press('ControlOrMeta+End');
  await page.keyboard.type('\ndot bag bog');
  await app.hasWords(5);
  await app.solve('cat', 'dog');
  await lookAtLearn(app);
  await app.press('Save changes to “Week 3”');
  await expect(app.summary).toContainText('Week 3: 5 words');

  await app.field('Start word').fill('bat');
  await app.expand('Your lists');
  await app.press('Delete Week 3');
  await app.button('Undo deleting Week 3').waitFor();
  await lookAtLearn(app);
  await app.hasWords(5);
  await app.expand('Your lists');
  await app.press('Undo deleting Week 3');
  await expect(app.summary).toContainText('Week 3: 5 words');
});

test('a half-typed word, a half-given answer and a grid’s Undo outlast a look at another page', async ({ app, page }) => {
  await app.open(`#play?${SMALL}`);
  await app.field('Next word').fill('ho');
  await lookAtLearn(app);
  await expect(app.field('Next word')).toHaveValue('ho');
  await app.link('Learn').click();
  await app.press('bat');
  await app.link('Play').click();
  await page.goBack();
  await expect(app.button('bat')).toHaveAttribute('aria-pressed', 'true');
  await page.evaluate(() => (location.hash = '#fill?rungs=cat,___,dog&show=nothing'));
  await app.press('Clear');
  await lookAtLearn(app);
  await app.press('Undo');
  await expect(app.field('Rung 1, letter 1')).toHaveValue('c');
});

test('a backup holds all that can be read, names the rest, and mends what is damaged', async ({ app, page, browser }) => {
  const won = 'version=1&state=won&moves=sine+sing+king&par=3&hints=0&grade=0&coached=0&again=0&played=2026-12-21';
  await app.open();
  await app.openFile(upload('cot cog\n'.repeat(700_000), 'unnamed.txt'));
  await app.expand('Your lists');
  await store(page, {
    'game/day=2026-12-21': won,
    'game/day=2026-12-20': 'version=1&sta',
    'code/python': 'version=1&text=theirs',
    'learn/chapter/seen': 'version=1&question=2&answered=1&finished=1',
  });
  await app.open('#play/stats');
  const backup = await app.download('Download a backup');
  await expect(page.locator('.backup')).toContainText('It lacks 1 game that cannot be read.');

  const other = new App(await browser.newPage(), app.site);
  await other.open('#play/stats');
  await store(other.page, { 'game/day=2026-12-21': 'versi', 'code/python': 'version=1&text=ours', 'learn/chapter/seen': 'version=1&question=1' });
  await other.field('Restore a backup').setInputFiles(upload(backup, 'backup.json'));
  await expect(other.page.locator('.backup')).toContainText('Restored 1 game, 1 list and 1 program. 1 program is under Earlier programs');
  expect(await stored(other.page, 'game/day=2026-12-21')).toBe(won);
  expect(await stored(other.page, 'learn/chapter/seen')).toContain('finished=1');
  await other.open('#code?lang=output');
  await other.expand('Earlier programs');
  await expect(earlier(other.page)).toHaveText(['theirs']);
  expect(await stored(other.page, 'code/python')).toBe('version=1&text=ours');
  await other.page.close();
});

test('a frame on another site offers the way out, and one with no origin says why it cannot run', async ({ browser, app }) => {
  const page = await browser.newPage();
  const link = `${app.site.url}#solve?${SMALL}&step=1`;
  await page.goto(`${app.site.url.replace('127.0.0.1', 'localhost')}manifest.json`);
  await page.setContent(`<iframe id="plain" src="${link}"></iframe><iframe id="strict" sandbox="allow-scripts" src="${link}&embed=1"></iframe>`);
  await expect(page.frameLocator('#plain').getByRole('link', { name: 'Open Word Ladder by itself' })).toHaveAttribute('href', link);
  await expect(page.frameLocator('#strict').getByRole('alert')).toContainText('allow-same-origin');
  await page.close();
});
