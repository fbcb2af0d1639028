import { chromium, type Page } from '@playwright/test';
import { findChromium } from '@/tests/support/chromium.js';
import startInstallation from '@/tests/support/installation';

/** Runs `work` with a browser page and an installation of its own, on the production build. */
export async function withPage(height: number, work: (page: Page) => Promise<void>): Promise<void> {
  const stop = await startInstallation();
  const browser = await chromium.launch({ executablePath: findChromium() });
  try {
    const page = await browser.newPage({ viewport: { width: 1366, height } });
    page.setDefaultTimeout(60_000);
    await work(page);
  } finally {
    await browser.close();
    await stop();
  }
}
