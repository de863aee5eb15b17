// The limits on a learner's program. tests/engines/sandbox.spec.js tries the same in Firefox and WebKit.
// These tests breach the sandbox's policy on purpose, so they do without the fixture that forbids that.
import { test as base } from '@playwright/test';
import { App } from './app.js';
import { host } from './host.js';
import { SandboxTrials } from './sandbox-trials.js';

const test = base.extend({
  trials: async ({ page }, use) => {
    const site = await host();
    await use(new SandboxTrials(new App(page, site), (action, value) => page.evaluate(action, value)));
    site.close();
  },
});

test('JavaScript reaches nothing, is stopped when it runs away, and then runs again', ({ trials }) => trials.javaScript());

test('Python is stopped when it runs away, and then runs again', ({ trials }) => {
  // Python starts three times.
  test.slow();
  return trials.python();
});

test('Java is stopped when it runs away, and then gets its verdict', ({ trials }) => {
  test.slow();
  return trials.java();
});
