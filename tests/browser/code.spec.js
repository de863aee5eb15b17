// The Code page. Most tests use JavaScript, which starts at once. tests/engines/sandbox.spec.js tries the limits.
import axe from 'axe-core';
import { App, PHONE, expect, test, upload } from './app.js';
import { BAD_FILES, stall } from './host.js';
import { CPP, JAVA, JAVASCRIPT, PYTHON, inJavaScript, linkTo } from './programs.js';

const SLOW = { timeout: 60_000 };
const STACK = JAVASCRIPT.replace('queue[front++]', 'queue.pop()');

const editor = (page) => page.getByRole('textbox', { name: 'Your program' });
const returns = (page, value) => expect(page.locator('#run')).toHaveAttribute('data-returned', value, SLOW);
const openProgram = (app, text, name = 'mine.js') => app.field('Open a program').setInputFiles(upload(text, name));
const asked = (app, pattern) => app.site.requests.some((name) => pattern.test(name));

async function write(page, text) {
  await editor(page).press('ControlOrMeta+A');
  await page.keyboard.insertText(text);
}

test('Run plays the search with its queue and its line, and an edit takes the outcome away', async ({ app, page }) => {
  await app.open('#code');
  await openProgram(app, `${JAVASCRIPT}console.log('<b>*hello*</b>');`.replaceAll('\n', '\r\n'));
  await app.button('Run').dblclick();
  await returns(page, '5');
  await expect(page.locator('#printed')).toHaveText('<b>*hello*</b>');
  await app.field('Step').fill('2');
  await app.shows('.queue-strip', 'word', 'dot lot');
  await expect(page.locator('.current-line')).toContainText('queue[front++]');
  await expect(page.locator('#variables [data-name=queue]')).toContainText('"hot", "dot", "lot"]');
  await editor(page).press('ArrowRight');
  await expect(app.field('Step')).toHaveValue('2');
  await page.keyboard.type(' ');
  await expect(page.locator('#run, #diagnosis, canvas')).toHaveCount(0);
  expect(asked(app, /^(python|java)-/)).toBe(false);
});

test('Check shows a small failing input, which fails again when it is pasted back', async ({ app, page }) => {
  await app.open(linkTo('javascript', STACK));
  await app.button('Check').dblclick();
  await expect(page.locator('#verdict')).toHaveAttribute('data-verdict', 'wrong');
  await expect(page.locator('#diagnosis')).toHaveAttribute('data-kind', 'out-of-order');
  await expect(page.locator('.faulty-line')).toContainText('queue.pop()');
  await expect(page.locator('.caption')).toHaveText([/Your search/, /A right search/]);
  const got = await page.locator('#counterexample').getAttribute('data-got');
  await app.press('Copy as a LeetCode test case');
  await app.paste(await app.clipboard());
  await expect(page.locator('#verdict')).toHaveCount(0);
  await app.press('Run');
  await returns(page, got);
});

test('a program gets a pasted list in the order given', async ({ app, page }) => {
  await app.open(linkTo('javascript', inJavaScript('console.log(start, end, words.join()); return 0;')));
  await app.paste('"red"\n"tax"\n["ted","tex","red","tax","tad"]');
  await app.press('Run');
  await expect(page.locator('#printed')).toHaveText('red tax ted,tex,red,tax,tad');
});

test('a right program is told so, beside our three methods', async ({ app, page }) => {
  await app.open(linkTo('javascript', JAVASCRIPT));
  await app.press('Check');
  await expect(page.locator('#verdict')).toHaveAttribute('data-verdict', 'right', SLOW);
  await expect(page.locator('.work-chart .cost')).toHaveCount(4);
});

