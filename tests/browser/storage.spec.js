// Nothing that a user gives is lost: typed words, stored lists, and the links that name them.
import { writeFileSync } from 'node:fs';
import { App, everyString, expect, test, upload } from './app.js';

const LONG = everyString('abcdefghij', 3).join('\n');

/** Runs `work` on the database from a page of the site, outside the app. */
const withDatabase = (page, work) => page.evaluate(`new Promise((done) => {
  const opening = indexedDB.open('word-ladder');
  opening.onupgradeneeded = () => opening.result.createObjectStore('lists');
  opening.onsuccess = () => {
    const transaction = opening.result.transaction([...opening.result.objectStoreNames], 'readwrite');
    const request = (${work})(transaction);
    transaction.oncomplete = () => done(request?.result);
    opening.result.close();
  };
})`);

const rows = (app) => app.page.locator('.your-lists .list-name');

test('typed words outlast a reload, a look at Learn and an example', async ({ app, page }) => {
  await app.open('#solve?from=cold&to=warm&step=1');
  await app.field('Start word').fill('bold');
  await app.paste('cord card # mine');
  await page.reload();
  await expect(app.field('Your words')).toHaveValue('cord card # mine');
  await app.link('Learn').click();
  await app.link('Classic mistakes').click();
  await app.link('Solve').click();
  await expect(app.field('Your words')).toHaveValue('cord card # mine');
  await expect(app.field('Start word')).toHaveValue('bold');
  await app.hasWords(2);
  await app.reveal('Examples');
  await app.link('six words').click();
  await expect(app.field('Your words')).toHaveValue('hot dot dog lot log cog');
  await app.press('Bring back “cord, card”');
  await expect(app.field('Your words')).toHaveValue('cord card # mine');
});

test('typed words are in a new tab too, once, however many keys they took', async ({ app, context }) => {
  await app.open();
  await app.field('Dictionary').selectOption('custom');
  await app.field('Your words').pressSequentially('cord card ward');
  await app.hasWords(3);
  const other = new App(await context.newPage(), app.site);
  await other.open();
  await other.field('Dictionary').selectOption('custom');
  await expect(rows(other)).toHaveText(['cord, card, ward']);
  await other.press('cord, card, ward');
  await expect(other.field('Your words')).toHaveValue('cord card ward');
});

test('a kept list can be picked, added to, saved, renamed and downloaded', async ({ app, page }) => {
  await page.addInitScript(() => {
    if (navigator.storage) navigator.storage.persist = async () => (window.askedToPersist = true);
  });
  await app.open();
  await app.openFile(upload(LONG));
  await app.solve('aaa', 'jjj');
  await app.keep('Cube');
  expect(await page.evaluate(() => window.askedToPersist)).toBe(true);
  await app.open();
  await app.field('Dictionary').selectOption('custom');
  await app.press('Cube');
  await expect(app.summary).toContainText('Cube: 1,000 words');
  await app.field('Your words').press('ControlOrMeta+End');
  await page.keyboard.type('\nzzz');
  await app.hasWords(1001);
  await app.press('Save changes to “Cube”');
  await expect(app.summary).toContainText('Cube: 1,001 words');
  await app.expand('Your lists');
  await expect(rows(app)).toHaveText(['Cube', 'Cube (before the change)']);
  await app.press('Rename Cube');
  await page.keyboard.type('Box\n');
  expect(String(await app.download('Download Box'))).toBe(`${LONG}\nzzz`);
});

test('names cannot repeat, and Escape closes the name field', async ({ app, page }) => {
  await app.open();
  await app.paste('cot cog');
  await app.keep('Week 3');
  await app.paste('dot dog');
  await app.press('Keep this list…');
  await page.keyboard.type('WEEK 3\n');
  await expect(page.getByText('You already have a list called')).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(app.field('Name for this list')).toHaveCount(0);
});

test('a double click deletes one list, Undo brings it back, and another tab sees both', async ({ app, context }) => {
  await app.open();
  for (const name of ['one', 'two']) {
    await app.paste(name);
    await app.keep(name.toUpperCase());
  }
  const other = new App(await context.newPage(), app.site);
  await other.open();
  await other.field('Dictionary').selectOption('custom');
  await app.expand('Your lists');
  await app.button('Delete ONE').dblclick();
  await expect(rows(other)).toHaveText(['TWO']);
  await app.press('Undo deleting ONE');
  await expect(rows(other)).toHaveText(['ONE', 'TWO']);
  await other.press('ONE');
  await expect(other.field('Your words')).toHaveValue('one');
});

test('a stored list does not depend on its file', async ({ app, page }, info) => {
  const file = info.outputPath('words.txt');
  writeFileSync(file, LONG);
  await app.open();
  await app.openFile(file);
  await app.solve('aaa', 'jjj');
  await app.expand('Your lists');
  writeFileSync(file, 'changed');
  await app.keep('Cube');
  await page.reload();
  await expect(app.result).toHaveAttribute('data-ladders', '6');
});

