// A wait that has gone wrong says so, and can be tried again or called off.
import { everyString, expect, test, upload } from './app.js';
import { BAD_FILES, stall } from './host.js';
import { JAVASCRIPT, linkTo } from './programs.js';

const SILENCE_MS = 10_000;

test('Code says that its worker is silent, and goes on when it answers', async ({ app, page }) => {
  await page.clock.install();
  await app.open(linkTo('javascript', JAVASCRIPT));
  await app.hasWords(6);
  await expect(page.locator('#outcome')).toBeEmpty();
  const release = await app.holdWorker();
  await app.press('Run');
  await app.button('Stop').waitFor();
  await page.clock.runFor(SILENCE_MS);
  await expect(app.alert).toContainText('taking too long');
  await expect(app.button('Try again')).toBeVisible();
  await release();
  await expect(page.locator('#run')).toHaveAttribute('data-returned', '5');
});

test('a download of Python that stalls is asked for again', async ({ app, page }) => {
  const asked = () => app.site.requests.filter((name) => name.endsWith('pyodide.asm.wasm')).length;
  app.site.spoil(/pyodide\.asm\.wasm$/, stall);
  await page.clock.install();
  await app.open('#code?lang=python');
  await expect.poll(asked).toBe(1);
  await expect.poll(async () => {
    await page.clock.runFor(SILENCE_MS / 2);
    return app.alert.allTextContents();
  }).toEqual([expect.stringContaining('has stalled')]);
  const before = asked();
  await app.press('Try again');
  await expect.poll(asked).toBeGreaterThan(before);
});

test('a sheet cannot be printed before its clues have come, and says when they have not', async ({ app, page }) => {
  let fail;
  app.site.spoil(/clues\//, (response) => (fail = () => BAD_FILES.empty(response)));
  await app.open('#print');
  await expect.poll(() => fail).toBeTruthy();
  await expect(page.locator('.puzzle-sheet').or(app.button('Print or save as PDF'))).toHaveCount(0);
  app.site.spoil(/clues\//, BAD_FILES.empty);
  fail();
  await expect(page.getByText('The usual clues have not arrived')).toBeVisible();
  app.site.mend();
  await app.press('Try again');
  await expect(page.locator('.clue').nth(1)).toContainText('string');
});

test('after a reload, either Cancel stops all reading of a long list', async ({ app, page }) => {
  await app.open();
  await app.openFile(upload(everyString('abcdefghijklmnopqrstuv', 4).join('\n')));
  await app.solve('aaaa', 'aaab');
  await app.expand('Your lists');
  // The list is handed over as a file, and here it never arrives.
  await page.addInitScript(() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message) {
      if (message[2]) setTimeout(() => this.dispatchEvent(new MessageEvent('message', { data: [message[0], 0.5] })));
      else post.call(this, message);
    };
  });
  for (const which of [0, 1]) {
    await page.reload();
    await expect(app.button('Cancel')).toHaveCount(2);
    await app.button('Cancel').nth(which).click();
    await expect(page.locator('progress')).toHaveCount(0);
    await expect(app.alert).toContainText('Reading was cancelled');
  }
});
