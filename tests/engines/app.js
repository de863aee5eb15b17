// The app as a user sees it in Firefox or WebKit. A test that imports `test` from here runs in both.
import { test as base, expect } from '@playwright/test';
import { host } from '../browser/host.js';
import { withBrowser } from './launch.js';

export { expect };

const fieldPath = (label) => `//*[@id = //label[normalize-space() = "${label}"]/@for]`;
const buttonPath = (name) =>
  `//button[not(@disabled or @aria-disabled = "true")][@aria-label = "${name}" or normalize-space() = "${name}"]`;

export class App {
  constructor(session, site) {
    this.session = session;
    this.site = site;
  }

  /** Loads the page afresh, even when only the fragment differs. */
  async open(link = '') {
    await this.session.goTo('about:blank');
    await this.session.goTo(this.site.url + link);
  }

  /** Tries `action` until the element is there and takes it. */
  withElement(xpath, action) {
    return expect(async () => action(await this.session.find(xpath))).toPass({ timeout: 30_000 });
  }

  click(xpath) { return this.withElement(xpath, (element) => this.session.click(element)); }
  press(name) { return this.click(buttonPath(name)); }
  choose(label, value) { return this.click(`${fieldPath(label)}/option[@value = "${value}"]`); }
  openFile(path) { return this.withElement(fieldPath('Open a file'), (input) => this.session.type(input, path)); }

  /** Types over what the field holds. */
  fill(label, text) {
    return this.withElement(fieldPath(label), async (field) => {
      await this.session.click(field);
      await this.session.evaluate(() => document.activeElement.select());
      await this.session.type(field, text);
    });
  }

  async solve(from, to) {
    await this.fill('Start word', from);
    await this.fill('End word', to);
    await this.press('Find ladder');
    await expect.poll(() => this.fragment()).toContain(`from=${from}&to=${to}`);
    await this.press('Skip to end');
  }

  fragment() { return this.session.evaluate(() => location.hash); }
  text(selector) { return this.session.evaluate((selector) => document.querySelector(selector)?.textContent ?? '', selector); }

  /** Waits until the `data-key` values of what `selector` matches, joined by spaces, are `expected`. */
  shows(selector, key, expected) {
    const read = (selector, key) => [...document.querySelectorAll(selector)].map((node) => node.dataset[key]).join(' ');
    return expect.poll(() => this.session.evaluate(read, selector, key)).toBe(expected);
  }

  showsLadder(words) { return this.shows('#ladder [data-word]', 'word', words); }
}

export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  app: async ({}, use, info) => {
    const site = await host();
    try {
      await withBrowser(info.project.name, (session) => use(new App(session, site)));
    } finally {
      site.close();
    }
  },
});
