import { defineConfig } from '@playwright/test';

export default defineConfig({
  outputDir: '../../test-results',
  reporter: 'list',
  forbidOnly: Boolean(process.env.CI),
  timeout: 90_000,
  expect: { timeout: 15_000 },
  workers: 2,
  fullyParallel: true,
  projects: [
    { name: 'usual', testIgnore: 'hurried.spec.js' },
    // A slow device hears several events before it draws any of them.
    { name: 'slowed', testMatch: ['hurried.spec.js', 'puzzles.spec.js'], use: { slowdown: 6 } },
  ],
  use: {
    viewport: { width: 1366, height: 768 },
    permissions: ['clipboard-read', 'clipboard-write'],
    serviceWorkers: 'block',
    launchOptions: {
      executablePath: process.env.CHROMIUM,
      args: ['--disable-background-networking', '--disable-component-update', '--disable-quic'],
    },
  },
});