test('a slow program is told its line, which is shaded and is not marked as a fault', async ({ app, page }) => {
  await app.open(linkTo('javascript', JAVASCRIPT.replace('words.has(guess)', 'wordList.includes(guess)')));
  await app.press('Check');
  await expect(page.locator('#diagnosis')).toHaveAttribute('data-kind', 'cost', SLOW);
  await expect(page.locator('.shade-4')).toContainText('wordList.includes');
  await expect(page.locator('.faulty-line')).toHaveCount(0);
});

test('pasted characters are shown and mended, and Tab indents as the program does', async ({ app, page }) => {
  await app.open('#code?lang=javascript');
  await write(page, 'function ladderLength(a, b, c) {\n\treturn\u00a0“five\u200b”.length + 1;\n}\n');
  await expect(page.locator('.cm-specialChar')).toHaveCount(2);
  await app.button('Mend the characters').dblclick();
  await app.press('Run');
  await returns(page, '5');
  await editor(page).press('ControlOrMeta+End');
  await page.keyboard.press('Tab');
  expect(await page.locator('.cm-line').last().textContent()).toBe('\t');
});

test('what the tests print is taken in one paste, and only a right result is green', async ({ app, page }) => {
  await app.open('#code?lang=output');
  await app.field('Printed words').fill('hit\nhot\ndot\nlot\ndog\nlog\ncog');
  await app.press('Run');
  await expect(page.locator('#run h2')).toHaveText('The log has no result');
  await app.field('Printed words').fill('beginWord = "lip"\nendWord = "zip"\nwordList = ["zip"]\ntook lip\nExpected 2, got 0');
  await app.press('Run');
  await expect(page.locator('#run h2')).toHaveText('Wrong answer');
  await expect(page.locator('#counterexample')).toHaveAttribute('data-from', 'lip');
  await expect(page.locator('.good')).toHaveCount(0);
  await app.field('Tests in').selectOption('JavaScript');
  expect(String(await app.download('Download tests'))).toContain('MinPriorityQueue');
});

test('a link neither runs its program nor touches the draft, and two tabs share one draft', async ({ app, page, context }) => {
  await app.open('#code?lang=javascript');
  await write(page, '// mine');
  const other = new App(await context.newPage(), app.site);
  await other.open(linkTo('javascript', inJavaScript('return 7;')));
  await expect(editor(other.page)).toContainText('return 7');
  await write(other.page, inJavaScript('return 8;'));
  await expect.poll(() => other.page.url()).toContain('return+8');
  await other.page.reload();
  await expect(editor(other.page)).toContainText('return 8');
  await expect(other.page.locator('#run')).toHaveCount(0);
  await expect(editor(page)).toHaveText('// mine');

  await other.press('Keep as my draft');
  await expect(editor(page)).toContainText('return 8');
  await other.press('Bring it back');
  await expect(editor(page)).toHaveText('// mine');
  await app.open('#code');
  await expect(editor(page)).toHaveText('// mine');
});

test('a draft from a later version is reported and left alone', async ({ app, page }) => {
  const key = 'word-ladder/code/javascript';
  await app.open('#learn');
  await page.evaluate((key) => localStorage.setItem(key, 'version=2&files=a'), key);
  await app.open('#code?lang=javascript');
  await write(page, '// new');
  await expect(page.getByText('from a later version')).toBeVisible();
  expect(await page.evaluate((key) => localStorage.getItem(key), key)).toBe('version=2&files=a');
});

test('a program in the wrong language is led to the right place', async ({ app, page }) => {
  app.site.spoil(/^python-/, stall);
  await app.open('#code');
  await write(page, JAVASCRIPT);
  await app.press('Switch to JavaScript', 'Run');
  await returns(page, '5');

  await openProgram(app, CPP, 'ladder.cpp');
  await expect(app.alert).toContainText('Only Python, Java and JavaScript run here');
  expect(String(await app.download('Download tests'))).toContain('ladderLength');
  await app.field('Printed words').fill('hit\nhot\nlot\nlog\ncog');
  await app.press('Run');
  await expect(page.locator('#diagnosis')).toHaveAttribute('data-kind', 'out-of-order');
});

