// The pages as most of the world reads them: through a browser's translation.
import { SMALL, expect, test } from './app.js';
import { JAVASCRIPT, linkTo } from './programs.js';

/**
 * Keeps the page "translated" into capitals, as a browser does, in the manner of Chrome or of Safari. Each also turns
 * the sentence round, as a language with another order of words would. It notes every text that it is given.
 */
function startTranslating(manner) {
  const done = new WeakSet();
  window.translated = [];
  const translate = () => {
    const walker = document.createTreeWalker(document.querySelector('#app'), NodeFilter.SHOW_TEXT);
    const nodes = [];
    while (walker.nextNode()) nodes.push(walker.currentNode);
    for (const node of nodes) {
      const parent = node.parentElement;
      if (done.has(node) || !node.data.trim() || parent.closest('[translate=no], textarea, option, button, label, a, summary')) continue;
      window.translated.push(node.data);
      const text = new Text(node.data.toUpperCase());
      done.add(text);
      const standIn = manner === 'Chrome' ? document.createElement('font') : text;
      if (standIn !== text) standIn.append(text);
      parent.insertBefore(standIn, parent.matches('.narration') ? parent.firstChild : node);
      parent.removeChild(node);
    }
  };
  setInterval(translate, 50);
}

for (const manner of ['Chrome', 'Safari']) {
  test(`Solve and Play stay current under ${manner}’s translation`, async ({ app, page }) => {
    await app.open(`#solve?${SMALL}&by=word&step=1`);
    await app.narration.waitFor();
    await page.evaluate(startTranslating, manner);
    for (const taken of ['hot', 'dot', 'lot']) {
      await expect(app.narration).toContainText('FROM THE QUEUE');
      await app.press('Next step');
      await expect(app.narration.locator('b').first()).toHaveText(taken);
    }
    await expect(page.locator('#work')).toContainText('6 OF 7 WORDS REACHED');
    await expect.poll(async () => (await app.narration.textContent()).match(/TOOK/gi)).toEqual(['TOOK']);
    await app.press('Skip to end');
    await expect(app.result.locator('h2')).toHaveText('5 WORDS, 4 STEPS');

    await app.link('Play this').click();
    await page.locator('#entry').waitFor();
    for (const word of ['hot', 'dot', 'dog']) {
      await page.keyboard.type(`${word}\n`);
      await expect(page.locator('#entry')).toHaveText(word);
    }
    await page.keyboard.type('cog\n');
    await expect(page.locator('.verdict h2')).toHaveText('PAR! NO LADDER IS SHORTER.');
  });
}

test('no page offers a word of a ladder, or a line of code, for translation', async ({ app, page }) => {
  const offered = () => page.evaluate(() => {
    const walker = document.createTreeWalker(document.querySelector('#app'), NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) if (!walker.currentNode.parentElement.closest('[translate=no]')) texts.push(walker.currentNode.data);
    return texts.filter((text) => /\b(hit|hot|dot|dog|cog|cat|cot|bag|push_back|ladderLength)\b/.test(text));
  });
  const views = [
    [`#solve?${SMALL}&by=word&step=end&avoid=lot`, '#result'],
    [`#slides?${SMALL}&by=word`, '.slide'],
    [`#solve?${SMALL}&by=word&step=3&neighbours=pairs`, '.cost'],
    [`#slides?${SMALL}&form=handout&rule=leetcode`, '.paper'],
    ['#fill?rungs=hit,___,___,___,cog&words=hot,dot,dog,lot,log', '#filled'],
    ['#print?ladder=hit,hot,dot&words=hot', '.key-sheet'],
    ...['graph', 'levels', 'seen', 'parents', 'depth-first', 'neighbours'].map((chapter) => [`#learn/${chapter}`, '.narration']),
    [`#learn/key?${SMALL}`, '.sheet'],
    [`#learn/practice?${SMALL}`, '#practice'],
    [`#learn/mistakes?${SMALL}`, '.mistake'],
    [`#play?${SMALL}`, '#entry'],
    [linkTo('javascript', JAVASCRIPT), '.cm-content'],
  ];
  await app.open('#play/stats');
  for (const [link, content] of views) {
    await page.evaluate((link) => (location.hash = link), link);
    await page.locator(content).first().waitFor();
    expect.soft(await offered(), link).toEqual([]);
  }
});
