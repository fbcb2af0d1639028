import { defineConfig } from '@playwright/test';
import { findChromium } from './tests/support/chromium.js';

export default defineConfig({
  testDir: 'tests/browser',
  globalSetup: './tests/support/installation.ts',
  workers: 1,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
  use: {
    baseURL: process.env.SHOKEN_TEST_URL,
    viewport: { width: 1366, height: 768 },
    locale: 'en-GB',
    actionTimeout: 30_000,
    screenshot: 'only-on-failure',
    launchOptions: { executablePath: findChromium() },
  },
});