test('Java that is pasted chooses its language, leaves the other draft alone, and is told its cause', async ({ app, page }) => {
  await app.open('#code?lang=javascript');
  await write(page, JAVASCRIPT);
  await write(page, JAVA.replace('next.equals(end))', 'next == end)'));
  await expect(app.field('Language')).toHaveValue('java');
  await page.reload();
  await app.button('Check').dblclick();
  await expect(page.locator('#diagnosis')).toHaveAttribute('data-kind', 'identity', SLOW);
  await expect(page.locator('.faulty-line')).toContainText('next == end');
  await expect(page.locator('#variables [data-name=seen]')).toBeVisible();
  await app.field('Language').selectOption('javascript');
  await expect(editor(page)).toContainText('function* neighbours');
});

test('a bad download of the editor or of Python is reported, and can be tried again', async ({ app, page }) => {
  app.site.spoil(/editor\.js$/, BAD_FILES.empty);
  await app.open('#code');
  await expect(app.alert).toContainText('The editor did not download');
  app.site.spoil(/pyodide\.asm\.wasm$/, BAD_FILES['cut short']);
  await app.press('Try again');
  await write(page, PYTHON);
  await expect(app.alert).toContainText('did not download');
  app.site.mend();
  await app.press('Run');
  await returns(page, '5');
});

test.describe('with the service worker', () => {
  test.use({ serviceWorkers: 'allow' });

  test('the editor is kept at once and Python when it is asked for, even on a host that adds to its pages', async ({ app, page }) => {
    app.site.spoil(/\.html$/, (response, content) => response.end(String(content).replace('</body>', '<!-- hosted --></body>')));
    await app.open('#learn');
    await page.evaluate(() => navigator.serviceWorker.ready);
    expect(asked(app, /^(python|java)-/)).toBe(false);
    app.site.cuts = () => true;
    await app.open(linkTo('javascript', STACK));
    await app.press('Check');
    await expect(page.locator('#diagnosis')).toHaveAttribute('data-kind', 'out-of-order', SLOW);

    app.site.cuts = () => false;
    await page.evaluate(() => localStorage.clear());
    await app.open('#code');
    await app.press('Keep Python for offline use');
    await expect(page.getByText('Python is kept on this device')).toBeVisible(SLOW);

    app.site.cuts = () => true;
    await app.open(linkTo('python', PYTHON.replace('popleft', 'pop')));
    await app.press('Check');
    await expect(page.locator('#diagnosis')).toHaveAttribute('data-kind', 'out-of-order', SLOW);
    await expect(editor(page)).toBeVisible();
  });

  test('Java is kept once it has been used, and opens a classic mistake offline', async ({ app, page }) => {
    await app.open('#code');
    await app.field('Language').selectOption('java');
    await expect(page.getByText('Java is kept on this device')).toBeVisible(SLOW);
    app.site.cuts = () => true;
    await app.open('#learn/mistakes?mistake=alphabet');
    await app.link('Open in Java').click();
    await app.press('Check');
    await expect(page.locator('#diagnosis')).toHaveAttribute('data-kind', 'missed-neighbour', SLOW);
  });
});

for (const [screen, settings] of Object.entries({ 'light laptop': {}, 'dark phone': { colorScheme: 'dark', ...PHONE } })) {
  test.describe(screen, () => {
    test.use(settings);

    test('a verdict is in view, has no axe finding and does not scroll sideways', async ({ app, page }) => {
      await app.open(linkTo('javascript', STACK));
      await app.press('Check');
      await expect(page.locator('#diagnosis')).toBeInViewport({ ratio: 1 });
      await page.evaluate(axe.source);
      const { violations } = await page.evaluate(() => window.axe.run({ iframes: false }));
      expect(violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.target).join(', ')}`)).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(page.viewportSize().width);
    });
  });
}
