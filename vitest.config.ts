import { defineConfig } from 'vitest/config';

/** A suite is a folder of `tests/`. `npm test` runs `unit` and `service`; the others have scripts of their own. */
const suite = (name: string, timeout: number, more = {}) => ({
  extends: true as const,
  test: { name, include: [`tests/${name}/**/*.test.ts`], testTimeout: timeout, hookTimeout: timeout, ...more },
});

export default defineConfig({
  resolve: { alias: { '@': import.meta.dirname } },
  test: {
    setupFiles: ['tests/support/seed.ts'],
    maxWorkers: '100%',
    projects: [
      suite('unit', 60_000),
      suite('service', 120_000, {
        globalSetup: ['tests/support/postgres.ts'],
        setupFiles: ['tests/support/service-setup.ts'],
      }),
      suite('interop', 600_000),
      suite('encoder', 600_000),
      suite('faults', 900_000, { fileParallelism: false }),
      suite('package', 900_000),
    ],
  },
});
