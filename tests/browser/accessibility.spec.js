import axe from 'axe-core';
import { PHONE, SMALL, expect, test, upload } from './app.js';

/** Each view: its link, and what to do to show the most of it. */
const VIEWS = {
  'Solve, with two searches': [`#solve?${SMALL}&by=word&step=end&compare=astar`, async (app) => {
    await app.result.waitFor();
    await app.expand('Finding neighbours');
    await app.reveal();
    await app.press('Keep this list…');
    await app.page.locator('.cost').first().waitFor();
  }],
  'Solve, with a table and stored lists': ['', async (app) => {
    await app.openFile(upload('word,count\ncord,1\ncard,2\nice cream,3\nward,4\n4th,5', 'sheet.csv'));
    await app.solve('cold', 'warm');
    await app.keep('Sheet');
    await app.openFile(upload('cot cog'));
    await app.expand('Your lists');
    await app.press('Delete words.txt', 'Sheet', 'Find ladder', 'Skip to end', 'Rename Sheet');
  }],
  'Solve, refused': ['#solve?from=a1&to=b', (app) => app.press('Examples')],
  'Solve, long words': ['#solve?from=atlases&to=cabaret&list=large&step=end', (app) => app.press('Next ladder', 'Inside')],
  'a word’s card': ['#solve?from=cold&to=warm&step=end', async (app) => {
    await app.press('cord');
    await app.button('lord').waitFor();
  }],
  'about a list': ['#list?list=common&letters=3', (app) => app.page.locator('#farthest').waitFor()],
  'a set in German': ['#print/set?list=german&count=1', (app) => app.expand('Change the wording')],
  'slides': [`#slides?${SMALL}&first=3`, (app) => app.page.locator('.slide').first().waitFor()],
  'a fill-in ladder': ['#fill?rungs=hit,___,___,___,cog&words=hot,dot,dog,lot,log&moves=change,add-drop', (app) => app.press('Next solution')],
  'a puzzle to print': ['#print', (app) => app.button('Make it unique').waitFor()],
  'an embedded stage': [`#solve?${SMALL}&step=2&embed=1`, (app) => app.narration.waitFor()],
  'a chapter': ['#learn/seen', (app) => app.press('cat', 'Check', 'Show the answer')],
  'an exercise': ['#learn/practice?seed=1', (app) => app.press('bar')],
  'the answer key': ['#learn/key?count=2', (app) => app.page.locator('.sheet').first().waitFor()],
  'a maze': ['#maze?style=open&step=end', (app) => app.press('Next path', 'Share')],
  'a graph': ['#graph?example=streets&by=word&step=2', (app) => app.narration.waitFor()],
  'the page for teachers': ['#learn/teach', (app) => app.link('Check the links').waitFor()],
  'the mistakes': ['#learn/mistakes?mistake=stack', (app) => app.narration.first().waitFor()],
  'a game': [`#play?${SMALL}`, async (app) => {
    await app.press('Hint', 'Hint: a clue', 'Letter 1, h', 'd');
    await app.field('Coach').check();
  }],
  'the game’s menu': [`#play?${SMALL}`, async (app) => {
    await app.press('Menu');
    await app.expand('Play any two words');
  }],
  'the record': ['#play/stats', (app) => app.button('Download a backup').waitFor()],
  'a finished game': ['#play?from=cold&to=warm&list=large', (app) => app.press('Letter 1, c', 'b', 'Menu', 'Give up', 'Show the answer', 'See the search', 'Skip to end')],
};

async function expectNoFindings(page) {
  const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ['violations'], rules: { 'target-size': { enabled: true } } }));
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.target).join(', ')}`)).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(page.viewportSize().width);
}

const SCREENS = {
  'light laptop': { colorScheme: 'light' },
  'dark phone': { colorScheme: 'dark', ...PHONE },
};
const LAPTOP_AT_DOUBLE_ZOOM = { width: 683, height: 384 };

for (const [screen, settings] of Object.entries(SCREENS)) {
  test.describe(screen, () => {
    test.use({ ...settings, reducedMotion: 'reduce' });

    for (const [name, [link, prepare]] of Object.entries(VIEWS)) {
      test(`${name} has no axe finding and does not scroll sideways`, async ({ app, page }) => {
        await app.open(link);
        await prepare(app);
        await page.evaluate(axe.source);
        await expectNoFindings(page);
        if (settings.isMobile) return;
        await page.setViewportSize(LAPTOP_AT_DOUBLE_ZOOM);
        await expectNoFindings(page);
      });
    }
  });
}

test('steps are announced when the player stops, and levels can be read as text', async ({ app, page }) => {
  await app.open(`#solve?${SMALL}`);
  const announcement = page.locator('.viewer > [role=status]');
  await app.showsLevels('1 1');
  await expect(announcement).toHaveText('Playing.');
  await app.field('Step').fill('2');
  await expect(announcement).toContainText('Level 2 adds dot and lot');
  await app.reveal('Inside');
  await app.expand('Words by level');
  await expect(page.locator('#levels li').last()).toHaveText('Level 2, 2 words: dot, lot');
});
