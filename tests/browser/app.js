// The app as a user sees it. Every test also fails on an uncaught error, a breach of the content security policy, or
// a request to another origin.
import { test as base, expect } from '@playwright/test';
import { host } from './host.js';

export { expect };
export const SMALL = 'from=hit&to=cog&words=hot,dot,dog,lot,log,cog';
export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

const DOUBLE_CLICK_MS = 500;

export const upload = (content, name = 'words.txt') => ({ name, mimeType: 'text/plain', buffer: Buffer.from(content) });

export const everyString = (alphabet, length) =>
  length ? everyString(alphabet, length - 1).flatMap((start) => [...alphabet].map((letter) => start + letter)) : [''];

export class App {
  constructor(page, site) {
    Object.assign(this, { page, site });
    this.alert = page.getByRole('alert').filter({ hasText: /\S/ });
    this.result = page.locator('#result');
    this.summary = page.locator('#dictionary-summary');
    this.narration = page.locator('.narration');
  }

  async open(link = '') {
    await this.page.goto('about:blank');
    await this.page.goto(this.site.url + link);
  }

  field(label) { return this.page.getByLabel(label, { exact: true }).and(this.page.locator('input, select, textarea')); }
  button(name) { return this.page.getByRole('button', { name, exact: true }); }
  link(name) { return this.page.getByRole('link', { name }); }
  expand(title) { return this.page.locator('summary', { hasText: title }).click(); }
  clipboard() { return this.page.evaluate(() => navigator.clipboard.readText()); }

  /** Shows one group of Solve's tools, or the player's other controls, unless that is open already. */
  async reveal(name = 'Speed, zoom and full screen') {
    if (await this.button(name).getAttribute('aria-expanded') === 'false') await this.press(name);
  }

  async press(...names) {
    for (const name of names) await this.button(name).click();
  }

  async paste(text) {
    await this.field('Dictionary').selectOption('custom');
    await this.field('Your words').selectText();
    await this.page.evaluate((words) => navigator.clipboard.writeText(words), text);
    await this.field('Your words').press('ControlOrMeta+V');
  }

  async openFile(file) {
    await this.field('Dictionary').selectOption('custom');
    await this.field('Open a file').setInputFiles(file);
  }

  async keep(name) {
    await this.press('Keep this list…');
    await this.field('Name for this list').fill(name);
    await this.press('Keep');
    await expect(this.summary).toContainText(`${name}:`);
    // On a quick machine, keeping the next list could otherwise be taken for a double click.
    await this.page.waitForTimeout(DOUBLE_CLICK_MS);
  }

  async find(from, to) {
    await this.field('Start word').fill(from);
    await this.field('End word').fill(to);
    await this.press('Find ladder');
  }

  async solve(from, to) {
    await this.find(from, to);
    await this.press('Skip to end');
  }

  async download(name) {
    const [download] = await Promise.all([this.page.waitForEvent('download'), this.press(name)]);
    return Buffer.concat(await (await download.createReadStream()).toArray());
  }

  /** Nothing reaches the worker until the function that this returns is called. */
  async holdWorker() {
    const release = await this.page.evaluateHandle(() => {
      const post = Worker.prototype.postMessage;
      const held = [];
      Worker.prototype.postMessage = function (...message) {
        held.push(() => post.apply(this, message));
      };
      return () => {
        Worker.prototype.postMessage = post;
        held.forEach((send) => send());
      };
    });
    return () => release.evaluate((run) => run());
  }

  /** Waits until the `data-key` values under `selector`, joined by spaces, are `expected`. */
  shows(selector, key, expected) {
    const read = () => this.page.locator(`${selector} [data-${key}]`).evaluateAll((nodes, name) => nodes.map((node) => node.dataset[name]).join(' '), key);
    return expect.poll(read).toBe(expected);
  }

  /** Gets past the open question of a chapter, by whatever way is offered. */
  async answerQuestion() {
    await this.page.locator('.quiz:not(.answered)').waitFor();
    await this.page.locator('.quiz .choice').first().click();
    if (await this.page.locator('.quiz.of-words').count()) await this.press('Check');
    await this.page.locator('.quiz.answered, .quiz .mistaken').waitFor();
    if (await this.button('Show the answer').count()) await this.press('Show the answer');
    await this.page.locator('.quiz.answered').waitFor();
  }

  hasWords(count) { return expect(this.summary).toHaveAttribute('data-words', String(count)); }
  showsLadder(words) { return this.shows('#ladder', 'word', words); }
  showsLevels(counts) { return this.shows('#levels', 'count', counts); }
}

export const test = base.extend({
  /** How many times slower the page's thread runs. */
  slowdown: [1, { option: true }],

  app: async ({ page, context, slowdown }, use) => {
    if (slowdown > 1) await (await context.newCDPSession(page)).send('Emulation.setCPUThrottlingRate', { rate: slowdown });
    const site = await host();
    const faults = [];
    page.on('pageerror', (error) => faults.push(error.message));
    page.on('console', (message) => /Content Security Policy|panicked/.test(message.text()) && faults.push(message.text()));
    context.on('request', (request) => /^http/.test(request.url()) && !request.url().startsWith(site.url) && faults.push(request.url()));
    await use(new App(page, site));
    site.close();
    expect(faults).toEqual([]);
  },
});
