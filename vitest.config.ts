import { defineConfig } from 'vitest/config';

/** A suite is a folder of `tests/`. `npm test` runs `unit` and `service`; the others have scripts of their own. */
const suite = (name: string, timeout: number, globalSetup: string[] = []) => ({
  extends: true as const,
  test: { name, include: [`tests/${name}/**/*.test.ts`], testTimeout: timeout, hookTimeout: timeout, globalSetup },
});

export default defineConfig({
  resolve: { alias: { '@': import.meta.dirname } },
  test: {
    setupFiles: ['tests/support/seed.ts'],
    projects: [
      suite('unit', 60_000),
      suite('service', 120_000, ['tests/support/postgres.ts']),
      suite('interop', 600_000),
      suite('encoder', 600_000),
      suite('faults', 900_000),
      suite('package', 900_000),
    ],
  },
});
