import { defineConfig } from '@playwright/test';

// With no graphics card, Mesa draws the map in two thirds of the time that Chromium's own renderer takes.
const hasMesa = process.env.EGL_PLATFORM === 'surfaceless';
const MESA_FLAGS = [
  '--enable-gpu',
  '--use-angle=gl-egl',
  '--ignore-gpu-blocklist',
  '--disable-gpu-compositing',
];

export default defineConfig({
  // The map is drawn in software on build machines, so more would only slow each other down.
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 30_000 },
  forbidOnly: true,
  // Tests tagged @soak are too slow for every run. `npm run soak -- screens` runs those alone.
  [process.env.SOAK ? 'grep' : 'grepInvert']: /@soak/,
  // A shared build machine can stall. The report still names each test that needed its second try.
  retries: process.env.CI ? 1 : 0,
  reporter: 'list',
  projects: [
    {
      name: 'browser',
      testDir: 'tests/e2e',
      use: {
        viewport: { width: 1280, height: 800 },
        locale: 'en-CA',
        timezoneId: 'America/Chicago',
        // Every frame of a glide or a fade would be drawn in software.
        reducedMotion: 'reduce',
        screenshot: 'only-on-failure',
        launchOptions: {
          executablePath: process.env.SEICHE_BROWSER,
          args: ['--enable-unsafe-swiftshader', ...(hasMesa ? MESA_FLAGS : [])],
        },
      },
    },
    // Windows on one display would take each other's focus.
    { name: 'desktop', testDir: 'tests/desktop', workers: 1 },
  ],
});
