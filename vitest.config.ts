import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['tests/{unit,integration,soak}/**/*.test.ts'],
    setupFiles: ['tests/support/setup.ts'],
    // Its default would leave one of two cores idle.
    maxWorkers: '100%',
    testTimeout: 60_000,
    hookTimeout: 60_000,
    // Far from UTC and with daylight saving, so that any slip into local time shows.
    env: { TZ: 'America/Chicago' },
  },
});
