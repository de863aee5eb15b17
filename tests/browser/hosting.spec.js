// A first visit, with no service worker: the shell, the download, and hosts that send the wrong thing.
import { createHash } from 'node:crypto';
import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { App, PHONE, expect, test } from './app.js';
import { BAD_FILES, DIST, stall } from './host.js';
import { secondBuild } from './second-build.js';

const SOLVED = '#solve?from=cold&to=warm&list=standard&step=end';
const PROGRAM = /app_bg\.wasm$/;

const meta = (page, name) => page.locator(`meta[name=${name}]`).getAttribute('content');

/** Opens `link` but holds the app's program back. The function that it returns lets the program through. */
async function openShell(app, link) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  app.site.spoil(PROGRAM, (response, content) => released.then(() => response.end(content)));
  await app.page.goto(app.site.url + link, { waitUntil: 'domcontentloaded' });
  return release;
}

test('the worker and the words do not wait for the page, and nothing is downloaded twice', async ({ app }) => {
  const release = await openShell(app, SOLVED);
  for (const file of [/worker_bg\.wasm$/, /words\/standard\/4\.txt$/]) {
    await expect.poll(() => app.site.requests.some((name) => file.test(name))).toBe(true);
  }
  release();
  await app.result.waitFor();
  expect(app.site.requests).toEqual([...new Set(app.site.requests)]);
});

test('a page that has panicked says so, and reloads', async ({ app, context }) => {
  // The fixture's own page would fail the test for the panic.
  const broken = new App(await context.newPage(), app.site);
  await broken.open(SOLVED);
  await broken.result.waitFor();
  await broken.page.evaluate(() => {
    Node.prototype.insertBefore = Node.prototype.appendChild = () => {
      throw new Error('Nothing can be drawn.');
    };
  });
  await broken.link('Learn').click();
  await expect(broken.page.getByRole('alertdialog')).toContainText('Word Ladder has stopped');
  await broken.press('Reload');
  await expect(broken.page.locator('.chapters')).toBeVisible();
});

test('the page and checks.txt hold the hash of every data file', async ({ app, page }) => {
  await app.open();
  const data = join(DIST, await meta(page, 'data-folder'));
  const hash = (path) => createHash('sha256').update(readFileSync(join(data, path))).digest('base64');
  const files = readdirSync(data, { recursive: true }).filter((path) => path.endsWith('.txt'));
  const listed = `${await meta(page, 'data-checks')} ${readFileSync(join(data, 'definitions/checks.txt'))}`;
  expect(listed.trim().split(/\s+/).sort()).toEqual(files.map((path) => `${path}=sha256-${hash(path)}`).sort());
});

test.describe('the shell', () => {
  const SCREENS = { laptop: {}, tablet: { viewport: { width: 768, height: 1024 } }, phone: PHONE };
  const PARTS = '.masthead, .masthead a, .query-row, .query-row :is(input, select, button)';

  for (const [screen, options] of Object.entries(SCREENS)) {
    test.describe(`on a ${screen}`, () => {
      test.use(options);

      test('paints before the program arrives, and nothing moves when it does', async ({ app, page }) => {
        const places = () => page.locator(PARTS).evaluateAll((parts) => parts.map((part) => part.getBoundingClientRect().toJSON()));
        const release = await openShell(app, SOLVED);
        await expect(page.getByText('Find ladder')).toBeVisible();
        await expect(page.locator('.query-row :enabled:not(option), .viewer')).toHaveCount(0);
        await expect(app.alert).toHaveCount(0);
        await page.evaluate(() => document.fonts.load('1em "JetBrains Mono"'));
        const before = await places();
        release();
        await app.result.waitFor();
        expect(await places()).toEqual(before);
      });
    });
  }

  for (const [link, tab] of [['#learn/queue', 'Learn'], ['#play?from=hit&to=cog', 'Play']]) {
    test(`marks ${tab} and leaves out Solve's form`, async ({ app, page }) => {
      await openShell(app, link);
      await expect(page.locator('[aria-current=page]')).toHaveText(tab);
      await expect(page.locator('.query-row')).toBeHidden();
      await app.link('Solve').click();
      await expect(page.locator('.query-row')).toBeVisible();
    });
  }

  test('of an embed has no masthead and no form', async ({ app, page }) => {
    await openShell(app, `${SOLVED}&embed=1`);
    await expect(page.getByText('Loading Word Ladder')).toBeVisible();
    await expect(page.locator('.masthead')).toBeHidden();
    await expect(page.locator('.query-row')).toBeHidden();
  });
});

