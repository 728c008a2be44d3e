import { defineConfig } from '@playwright/test';

export default defineConfig({
  // The map is drawn in software on build machines, and takes all the cores there are.
  workers: 1,
  timeout: 120_000,
  expect: { timeout: 30_000 },
  forbidOnly: true,
  reporter: 'list',
  projects: [
    {
      name: 'browser',
      testDir: 'tests/e2e',
      use: {
        viewport: { width: 1280, height: 800 },
        locale: 'en-CA',
        timezoneId: 'America/Chicago',
        screenshot: 'only-on-failure',
        launchOptions: { executablePath: process.env.SEICHE_BROWSER, args: ['--enable-unsafe-swiftshader'] },
      },
    },
    { name: 'desktop', testDir: 'tests/desktop' },
  ],
});
