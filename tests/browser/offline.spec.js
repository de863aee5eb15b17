// The service worker: the offline copy, and updates.
import { App, SMALL, expect, test } from './app.js';
import { BAD_FILES, redirectTo } from './host.js';
import { secondBuild } from './second-build.js';

const SOLVED = '#solve?from=cold&to=warm&list=standard&step=end';
const FIVE_LETTERS = '#solve?from=flour&to=bread&list=large&step=end';
const FIVE_LETTER_LIST = /words\/5\.txt$/;
const FIRST_LADDER = 'cold cord card ward warm';
const SECOND_LADDER = 'cold cord corm worm warm';

test.use({ serviceWorkers: 'allow' });

const codeFolder = (page) => page.locator('meta[name=code-folder]').getAttribute('content');

/** `slot` is `installing`, `waiting` or `active`. */
const workerState = (page, slot) =>
  page.evaluate(async (slot) => (await navigator.serviceWorker.getRegistration())?.[slot]?.state, slot);

const tellWorker = (page, slot, message) =>
  page.evaluate(async ([slot, message]) => {
    const registration = await navigator.serviceWorker.getRegistration();
    registration[slot].postMessage(message);
  }, [slot, message]);

const keptFiles = (page) =>
  page.evaluate(async () => {
    const addresses = [];
    for (const name of await caches.keys()) {
      const requests = await (await caches.open(name)).keys();
      addresses.push(...requests.map((request) => request.url));
    }
    return addresses.sort();
  });

const isKept = async (page, pattern) => (await keptFiles(page)).some((address) => pattern.test(address));

const forget = (page, pattern) =>
  page.evaluate(async (pattern) => {
    const cache = await caches.open((await caches.keys())[0]);
    for (const request of await cache.keys()) {
      if (pattern.test(request.url)) await cache.delete(request);
    }
  }, pattern);

const clearCaches = (page) =>
  page.evaluate(async () => {
    for (const name of await caches.keys()) await caches.delete(name);
  });

/** Resolves with the state in which the new worker's install ends: `installed` or `redundant`. */
const checkForUpdate = (page) =>
  page.evaluate(async () => {
    const registration = await navigator.serviceWorker.getRegistration();
    await registration.update();
    const worker = registration.installing ?? registration.waiting;
    if (worker.state === 'installing') await new Promise((ended) => (worker.onstatechange = ended));
    return worker.state;
  });

async function install(app, link = SOLVED) {
  await app.open(link);
  await expect.poll(() => workerState(app.page, 'active'), { timeout: 45_000 }).toBe('activated');
}

async function deploySecondBuild(app) {
  app.site.folder = secondBuild(test.info().outputPath('second'));
  expect(await checkForUpdate(app.page)).toBe('installed');
}

function goOffline(app) {
  app.site.cuts = () => true;
}

async function solvesFiveLetters(app) {
  await app.open(FIVE_LETTERS);
  await expect(app.result).toHaveAttribute('data-length', '7');
}

