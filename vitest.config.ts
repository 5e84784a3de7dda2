import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    globalSetup: ['test/support/programs.ts'],
    setupFiles: ['test/support/seed.ts'],
    // A guard against hangs only: no test asserts on time.
    testTimeout: 120_000,
    hookTimeout: 300_000,
  },
});