test.describe('starting the app', () => {
  const OLD_BROWSERS = {
    WebAssembly: () => delete window.WebAssembly,
    roundRect: () => delete CanvasRenderingContext2D.prototype.roundRect,
    ':has': () => (CSS.supports = (feature) => !feature.includes(':has')),
  };

  async function startsOnSecondTry(app) {
    app.site.mend();
    await app.press('Try again');
    await expect(app.result).toHaveAttribute('data-length', '5');
  }

  for (const [feature, takeAway] of Object.entries(OLD_BROWSERS)) {
    test(`a browser without ${feature} is told which browsers work`, async ({ app, page }) => {
      await page.addInitScript(takeAway);
      await app.open();
      await expect(app.alert).toContainText(/Chrome or Edge \d+, Firefox \d+, Safari \d+/);
      await expect(page.getByText('Loading Word Ladder')).toBeHidden();
    });
  }

  for (const file of ['style.css', 'app.js', 'app_bg.wasm']) {
    test(`a failed download of ${file} is reported, and trying again works`, async ({ app }) => {
      app.site.cuts = (path) => path.endsWith(file);
      await app.open(SOLVED);
      await expect(app.alert).toContainText('did not download');
      await startsOnSecondTry(app);
    });
  }

  test("trying again gets past a bad program in the browser's cache", async ({ app }) => {
    app.site.spoil(PROGRAM, BAD_FILES['cut short']);
    await app.open(SOLVED);
    await expect(app.alert).toContainText('did not download');
    await startsOnSecondTry(app);
  });

  test('a stalled download is reported, and trying again works', async ({ app, page }) => {
    app.site.spoil(PROGRAM, stall);
    await page.goto(app.site.url + SOLVED, { waitUntil: 'domcontentloaded' });
    await expect(app.alert).toContainText('stalled', { timeout: 30_000 });
    await startsOnSecondTry(app);
  });
});

test.describe('built-in data', () => {
  for (const [kind, fault] of Object.entries(BAD_FILES)) {
    test(`a word list that is ${kind} is refused, and trying again works`, async ({ app }) => {
      app.site.spoil(/words\//, fault);
      await app.open(SOLVED);
      await expect(app.alert).toContainText('did not download');
      app.site.mend();
      await app.solve('cold', 'warm');
      await app.showsLadder('cold cord card ward warm');
    });
  }

  test('a word list that stalls is reported', async ({ app }) => {
    app.site.spoil(/words\//, stall);
    await app.open(SOLVED);
    await expect(app.alert).toBeVisible({ timeout: 60_000 });
    app.site.mend();
    await app.solve('cold', 'warm');
    await app.showsLadder('cold cord card ward warm');
  });

  test('an old tab after a deploy says to reload, not that a word has no definition', async ({ app, page }, info) => {
    await app.open(SOLVED);
    await app.result.waitFor();
    app.site.folder = secondBuild(info.outputPath('second'));
    await app.press('cord');
    await expect(page.locator('.meaning')).toContainText('did not download');
    await expect(page.locator('.meaning')).toContainText(/reload the page/i);
  });
});

test.describe('404.html', () => {
  test('needs no other file, and has no link that could be wrong', async ({ app, page }) => {
    await app.open('no/such/page');
    await expect(page.getByRole('heading')).toHaveText('There is no such page');
    await expect(page.getByRole('link')).toHaveCount(0);
    expect(app.site.requests).toEqual(['no/such/page']);
  });

  test("leads to the app from any depth when the build knows the site's address", async ({ app }, info) => {
    app.site.folder = secondBuild(info.outputPath('second'), { SITE_URL: app.site.url });
    await app.open('no/such/page');
    await app.link('Open Word Ladder').click();
    await expect(app.field('Start word')).toHaveValue('cold');
  });
});