test.describe('the offline copy', () => {
  test('serves all three pages', async ({ app, page }) => {
    await page.clock.setFixedTime(new Date('2026-12-10T12:00'));
    await install(app);
    const session = await page.context().newCDPSession(page);
    const manifest = await session.send('Page.getAppManifest');
    expect(manifest.errors).toEqual([]);
    goOffline(app);
    await app.open('index.html#solve?from=atlases&to=cabaret&list=large&step=end');
    await expect(app.result).toContainText('37 words');
    await app.open('#learn/both-ends');
    await expect(page.locator('canvas')).toHaveCount(2);
    await app.open('#play');
    await app.press('Hint', 'Hint: a clue');
    await expect(page.locator('#hint')).toContainText('Clue: ');
  });

  test('gains a language, and no other, once it has been chosen', async ({ app, page }) => {
    await install(app);
    expect(await isKept(page, /languages\//)).toBe(false);
    await app.open('#solve?from=gato&to=niño&list=spanish&step=end');
    await expect.poll(async () => (await keptFiles(page)).filter((file) => file.includes('/spanish/'))).toHaveLength(11);
    expect(await isKept(page, /languages\/(french|german)/)).toBe(false);
    goOffline(app);
    await app.open('#play?list=spanish&letters=6');
    await expect(page.locator('#game')).toHaveAttribute('data-from', /^.{6}$/);
  });

  test('is made by a visit to Learn alone', async ({ app }) => {
    await install(app, '#learn/queue');
    goOffline(app);
    await solvesFiveLetters(app);
  });

  test('gains the meaning of a long word once it has been asked for', async ({ app, page }) => {
    const meanings = /definitions\/7\/a\.txt$/;
    await install(app, '#solve?from=atlases&to=cabaret&list=large&step=end');
    expect(await isKept(page, meanings)).toBe(false);
    await app.press('atlases');
    await expect.poll(() => isKept(page, meanings)).toBe(true);
  });

  for (const [asked, given] of [['', 'index.html'], ['index.html', './']]) {
    test(`works on a host that redirects ./${asked} to ${given}`, async ({ app }) => {
      app.site.spoil(new RegExp(`^${asked}$`), redirectTo(given));
      await install(app);
      await solvesFiveLetters(app);
      goOffline(app);
      for (const page of ['', 'index.html']) {
        await app.open(page + SOLVED);
        await app.showsLadder(FIRST_LADDER);
      }
    });
  }

  for (const [kind, fault] of Object.entries(BAD_FILES)) {
    test(`leaves out a list that is ${kind}, works without it, and gains it on a refill`, async ({ app, page }) => {
      app.site.spoil(FIVE_LETTER_LIST, fault);
      await install(app);
      const list = `${await page.locator('meta[name=data-folder]').getAttribute('content')}words/5.txt`;
      await page.evaluate(async (list) => (await fetch(list)).text(), list);
      goOffline(app);
      await app.open(SOLVED);
      await app.showsLadder(FIRST_LADDER);
      expect(await isKept(page, FIVE_LETTER_LIST)).toBe(false);

      app.site.mend();
      await tellWorker(page, 'active', 'refill');
      await expect.poll(() => isKept(page, FIVE_LETTER_LIST)).toBe(true);
      goOffline(app);
      await solvesFiveLetters(app);
    });
  }

  test('is restored by a refill after the browser has cleared it', async ({ app, page }) => {
    await install(app);
    const whole = await keptFiles(page);
    await clearCaches(page);
    await tellWorker(page, 'active', 'refill');
    await expect.poll(() => keptFiles(page), { timeout: 45_000 }).toEqual(whole);
  });

  test('is restored by the next visit after the browser has cleared it', async ({ app, page }) => {
    await install(app);
    const whole = await keptFiles(page);
    await clearCaches(page);
    await app.open('#learn');
    await expect.poll(() => keptFiles(page), { timeout: 45_000 }).toEqual(whole);
    goOffline(app);
    await solvesFiveLetters(app);
  });

  test("gives way to the host's newer build when it has lost its code", async ({ app, page }, info) => {
    await install(app);
    app.site.folder = secondBuild(info.outputPath('second'));
    await forget(page, /app_bg\.wasm$/);
    await app.open(SOLVED);
    await app.showsLadder(SECOND_LADDER);
  });
});

test.describe('an update', () => {
  test('waits until every tab has closed, and never mixes two builds', async ({ app, page, context }) => {
    await install(app, `#play?${SMALL}`);
    await app.field('Next word').fill('hot');
    await app.press('Go');
    const first = await codeFolder(page);

    await deploySecondBuild(app);
    await app.field('Next word').fill('dot');
    await app.press('Go');
    await expect(page.locator('#game')).toHaveAttribute('data-steps', '2');
    const other = new App(await context.newPage(), app.site);
    await other.open(SOLVED);
    await other.showsLadder(FIRST_LADDER);
    expect(await codeFolder(other.page)).toBe(first);

    await other.page.close();
    await expect(async () => {
      await page.goto('about:blank');
      await page.waitForTimeout(1000);
      await app.open(SOLVED);
      expect(await codeFolder(page)).not.toBe(first);
    }).toPass();
    await app.showsLadder(SECOND_LADDER);
    await expect.poll(() => page.evaluate(async () => (await caches.keys()).length)).toBe(1);
    await app.open(`#play?${SMALL}`);
    await expect(page.locator('#game')).toHaveAttribute('data-steps', '2');
  });

  test('takes over when asked, but not while a second tab is open', async ({ app, page, context }) => {
    await install(app);
    const other = new App(await context.newPage(), app.site);
    await other.open('#learn');
    await deploySecondBuild(app);
    await page.evaluate(() => {
      navigator.serviceWorker.onmessage = (event) => (window.reply = event.data);
    });
    await tellWorker(page, 'waiting', 'update');
    await expect.poll(() => page.evaluate(() => window.reply)).toBe('other-tabs-open');
    expect(await workerState(page, 'waiting')).toBe('installed');

    await other.page.goto('about:blank');
    await tellWorker(page, 'waiting', 'update');
    await expect.poll(() => page.evaluate(async () => (await caches.keys()).length)).toBe(1);
    goOffline(app);
    await app.open(SOLVED);
    await app.showsLadder(SECOND_LADDER);
  });

  test('is announced, and the Update button loads it', async ({ app, page }) => {
    await install(app);
    await expect(page.getByText('A new version is ready')).toHaveCount(0);
    await deploySecondBuild(app);
    await expect(page.getByText('A new version is ready')).toBeVisible();
    await Promise.all([page.waitForEvent('load'), app.press('Update')]);
    await app.showsLadder(SECOND_LADDER);
    await expect(page.getByText('A new version is ready')).toHaveCount(0);
  });

  for (const [part, pattern] of [['program', /worker_bg\.wasm$/], ['page', /^index\.html$/]]) {
    test(`whose ${part} is cut short is refused until the host is mended`, async ({ app, page }, info) => {
      await install(app);
      app.site.folder = secondBuild(info.outputPath('second'));
      app.site.spoil(pattern, BAD_FILES['cut short']);
      expect(await checkForUpdate(page)).toBe('redundant');
      app.site.mend();
      expect(await checkForUpdate(page)).toBe('installed');
    });
  }
});
