import { execFileSync } from 'node:child_process';
import { cpSync, readFileSync, readdirSync, renameSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { gzipSync } from 'node:zlib';
import { App, SMALL, expect, test } from './app.js';
import { DIST } from './host.js';

const ROOT = resolve(import.meta.dirname, '../..');
const SOLVED = '#solve?from=cold&to=warm&list=standard&step=end';

const workerState = (page, slot) => page.evaluate(async (name) => (await navigator.serviceWorker.getRegistration())?.[name]?.state, slot);
const codeFolder = (page) => page.locator('meta[name=code-folder]').getAttribute('content');

/** Lays the release's programs out again as Trunk would, with other styles and one word fewer. */
function secondBuild(folder) {
  const [code, data] = ['code-', 'data-'].map((kind) => readdirSync(DIST).find((name) => name.startsWith(kind)));
  cpSync(join(DIST, code), folder, { recursive: true, filter: (path) => !/\.(css|woff2)$/.test(path) });
  for (const script of ['app.js', 'worker.js'].map((name) => join(folder, name))) {
    writeFileSync(script, readFileSync(script, 'utf8').replace(/;wasm_bindgen\(\{ module_or_path.*\n$/, ''));
  }
  cpSync(join(ROOT, 'static'), join(folder, 'static'), { recursive: true });
  renameSync(join(folder, 'static/styles/1-base.css'), join(folder, 'static/styles/9-base.css'));
  const words = join(folder, 'static/words/4.txt');
  writeFileSync(words, readFileSync(words, 'utf8').replace(/^card .*\n/m, ''));
  writeFileSync(join(folder, 'index.html'), readFileSync(join(DIST, 'index.html'), 'utf8').replaceAll(code, '@CODE@').replaceAll(data, '@DATA@'));
  execFileSync(join(ROOT, 'scripts/lay-out-site'), { env: { ...process.env, TRUNK_STAGING_DIR: folder, TRUNK_PROFILE: 'release' } });
  return folder;
}

test('the first ladder costs at most 400 KB gzipped', async ({ app }) => {
  await app.open(SOLVED);
  await app.result.waitFor();
  expect([...app.site.served].reduce((sum, file) => sum + gzipSync(readFileSync(file)).length, 0)).toBeLessThanOrEqual(400_000);
});

test.describe('with the service worker', () => {
  test.use({ serviceWorkers: 'allow' });

  test('it installs after the first ladder, and then all three pages work offline', async ({ app, page }) => {
    await page.clock.setFixedTime(new Date('2026-12-10T12:00'));
    await app.open('#solve?from=cold&to=warm&step=1');
    await app.showsLevels('1 13');
    expect(await page.evaluate(() => navigator.serviceWorker.getRegistrations())).toEqual([]);
    await app.press('Skip to end');
    await expect.poll(() => workerState(page, 'active')).toBe('activated');
    const { errors } = await (await page.context().newCDPSession(page)).send('Page.getAppManifest');
    expect(errors).toEqual([]);
    app.site.cuts = () => true;
    await app.open('index.html#solve?from=atlases&to=cabaret&list=large&step=end');
    await expect(app.result).toContainText('37 words');
    await app.open('#learn/both-ends');
    await expect(page.locator('canvas')).toHaveCount(2);
    await app.open('#play');
    await app.press('Hint', 'Hint: meaning');
    await expect(page.locator('.meaning')).toContainText('means');
  });

  test('an update waits until every tab has closed, and never mixes two builds', async ({ app, page, context }, info) => {
    await app.open(`#play?${SMALL}`);
    await app.field('Next word').fill('hot');
    await app.press('Go');
    await expect.poll(() => workerState(page, 'active')).toBe('activated');
    const first = await codeFolder(page);

    app.site.folder = secondBuild(info.outputPath('second'));
    await page.evaluate(async () => void (await (await navigator.serviceWorker.getRegistration()).update()));
    await expect.poll(() => workerState(page, 'waiting')).toBe('installed');
    await app.field('Next word').fill('dot');
    await app.press('Go');
    await expect(page.locator('#game')).toHaveAttribute('data-steps', '2');
    const other = new App(await context.newPage(), app.site);
    await other.open(SOLVED);
    await other.showsLadder('cold cord card ward warm');
    expect(await codeFolder(other.page)).toBe(first);

    await other.page.close();
    await expect(async () => {
      await page.goto('about:blank');
      await page.waitForTimeout(1000);
      await app.open(SOLVED);
      expect(await codeFolder(page)).not.toBe(first);
    }).toPass();
    await app.showsLadder('cold cord corm worm warm');
    await expect.poll(() => page.evaluate(async () => (await caches.keys()).length)).toBe(1);
    await app.open(`#play?${SMALL}`);
    await expect(page.locator('#game')).toHaveAttribute('data-steps', '2');
  });
});
