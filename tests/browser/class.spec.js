// Checking a whole class.
import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import axe from 'axe-core';
import { PHONE, expect, test, upload } from './app.js';
import { CPP, JAVA, JAVASCRIPT, inJavaScript } from './programs.js';

const SLOW = { timeout: 60_000 };
const STACK = JAVASCRIPT.replace('queue[front++]', 'queue.pop()');
// The runner cannot count the turns of this loop, so only ending the worker stops it.
const HANGING = inJavaScript('eval("for (;;);");');

const verdicts = (page) => page.locator('#class [data-name]').evaluateAll((rows) => rows.map(({ dataset }) => `${dataset.name} ${dataset.verdict}`));

test('a class is grouped by mistake, a hang spoils no other, and a row opens without touching the draft', async ({ app, page }) => {
  await app.open('#code/class');
  const programs = { 'a.js': HANGING, 'b.js': JAVASCRIPT, '=c.js': STACK, '<d>.js': STACK, 'E.java': JAVA, 'f.cpp': CPP, 'notes.txt': '' };
  await app.field('Open programs').setInputFiles(Object.entries(programs).map(([name, text]) => upload(text, name)));
  await expect.poll(() => verdicts(page), SLOW).toEqual(['<d>.js wrong', '=c.js wrong', 'a.js timeout', 'b.js right', 'E.java right', 'f.cpp undefined']);
  await expect(page.getByText('“notes.txt”')).toBeVisible();
  expect(String(await app.download('Download CSV'))).toMatch(/^'=c\.js,Wrong,\d+,\d+,\d+,Takes words out of order,\d+,/m);

  await app.press('=c.js');
  await expect(page.locator('.faulty-line')).toContainText('queue.pop()');
  await page.getByRole('textbox', { name: 'The program' }).pressSequentially('typed');
  await expect(page.locator('#editor')).not.toContainText('typed');
  expect(await page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes('code')))).toEqual([]);
});

test('Cancel stops it, and it goes on where it was after a visit to another page', async ({ app, page }) => {
  await app.open('#code/class');
  await app.field('Open programs').setInputFiles([upload(HANGING, 'a.js'), upload(JAVASCRIPT, 'b.js')]);
  await app.button('Cancel').dblclick();
  await expect(page.getByRole('status').filter({ hasText: 'Stopped, with 2 of 2 left.' })).toBeVisible();
  await app.press('Go on');
  await app.link('Learn').click();
  await page.goBack();
  await expect.poll(() => verdicts(page), SLOW).toEqual(['a.js timeout', 'b.js right']);
});

test('a folder and a zip of it give the same programs, and too many are refused', async ({ app, page }, { outputDir }) => {
  mkdirSync(`${outputDir}/week/zoë/.git`, { recursive: true });
  writeFileSync(`${outputDir}/week/zoë/ladder.js`, `\ufeff${STACK}`.replaceAll('\n', '\r\n'), 'utf16le');
  writeFileSync(`${outputDir}/week/zoë/.git/hook.js`, '');
  execFileSync('python3', ['-m', 'zipfile', '-c', 'week.zip', 'week'], { cwd: outputDir });
  await app.open('#code/class');
  await app.field('Open a folder').setInputFiles(`${outputDir}/week`);
  await expect.poll(() => verdicts(page), SLOW).toEqual(['week/zoë/ladder.js wrong']);
  await app.press('Clear');
  await app.field('Open programs').setInputFiles(`${outputDir}/week.zip`);
  await expect.poll(() => verdicts(page), SLOW).toEqual(['week/zoë/ladder.js wrong']);
  await app.field('Open programs').setInputFiles(Array.from({ length: 200 }, (_, number) => upload('', `${number}.js`)));
  await expect(app.alert).toContainText('over 200 programs');
  expect(await verdicts(page)).toHaveLength(1);
});

for (const [screen, settings] of Object.entries({ 'light laptop': {}, 'dark phone': { colorScheme: 'dark', ...PHONE } })) {
  test.describe(screen, () => {
    test.use(settings);

    test('an open row has its cause in view, has no axe finding and does not scroll sideways', async ({ app, page }) => {
      await app.open('#code/class');
      await app.field('Open programs').setInputFiles(upload(STACK, `${'a-long-name'.repeat(6)}.js`));
      await page.locator('#class button').click();
      await expect(page.locator('#diagnosis')).toBeInViewport({ ratio: 1 });
      await expect(page.locator('.faulty-line')).toBeAttached();
      await page.evaluate(axe.source);
      const { violations } = await page.evaluate(() => window.axe.run({ iframes: false }));
      expect(violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.target).join(', ')}`)).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(page.viewportSize().width);
    });
  });
}