test('using a recent list again keeps it from being pushed out', async ({ app }) => {
  await app.open();
  const names = [...'abcdefghija', 'k'];
  for (const name of names) {
    await app.openFile(upload(name, name));
    await expect(app.summary).toContainText(`${name}: 1 word`);
  }
  await app.expand('Your lists');
  await expect(rows(app)).toHaveText([...'kajihgfedc']);
});

test('a version 1 list opens under its old link and becomes version 2, and a later one is left alone', async ({ app, page }) => {
  await app.open('manifest.json');
  await withDatabase(page, (transaction) => {
    const lists = transaction.objectStore('lists');
    lists.put({ version: 1, digest: 'old', name: 'Old', file: new Blob(['1,cot\n2,cog']), layout: 'commas:1', kept: true, saved: 1 }, 'old');
    lists.put({ version: 3, digest: 'new' }, 'new');
  });
  await app.open('#solve?from=cat&to=dog&list=own:old&step=end');
  await app.showsLadder('cat cot cog dog');
  await expect(app.summary).toContainText('Old: 2 words');
  await expect(page.getByText('1 kept list cannot be read')).toBeVisible();
  const records = await withDatabase(page, (transaction) => transaction.objectStore('lists').getAll());
  expect(records).toContainEqual({ version: 3, digest: 'new' });
  expect(records).toContainEqual(expect.objectContaining({ version: 2, digest: 'old', name: 'Old', layout: 'commas:1', kept: true, size: 11 }));
  await page.reload();
  await app.showsLadder('cat cot cog dog');
});

test('a version 2 list opens', async ({ app, page }) => {
  await app.open();
  await app.paste('first');
  await app.expand('Your lists');
  await withDatabase(page, (transaction) => {
    const record = { version: 2, digest: 'two', name: 'Mots', fileName: 'mots.csv', size: 8, layout: 'commas:0:header', encoding: 'windows-1252', kept: true, saved: 1 };
    transaction.objectStore('lists').put(record, 'two');
    transaction.objectStore('contents').put(new Uint8Array([109, 111, 116, 10, 109, 232, 114, 101]).buffer, 'two');
  });
  await app.open('#solve?from=père&to=mare&list=own:two&step=end');
  await app.showsLadder('père mère mare');
  await expect(app.summary).toContainText('Mots: 1 word');
});

test('blocked storage is reported, and the search goes on', async ({ app, page }) => {
  await page.addInitScript(() => {
    const refuse = () => { throw new DOMException('blocked', 'SecurityError'); };
    IDBFactory.prototype.open = refuse;
    for (const name of ['localStorage', 'sessionStorage']) Object.defineProperty(window, name, { get: refuse });
  });
  await app.open('#play');
  await app.link('Solve').click();
  await app.openFile(upload(LONG));
  await app.solve('aaa', 'jjj');
  await expect(page.getByText('storage is full or blocked')).toBeVisible();
  await app.link('Play this').click();
  await expect(page.locator('#game')).toContainText('this game is not saved');
});

for (const [place, linkFrom, isResumed] of [
  ['Solve', (link) => link, (friend) => friend.showsLevels('1 27')],
  ['an embed', (link) => `${link}&embed=1`, (friend) => expect(friend.narration).toContainText('Level 1 adds 27 words')],
  ['Play', (link) => link.replace('#solve', '#play'), (friend) => expect(friend.page.locator('#game')).toHaveAttribute('data-par', '3')],
]) {
  test(`on ${place}, a long list’s link asks for its file, refuses another, and resumes`, async ({ app, browser }) => {
    const sheet = upload(`note,spelling\n${LONG.split('\n').map((word) => `${word}x,${word}`).join('\n')}`, 'cube.csv');
    await app.open();
    await app.openFile(sheet);
    await app.press('Use this: column 1');
    await expect(app.summary).toContainText('aaax, aabx');
    await app.press('Use this: column 2');
    await expect(app.summary).toContainText('aaa, aab');
    await app.find('aaa', 'jjj');
    await app.field('Step').fill('1');
    await app.reveal('Share');
    await app.press('Copy link');
    await expect(app.page.getByText('send the file with it')).toBeVisible();

    const friend = new App(await browser.newPage(), app.site);
    await friend.open(linkFrom(new URL(await app.clipboard()).hash));
    await expect(friend.alert).toContainText('“cube.csv” (9 KB)');
    await friend.field('Open a file').setInputFiles(upload('aaj ajj', 'other.txt'));
    await expect(friend.alert.last()).toContainText('not the words that the link was made with');
    await friend.field('Open a file').setInputFiles(sheet);
    await isResumed(friend);
    await expect(friend.alert).toHaveCount(0);
    await friend.page.close();
  });
}
