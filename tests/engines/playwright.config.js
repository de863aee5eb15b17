// Playwright only runs these tests. It cannot drive a stock Firefox or WebKit, so they go through WebDriver.
import { defineConfig } from '@playwright/test';

const engines = (process.env.ENGINES ?? 'firefox webkit').split(' ');

export default defineConfig({
  outputDir: '../../test-results/engines',
  reporter: 'list',
  forbidOnly: Boolean(process.env.CI),
  timeout: 120_000,
  expect: { timeout: 30_000 },
  workers: 2,
  projects: engines.map((name) => ({ name })),
});
